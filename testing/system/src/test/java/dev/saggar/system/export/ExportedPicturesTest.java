package dev.saggar.system.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.Art;
import dev.saggar.testing.AssetFolder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExportedPicturesTest {
  @TempDir Path directory;

  @ParameterizedTest
  @EnumSource(Art.class)
  void pageHasTheSourcesOwnColoursOrThoseMultipliedOnRequest(Art art) throws IOException {
    IntBinaryOperator paint = art.paint(1);
    AssetFolder folder =
        new AssetFolder(directory)
            .png("a.png", 150, 70, paint)
            .text("saggar.toml", "rule = [{match = 'a.png', standalone = true}]");

    BufferedImage straight = Exported.of(folder, "libgdx").picture("main.png");
    BufferedImage multiplied =
        Exported.of(folder, "libgdx", options -> options.premultiply(true)).picture("main.png");

    for (int y = 0; y < 70; y++) {
      for (int x = 0; x < 150; x++) {
        int source = paint.applyAsInt(x, y);
        int alpha = source >>> 24;
        assertThat(straight.getRGB(x, y) & (alpha == 0 ? 0xff000000 : -1)).isEqualTo(source);
        assertThat(multiplied.getRGB(x, y) & 0xff00ff00)
            .isEqualTo(alpha << 24 | Math.round((source >> 8 & 0xff) * alpha / 255f) << 8);
      }
    }
  }

  /** Spots lie on both sides of the 64th column, and in the corners. */
  @Test
  void colourBleedsTwoPixelsAndNoFurther() throws IOException {
    List<int[]> spots =
        List.of(
            new int[] {0, 0, 0xff0000},
            new int[] {63, 3, 0x00ff00},
            new int[] {64, 9, 0x0000ff},
            new int[] {129, 11, 0x123456});
    AssetFolder folder =
        new AssetFolder(directory)
            .text("saggar.toml", "rule = [{match = 'a.png', standalone = true}]")
            .png(
                "a.png",
                130,
                12,
                (x, y) ->
                    spots.stream()
                        .filter(spot -> spot[0] == x && spot[1] == y)
                        .mapToInt(spot -> 0x02000000 | spot[2])
                        .findAny()
                        .orElse(0x00ffffff));

    BufferedImage page = Exported.of(folder, "pixi").picture("main.png");

    for (int y = 0; y < 12; y++) {
      for (int x = 0; x < 130; x++) {
        int expected = 0;
        for (int[] spot : spots) {
          int away = Math.max(Math.abs(spot[0] - x), Math.abs(spot[1] - y));
          expected |= away > 2 ? 0 : (away == 0 ? 0x02000000 : 0) | spot[2];
        }
        assertThat(page.getRGB(x, y)).as("%d, %d", x, y).isEqualTo(expected);
      }
    }
  }

  @Test
  void premultipliedSourceAndReducedScaleComeOutStraight() throws IOException {
    Exported export =
        Exported.of(
            new AssetFolder(directory)
                .png("a/a.png", 8, 8, (x, y) -> 0x80804000)
                .png("b/b.png", 8, 8, (x, y) -> 0x80ff8000)
                .text(
                    "saggar.toml",
                    "scale = 2\nscales = [1, 2]\nrule = [{match = 'a.png', premultiplied = true}]"),
            "libgdx");

    for (String page : List.of("1/a.png", "2/a.png", "1/b.png", "2/b.png")) {
      assertThat(export.picture(page).getRGB(2, 2)).as(page).isEqualTo(0x80ff8000);
      assertThat(export.picture(page).getWidth()).isEqualTo(page.startsWith("1") ? 6 : 10);
    }
  }

  @Test
  void tilesAreExtrudedAndWrittenOnceForAllMapsAndPacks() throws IOException {
    String map =
        """
        <map orientation="orthogonal" width="1" height="1" tilewidth="3" tileheight="3">
         <tileset firstgid="1" name="t" tilewidth="3" tileheight="3"><image source="t.png"/></tileset>
         <layer name="a" width="1" height="1"><data encoding="csv">2</data></layer></map>""";
    IntBinaryOperator paint = (x, y) -> 0xff000000 | x << 8 | y;
    Exported export =
        Exported.of(
            new AssetFolder(directory)
                .png("t.png", 6, 3, paint)
                .text("a.tmx", map)
                .text("b.tmx", map)
                .text("saggar.toml", "rule = [{match = 'b.tmx', pack = 'later'}]"),
            "libgdx");

    assertThat(export.files()).containsExactly("a.tmx", "b.tmx", "tilesets/t.png");
    assertThat(export.text("b.tmx"))
        .contains(
            "margin=\"2\" spacing=\"4\" columns=\"2\"",
            "<image source=\"tilesets/t.png\" width=\"14\" height=\"7\"/>");
    BufferedImage tiles = export.picture("tilesets/t.png");
    int[] within = {0, 0, 0, 1, 2, 2, 2};
    for (int y = 0; y < 7; y++) {
      for (int x = 0; x < 14; x++) {
        assertThat(tiles.getRGB(x, y))
            .isEqualTo(paint.applyAsInt(x / 7 * 3 + within[x % 7], within[y]));
      }
    }
  }

  @Test
  void artOfAnotherScaleIsBroughtToThatOfMost() throws IOException {
    Exported export =
        Exported.of(
            new AssetFolder(directory)
                .png("a.png", 8, 8, (x, y) -> -1)
                .png("b.png", 8, 8, (x, y) -> -2)
                .png("old.png", 3, 5, (x, y) -> -3)
                .text("saggar.toml", "scale = 2\nrule = [{match = 'old.png', scale = 1}]"),
            "pixi");

    assertThat(export.json("main.json").at("/meta/scale").asText()).isEqualTo("2");
    assertThat(export.json("main.json").at("/frames/old.png/sourceSize"))
        .hasToString("{\"w\":6,\"h\":10}");
    assertThat(export.problems()).singleElement().asString().startsWith("resampled old.png");
  }

  @Test
  void eachAnimationStaysOnOnePageOfALargeAtlas() throws IOException {
    AssetFolder folder =
        new AssetFolder(directory)
            .text("saggar.toml", "max-page-size = 64\nrule = [{match = '*.png', fps = 5}]");
    Random random = new Random(1);
    for (int i = 0; i < 60; i++) {
      folder.png(
          "move" + (char) ('a' + i / 5) + "_" + i % 5 + ".png",
          8 + random.nextInt(12),
          8 + random.nextInt(12),
          Art.PATCHES.paint(i));
    }

    Exported export = Exported.of(folder, "pixi");

    assertThat(export.problems()).isEmpty();
    List<String> found = new ArrayList<>();
    for (String file : export.files()) {
      if (file.matches("main.*json")) {
        export.json(file).path("animations").fieldNames().forEachRemaining(found::add);
      }
    }
    assertThat(found).hasSize(12);
    assertThat(export.json("main.json").at("/meta/related_multi_packs").size()).isBetween(3, 7);
  }
}
