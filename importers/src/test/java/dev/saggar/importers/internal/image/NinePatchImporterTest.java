package dev.saggar.importers.internal.image;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Sprite;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NinePatchImporterTest {
  private static final Map<Character, Integer> COLOURS =
      Map.of('.', 0, '#', 0xFF000000, '+', 0xFF040404, 'r', 0xFFFF0000, 'o', 0xFF336699);

  @TempDir Path directory;

  private Built build(String... rows) {
    return new AssetFolder(directory)
        .png("a.9.png", rows[0].length(), rows.length, (x, y) -> COLOURS.get(rows[y].charAt(x)))
        .build();
  }

  private static int[][] pixels(Built built) {
    return built.pixels(built.pack().sprite("a.9.png").region());
  }

  /** The border and then the padding, each as left, top, right and bottom. */
  private static double[] insets(Built built) {
    Sprite s = built.pack().sprite("a.9.png");
    List<Sprite.Edge> edges =
        List.of(Sprite.Edge.LEFT, Sprite.Edge.TOP, Sprite.Edge.RIGHT, Sprite.Edge.BOTTOM);
    return java.util.stream.DoubleStream.concat(
            edges.stream().mapToDouble(s::border), edges.stream().mapToDouble(s::padding))
        .toArray();
  }

  @Test
  void marksGiveBorderAndPaddingAndAreCutOff() {
    Built built =
        build(
            "..#...", //
            ".oooo#", //
            ".oooo.", //
            "#oooo.", //
            ".r.##.");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(insets(built)).containsExactly(1, 2, 2, 0, 2, 0, 0, 2);
    assertThat(pixels(built)).hasDimensions(3, 4);
    assertThat(pixels(built)[0]).containsOnly(0xFF336699);
  }

  @Test
  void severalRunsAreMergedWithAWarningAndPaddingFollowsThem() {
    Built built =
        build(
            "..#.#..", //
            "#ooooo.", //
            ".......");

    assertThat(built.codes()).containsExactly("nine-patch-merged");
    assertThat(insets(built)).containsExactly(1, 0, 1, 0, 1, 0, 1, 0);
  }

  @Test
  void nearlyBlackMarksCount() {
    Built built = build("..+.", "+oo.", "....");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(insets(built)).startsWith(1, 0, 0, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {".o.", "..."})
  void pictureWithoutValidMarksStaysWhole(String top) {
    Built built = build(top, ".o.", "...");

    assertThat(built.codes()).containsExactly("bad-nine-patch");
    assertThat(pixels(built)).hasDimensions(3, 3);
  }
}
