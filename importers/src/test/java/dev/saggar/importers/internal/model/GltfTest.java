package dev.saggar.importers.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.pack.Entry;
import dev.saggar.pack.Model;
import dev.saggar.pack.Page;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.Gltf;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfTest {
  private static final String PRIMITIVE = "'attributes':{'POSITION':0,'TEXCOORD_0':1},'indices':2";
  private static final String ONE_NODE = "'nodes':[{'mesh':0}],";
  private static final String PLAIN = ONE_NODE + mesh(PRIMITIVE);

  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory).text("saggar.toml", "edition = 2");
  }

  private static String mesh(String primitive) {
    return "'meshes':[{'primitives':[{" + primitive + "}]}]";
  }

  private static String textured(String uri, String material, String info) {
    return ONE_NODE
        + mesh(PRIMITIVE + ",'material':0")
        + ",'images':[{'uri':'%s'}],'textures':[{'source':0}],'materials':[{%s'pbrMetallicRoughness':{'baseColorFactor':[1.0000001,0.216,0,0.4],'baseColorTexture':{%s'index':0}}}]"
            .formatted(uri, material, info);
  }

  private Built build(String json) {
    return folder.text("a.gltf", json).build();
  }

  @Test
  void aMissingBufferIsNotReplacedByAnotherModelsOfTheSameName() {
    Gltf square = Gltf.square();
    Built built =
        folder
            .text("moved/a.gltf", square.json("a.bin", PLAIN))
            .bytes("elsewhere/a.bin", square.buffer())
            .text("lost/b.gltf", square.json("scene.bin", PLAIN))
            .bytes("other/scene.bin", Arrays.copyOf(square.buffer(), 4000))
            .build();

    assertThat(built.names()).contains("moved/a.gltf").doesNotContain("lost/b.gltf");
    assertThat(built.diagnostics())
        .anySatisfy(
            problem ->
                assertThat(problem)
                    .asString()
                    .contains("bad-model", "lost/b.gltf", "other/scene.bin"));
  }

  @Test
  void theThreeWaysToStoreItGiveOneModel() {
    Gltf square = Gltf.square();
    Built built =
        folder
            .bytes("b.glb", square.glb(PLAIN))
            .bytes("my data+1.bin", square.buffer())
            .text("c.gltf", "\ufeff" + square.json("my%20data+1.bin", PLAIN))
            .text("a.gltf", square.json(PLAIN))
            .build();

    assertThat(built.diagnostics()).isEmpty();
    assertThat(built.names()).containsExactly("a.gltf", "b.glb", "c.gltf");
    assertThat(built.pack().entries())
        .extracting(Entry::bytes)
        .containsOnly(built.pack().entry("a").bytes());
    assertThat(Models.corners(built.pack().model("a"), 0))
        .startsWith("-1 -1 0 | 0 0 1 | 0 1", "1 -1 0 | 0 0 1 | 1 1", "1 1 0 | 0 0 1 | 1 0");
  }

  @Test
  void aMeshIsStoredOnceAndCountsForEachNode() {
    String nodes =
        """
        'scenes':[{'nodes':[0]}],'nodes':[
          {'name':'turned','mesh':0,'children':[1],'translation':[10,0,0],'rotation':[0,0,0.70710678,0.70710678],'scale':[2,1,1]},
          {'name':'child','mesh':0,'matrix':[1,0,0,0, 0,1,0,0, 0,0,1,0, 3,0,0,1]}],""";

    Model model =
        build(
                Gltf.square()
                    .floats(3, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                    .json(nodes + mesh(PRIMITIVE.replace("'POS", "'NORMAL':3,'POS"))))
            .pack()
            .model("a");

    assertThat(List.of(model.triangleCount(), model.vertexCount(), model.nodeName(1)))
        .containsExactly(4, 4, "child");
    assertThat(Models.text(12, i -> model.transform(1, i % 3, i / 3)))
        .isEqualTo("0 2 0 -1 0 0 0 0 1 10 6 0");
    // It spans 9 to 11 across, and -2 to 8 upwards.
    assertThat(Models.text(3, model::center)).isEqualTo("10 3 0");
    assertThat(model.radius()).isCloseTo((float) Math.sqrt(26), within(1e-4f));
  }

  @ParameterizedTest
  @CsvSource({"5, 0 1 3 2", "6, 0 1 2 3"})
  void stripsAndFansFaceOneWay(int mode, String order) {
    Gltf square =
        Gltf.square().indices(Stream.of(order.split(" ")).mapToInt(Integer::parseInt).toArray());

    Model model =
        build(
                square.json(
                    ONE_NODE + mesh("'attributes':{'POSITION':0},'indices':3,'mode':" + mode)))
            .pack()
            .model("a");

    assertThat(Models.corners(model, 0))
        .hasSize(6)
        .allMatch(corner -> corner.contains("| 0 0 1 |"));
  }

  @Test
  void sparseValuesReplaceTheirOriginals() {
    Gltf square =
        Gltf.square()
            .indices(1)
            .floats(3, 5, -1, 0)
            .accessor(
                "{'bufferView':0,'componentType':5126,'type':'VEC3','count':4,'sparse':{'count':1,'indices':{'bufferView':3,'componentType':5125},'values':{'bufferView':4}}}");

    assertThat(
            Models.corners(
                    build(square.json(PLAIN.replace("'POSITION':0", "'POSITION':5")))
                        .pack()
                        .model("a"),
                    0)
                .get(1))
        .startsWith("5 -1 0");
  }

  @Test
  void coloursTurnToSrgbAndAnOpaqueMaterialIgnoresAlpha() {
    String png =
        "data:image/png;base64,"
            + Base64.getEncoder().encodeToString(AssetFolder.pngBytes(2, 1, (x, y) -> 0x00204060));

    Built opaque = build(Gltf.square().json(textured(png, "", "")));
    Model model = opaque.pack().model("a");
    Model blended =
        build(Gltf.square().json(textured(png, "'alphaMode':'BLEND','doubleSided':true,", "")))
            .pack()
            .model("a");

    assertThat(List.of(model.color(0), blended.color(0))).containsExactly(0xffff8000, 0x66ff8000);
    assertThat(opaque.pixels(model.region(0))[0]).containsOnly(0xff204060);
    assertThat(List.of(model.isTwoSided(0), blended.isTwoSided(0), blended.isTranslucent(0)))
        .containsExactly(false, true, true);
  }

  @Test
  void aTexturesTransformIsWorkedIntoItsCoordinates() {
    folder.png("t.png", 2, 2, (x, y) -> -1);
    String moved = "'extensions':{'KHR_texture_transform':{'offset':[0.5,0],'scale':[3,1]}},";

    Model model = build(Gltf.square().json(textured("t.png", "", moved))).pack().model("a");

    assertThat(Models.corners(model, 0).get(1)).endsWith("| 3.5 1");
    assertThat(model.wrapU(0)).isEqualTo(Page.Wrap.REPEAT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gone.png", "https://example.invalid/t.png"})
  void aTextureThatIsNotHereIsAWarning(String uri) {
    Built built =
        folder
            .png("t.png", 1, 1, (x, y) -> -1)
            .text("a.gltf", Gltf.square().json(textured(uri, "", "")))
            .build();

    assertThat(built.diagnostics()).singleElement().asString().contains("missing-material", uri);
    assertThat(built.pack().model("a").region(0)).isEqualTo(-1);
  }

  @Test
  void whatMovesIsLeftOutWithANote() {
    Built built =
        build(
            Gltf.square()
                .json(
                    "'animations':[{}],'nodes':[{'mesh':0,'skin':0}],"
                        + mesh(PRIMITIVE + ",'targets':[{'POSITION':0}]")));

    assertThat(built.diagnostics())
        .singleElement()
        .asString()
        .contains("model-left-out", "animation, morphs, skins");
    assertThat(built.pack().model("a").triangleCount()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"indices\":2 | \"indices\":3 | names vertex 4",
        "\"indices\":2 | \"indices\":9 | accessor 9",
        "\"indices\":2 | \"indices\":\"x\" | meshes/0/primitives/0/indices",
        "\"indices\":2 | \"indices\":0 | not a list of SCALAR",
        "\"count\":6 | \"count\":7 | does not hold",
        "\"count\":6 | \"count\":2000000000 | triangles",
        "\"byteOffset\":48 | \"byteOffset\":4800 | has only",
        "\"mesh\":0 | \"mesh\":0},{\"children\":[0,0] | two parents",
        "\"mesh\":0 | \"name\":\"empty\" | no triangles",
        "\"2.0\" | \"1.0\" | glTF 1.0",
        "\"nodes\" | nodes | JSON",
        "\"nodes\" | \"extensionsRequired\":[\"KHR_draco_mesh_compression\"],\"nodes\" | draco",
        "data:application/octet-stream;base64, | http://example.invalid/ | network"
      })
  void damageIsAnErrorThatNamesItsCause(String sound, String damaged, String cause) {
    Built built = build(Gltf.square().indices(0, 1, 4).json(PLAIN).replace(sound, damaged));

    assertThat(built.diagnostics()).singleElement().asString().contains("a.gltf", cause);
    assertThat(built.names()).isEmpty();
  }

  @Test
  void everyTruncationOfAGlbAndAChangeToAnyByteIsReadOrRefused() {
    byte[] glb = Gltf.square().glb(PLAIN);
    Random random = new Random(1);
    for (int at = 1; at < glb.length; at++) {
      byte[] changed = glb.clone();
      changed[at] ^= (byte) (1 << random.nextInt(8));
      folder
          .bytes("cut/" + at + ".glb", Arrays.copyOf(glb, at))
          .bytes("changed/" + at + ".glb", changed);
    }

    Built built = folder.build();

    assertThat(built.codes()).isSubsetOf("bad-model", "model-left-out", "too-large");
    assertThat(built.names()).isNotEmpty().allMatch(name -> name.startsWith("changed/"));
  }
}
