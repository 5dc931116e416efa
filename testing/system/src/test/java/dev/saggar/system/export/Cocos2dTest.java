package dev.saggar.system.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.Pipeline;
import dev.saggar.pack.Animation;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Font;
import dev.saggar.pack.Sprite;
import dev.saggar.pack.TileMap;
import dev.saggar.testing.Art;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * cocos2d-x does not run here. So an export is built again by the importers, which follow its
 * readers, and is held to what those readers are known to need.
 */
class Cocos2dTest {
  @TempDir Path directory;

  private Built exportAndBuild(Path source) {
    Path export = directory.resolve("cocos2d");
    assertThat(
            Pipeline.build(new BuildOptions(source).cache(null).exportFor("cocos2d"), export)
                .export())
        .isPresent();
    Built back =
        new Built(
            Pipeline.build(
                new BuildOptions(export).edition(2).cache(null), directory.resolve("back")));
    assertThat(back.diagnostics()).isEmpty();
    return back;
  }

  private static void assertSame(Built first, Sprite sprite, Built second, Sprite frame) {
    assertThat(second.pixels(frame.region()))
        .as(sprite.name())
        .isDeepEqualTo(first.pixels(sprite.region()));
    assertThat(List.of(frame.pivotX(), frame.pivotY()))
        .isEqualTo(List.of(sprite.pivotX(), sprite.pivotY()));
  }

  @Test
  void framesAnimationsAndGlyphsComeBackTheSame() throws IOException {
    AssetFolder folder = GameArt.in(directory);
    Built own = folder.build();
    Built back = exportAndBuild(folder.root());

    assertThat(directory.resolve("cocos2d/things.plist"))
        .content()
        .containsPattern("textureRotated</key>\\s*<true/>")
        .containsPattern("format</key>\\s*<integer>3<");
    for (Entry entry : own.pack().entries()) {
      if (entry.is(AssetType.SPRITE)) {
        assertSame(own, own.pack().sprite(entry.name()), back, back.pack().frame(entry.name()));
      }
    }
    Animation run = back.pack().animations("hero-animations.plist").get("hero/run");
    assertThat(run.loops()).isEqualTo(-1);
    assertThat(
            IntStream.range(0, 4)
                .mapToObj(i -> run.frame(i).name() + " " + Math.round(1000 * run.frameEnd(i))))
        .containsExactly(
            "hero/run_1.png 100", "hero/run_2.png 350", "hero/run_3.png 450", "hero/run_4.png 550");
    Font font = back.pack().font(GameArt.FONT);
    assertThat(
            List.of(
                font.lineHeight(),
                font.base(),
                font.advance(font.glyph('é')),
                font.kerning('A', 'V')))
        .containsExactly(14f, 10f, 12f, -2f);
    // The reader takes one page, drops a last line with no end, and looks for these words at the
    // start of a line.
    assertThat(directory.resolve("cocos2d/" + GameArt.FONT))
        .content()
        .matches(
            "info face=.* padding=0,0,0,0 .*\ncommon lineHeight=.* pages=1 .*\npage id=0 file=\"pixel_0.png\"\nchars count=4\n(char id=.*\n){4}kernings count=1\nkerning first=.*\n");
  }

  @Test
  void tracedMeshCoversTheSamePixelsUprightAndTurned() throws IOException {
    AssetFolder folder = new AssetFolder(directory).text("saggar.toml", "mesh = true");
    for (int i = 0; i < 4; i++) {
      int width = i % 2 == 0 ? 200 + i : 70;
      int height = i % 2 == 0 ? 70 : 200 + i;
      folder.png(
          i + ".png",
          width,
          height,
          (x, y) ->
              x > 8 && y > 3 && x * height + y * width < width * height
                  ? 0xff000000 | x << 8 | y
                  : 0);
    }
    Built own = folder.build();
    Built back = exportAndBuild(folder.root());

    assertThat(directory.resolve("cocos2d/main.plist"))
        .content()
        .containsPattern("textureRotated</key>\\s*<true/>");
    for (String name : own.names()) {
      assertThat(back.pack().frame(name).triangleCount())
          .isPositive()
          .isEqualTo(own.pack().sprite(name).triangleCount());
      assertSame(own, own.pack().sprite(name), back, back.pack().frame(name));
    }
  }

  @Test
  void particlesOfBothModesComeBackTheSame() {
    AssetFolder folder = new AssetFolder(directory).png("dot.png", 6, 6, Art.GLOW.paint(1));
    Random random = new Random(2);
    for (int i = 0; i < 4; i++) {
      StringBuilder keys = new StringBuilder();
      for (String key :
          ("particleLifespan angle speed gravityx gravityy radialAcceleration radialAccelVariance tangentialAcceleration tangentialAccelVariance maxRadius minRadius"
                  + " rotatePerSecond rotationStart rotationEnd sourcePositionx sourcePositiony sourcePositionVariancey startParticleSize finishParticleSize startColorRed finishColorVarianceBlue duration")
              .split(" ")) {
        keys.append(
            "%s = %d; %sVariance = %d; "
                .formatted(key, 1 + random.nextInt(90), key, random.nextInt(9)));
      }
      folder.text(
          i + ".plist",
          "{ maxParticles = 9; emitterType = %d; yCoordFlipped = %d; blendFuncSource = 770; blendFuncDestination = 1; textureFileName = dot.png; %s}"
              .formatted(i % 2, i < 2 ? 1 : -1, keys));
    }
    Built own = folder.build();
    Built back = exportAndBuild(folder.root());

    for (int i = 0; i < 4; i++) {
      assertThat(back.pack().entry(i + ".plist").bytes())
          .isEqualTo(own.pack().entry(i + ".plist").bytes());
      assertThat(back.pixels(back.pack().particles(i + ".plist").region()))
          .isDeepEqualTo(own.pixels(own.pack().particles(i + ".plist").region()));
    }
  }

  /**
   * Its reader takes an image layer's picture for the last tileset's, ignores groups, and draws a
   * layer from one tileset.
   */
  @Test
  void mapKeepsItsCellsInWhatTheReaderTakes() throws IOException {
    AssetFolder folder = GameArt.in(directory);
    TileMap own = folder.build().pack().map("maps/town.tmx");
    TileMap back = exportAndBuild(folder.root()).pack().map("maps/town.tmx");

    assertThat(directory.resolve("cocos2d/maps/town.tmx"))
        .content()
        .doesNotContain("<imagelayer", "<group", "<tile ")
        .contains("version=\"1.0\" orientation");
    assertThat(
            IntStream.range(0, back.layerCount())
                .mapToObj(back::layer)
                .map(layer -> layer.name() + " " + layer.opacity() + " " + layer.isVisible()))
        .containsExactly(
            "ground 1.0 true",
            "trees 0.5 true",
            "trees 2 0.5 true",
            "trees 3 0.5 true",
            "hidden 1.0 false",
            "actors 1.0 true");
    for (int i = 0; i < 20; i++) {
      int x = i % 5;
      int y = i / 5;
      assertThat(back.layer("ground").cell(x, y)).isEqualTo(own.layer("ground").cell(x, y));
      assertThat(IntStream.of(1, 2, 3).map(part -> back.layer(part).cell(x, y)).sum())
          .isEqualTo(own.layer("trees").cell(x, y));
    }
    // It was placed by its centre.
    assertThat(List.of(back.layer("actors").object(0).x(), back.layer("actors").object(0).y()))
        .containsExactly(26f, 28f);
  }
}
