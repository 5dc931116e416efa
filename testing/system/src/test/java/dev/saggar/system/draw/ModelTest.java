package dev.saggar.system.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.ModelView;
import dev.saggar.engine.scene.ColorNode;
import dev.saggar.engine.scene.ModelNode;
import dev.saggar.engine.scene.Node;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.Gltf;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected pixels are worked out from the geometry. */
class ModelTest {
  /**
   * From -1 to 1, with the whole picture upright on its front and on its right. The far faces come
   * last.
   */
  private static final String CUBE =
      """
      mtllib cube.mtl
      v -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\nv -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1
      vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
      usemtl painted
      f 1/1 2/2 3/3 4/4\nf 2/1 6/2 7/3 3/4
      usemtl yellow
      f 4 3 7 8\nf 6 5 8 7\nf 5 1 4 8\nf 5 6 2 1
      """;

  private static final int[] PICTURE = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};
  private static final int SIDE = 60;

  @RegisterExtension final Stage stage = new Stage();
  @TempDir Path directory;
  private AssetFolder folder;
  private ContentManager content;

  @BeforeEach
  void makeFolder() {
    folder =
        new AssetFolder(directory)
            .text("saggar.toml", "edition = 2")
            .png("paint.png", 2, 2, (x, y) -> PICTURE[2 * y + x])
            .text("cube.mtl", "newmtl painted\nmap_Kd paint.png\nnewmtl yellow\nKd 1 1 0")
            .text("cube.obj", CUBE);
  }

  /**
   * With no perspective, under a light from the eye: a face that looks this way has 0.2 + 0.6 of
   * its colour.
   */
  private ModelView load(String name) {
    Built built = folder.build();
    assertThat(built.diagnostics()).isEmpty();
    content = new ContentManager(stage.graphics);
    content.add(built.pack());
    return content.model(name).setFieldOfView(0).setAmbient(0x333333).setLight(0x999999, 0, 0, -5);
  }

  private int[][] draw(ModelView model) {
    return stage.draw(SIDE, SIDE, batch -> batch.draw(model, 0, 0, SIDE, SIDE));
  }

  private static int[][] expected(IntBinaryOperator pixel) {
    return IntStream.range(0, SIDE)
        .mapToObj(y -> IntStream.range(0, SIDE).map(x -> pixel.applyAsInt(x, y)).toArray())
        .toArray(int[][]::new);
  }

  private static int dimmed(int color, int level) {
    return 0xff000000 | (color & 0x010101) * level;
  }

  /**
   * The ball around the cube has a radius of root 3, and fills 60 pixels: 17.32 to a unit. Turned
   * by 30 degrees, the edges and middles of the two faces stand at 6.3, 21.3, 36.3, 45 and 53.7.
   * The front has 0.2 + 0.6 cos 30 of its colour, and the side 0.2 + 0.6 cos 60.
   */
  private static int turnedCube(int x, int y) {
    if (x < 6 || x >= 54 || y < 13 || y >= 47) {
      return 0;
    }
    int column = x < 36 ? (x < 21 ? 0 : 1) : (x < 45 ? 0 : 1);
    return dimmed(PICTURE[(y < 30 ? 0 : 2) + column], x < 36 ? 183 : 128);
  }

  @Test
  void aTexturedLitCubeHasThePixelsThatItsGeometrySays() {
    assertThat(
            Stage.difference(
                draw(load("cube").setRotation(-30, 0, 0)), expected(ModelTest::turnedCube)))
        .isLessThanOrEqualTo(1);
  }

  /**
   * The front is 0.577 radii nearer than the middle, so at 60 degrees it grows by cos 30 / (1 -
   * 0.577 sin 30), to 42.2 pixels.
   */
  @Test
  void perspectiveEnlargesWhatIsNear() {
    int[][] wanted =
        expected(
            (x, y) ->
                x < 9 || x >= 51 || y < 9 || y >= 51
                    ? 0
                    : dimmed(PICTURE[y / 30 * 2 + x / 30], 204));

    assertThat(Stage.difference(draw(load("cube").setFieldOfView(60)), wanted))
        .isLessThanOrEqualTo(1);
  }

  @Test
  void pitchShowsTheTopAndRollTurnsClockwise() {
    ModelView cube = load("cube");

    assertThat(draw(cube.setRotation(0, 90, 0))[30][30]).isEqualTo(0xffcccc00);
    assertThat(draw(cube.setRotation(0, 20, 0))[20][20]).isEqualTo(0xffc30000);
    assertThat(draw(cube.setRotation(0, 0, 90))[20][40]).isEqualTo(0xffcc0000);
  }

  @Test
  void onTheScreenItKeepsTheOrderOfTheNodesAndComesBackAfterALostContext() {
    Node scene = new Node();
    scene.add(new ColorNode(0xff101010)).setSize(SIDE, SIDE);
    scene.add(new ModelNode(load("cube").setFieldOfView(90), SIDE)).setPosition(-5, 30);
    scene
        .add(
            new ModelNode(
                content
                    .model("cube")
                    .setFieldOfView(0)
                    .setAmbient(0x333333)
                    .setLight(0x999999, 0, 0, -1)
                    .setRotation(-30, 0, 0),
                SIDE))
        .setPosition(30, 30);
    Node square = scene.add(new ColorNode(0xff808080));
    square.setSize(10, 10);
    square.setPosition(30, 30);

    for (int round = 0; round < 2; round++) {
      stage.graphics.clear(0);
      stage.batch.begin();
      scene.draw(stage.batch);
      stage.batch.end();
      int[] pixels = stage.graphics.readPixels();

      assertThat(List.of(pixels[2 * Stage.SIDE + 50], pixels[35 * Stage.SIDE + 35]))
          .containsExactly(0xff101010, 0xff808080);
      // The first cube is nearer here, but the second is drawn later.
      assertThat(
              Stage.difference(
                  new int[][] {{pixels[20 * Stage.SIDE + 10]}}, new int[][] {{turnedCube(10, 20)}}))
          .isLessThanOrEqualTo(1);
      stage.headless.loseContext();
    }
    assertThat(stage.garbage(scene::draw)).isZero();
  }

  @Test
  void aFadedModelDoesNotShowItsFarSide() {
    // From behind, the faces that are drawn first are the far ones.
    ModelView cube = load("cube").setRotation(180, 0, 0);

    int[][] faded =
        stage.draw(
            SIDE,
            SIDE,
            batch -> {
              batch.setColor(0x80ffffff);
              batch.draw(cube, 0, 0, SIDE, SIDE);
            });

    assertThat(faded[20][20]).isEqualTo(0x80666600);
  }

  @Test
  void oneSidedTrianglesShowOnlyTheirFrontsUnderAnyMirror() {
    String nodes =
        "'nodes':[{'mesh':0,'scale':[%d,1,1]}],'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':2}]}]";
    folder
        .text("plain.gltf", Gltf.square().json(nodes.formatted(1)))
        .text("mirrored.gltf", Gltf.square().json(nodes.formatted(-1)));

    for (String name : List.of("plain", "mirrored")) {
      ModelView square = load(name);
      assertThat(draw(square)[30][30]).as(name).isEqualTo(0xffcccccc);
      assertThat(stage.draw(SIDE, SIDE, batch -> batch.draw(square, SIDE, 0, -SIDE, SIDE))[30][30])
          .isEqualTo(0xffcccccc);
      assertThat(draw(square.setRotation(180, 0, 0))[30][30]).as(name).isZero();
    }
  }

  /** The square spans 8.8 to 51.2, and its picture, which is red and then green, twice. */
  @ParameterizedTest
  @CsvSource({"10497, RGRG", "33648, RGGR", "33071, RGGG"})
  void aPictureRepeatsMirrorsOrStopsAsItsSamplerSays(int wrap, String colors) {
    String rest =
        """
        'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':3},'indices':2,'material':0}]}],
        'materials':[{'extensions':{'KHR_materials_unlit':{}},'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],
        'textures':[{'source':0,'sampler':0}],'images':[{'uri':'paint.png'}],'samplers':[{'wrapS':%d}]""";
    folder.text(
        "a.gltf", Gltf.square().floats(2, 0, 1, 2, 1, 2, 0, 0, 0).json(rest.formatted(wrap)));

    int[] row = draw(load("a"))[20];

    assertThat(Stage.letters(new int[][] {{row[14], row[25], row[35], row[46]}}))
        .isEqualToIgnoringWhitespace(colors);
  }

  @Test
  void aShaderGetsTheLitPictureOrTakesThePlaceOfTheLight() {
    folder
        .text("swap.shader", "vec4 effect(vec2 at) { return texture(sprite, at).gbra; }")
        .text(
            "own.shader",
            "uniform float gain; vec4 effect(vec2 at) { return vec4(texture(sprite, at).r * gain, surfaceNormal.xz, 1.0); }");
    Node node = new ModelNode(load("cube").setRotation(-30, 0, 0), SIDE);
    node.setPosition(30, 30);

    node.setEffect(content.effect("swap"));
    int swapped = stage.draw(SIDE, SIDE, node::draw)[20][40];
    node.setEffect(content.effect("own").set("gain", 0.8f));
    int own = stage.draw(SIDE, SIDE, node::draw)[20][40];

    assertThat(
            Stage.difference(new int[][] {{swapped, own}}, new int[][] {{0xff000080, 0xffccdd80}}))
        .isLessThanOrEqualTo(1);
  }

  @Test
  void clipsApplyToAModelAndAModelCanBeOne() {
    ModelView cube = load("cube");

    int[][] pixels =
        stage.draw(
            SIDE,
            SIDE,
            batch -> {
              batch.pushClip(shape -> shape.draw(cube, 20, 0, SIDE, SIDE));
              batch.draw(cube, 0, 0, SIDE, SIDE);
              batch.popClip();
            });

    assertThat(List.of(pixels[20][20], pixels[20][40], pixels[20][55]))
        .containsExactly(0, 0xff00cc00, 0);
  }
}
