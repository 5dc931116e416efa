package dev.saggar.importers.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Layer;
import dev.saggar.pack.Pack;
import dev.saggar.pack.TileMap;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder that holds {@code tiles.png}: 4 by 2 tiles of 4 pixels, each of its own colour. */
abstract class TiledFixture {
  static final String TILES =
      """
      <tileset firstgid="1" name="tiles" tilewidth="4" tileheight="4">
       <image source="tiles.png" width="16" height="8"/>
      </tileset>
      """;

  @TempDir Path directory;
  AssetFolder folder;

  @BeforeEach
  void drawTiles() {
    folder = new AssetFolder(directory).png("tiles.png", 16, 8, (x, y) -> color(y / 4 * 4 + x / 4));
  }

  static int color(int tile) {
    return 0xff204000 + tile;
  }

  /** An orthogonal map of 3 by 2 cells. Its content starts on line 2. */
  static String tmx(String content) {
    return tmx("orientation=\"orthogonal\"", content);
  }

  static String tmx(String attributes, String content) {
    return "<map width=\"3\" height=\"2\" tilewidth=\"4\" tileheight=\"4\" "
        + attributes
        + ">\n"
        + content
        + "</map>";
  }

  static String csvLayer(String cells) {
    return "<layer name=\"ground\" width=\"3\" height=\"2\"><data encoding=\"csv\">"
        + cells
        + "</data></layer>";
  }

  Built build(String content) {
    return folder.text("map.tmx", tmx(content)).build();
  }

  /** Builds a map that must give no diagnostic. */
  TileMap map(String content) {
    return clean(build(content)).map("map.tmx");
  }

  static Pack clean(Built built) {
    assertThat(built.diagnostics()).isEmpty();
    return built.pack();
  }

  static Diagnostic only(Built built, String code) {
    assertThat(built.diagnostics()).extracting(Diagnostic::code).containsExactly(code);
    return built.diagnostics().get(0);
  }

  static int[] cells(Layer layer) {
    return IntStream.range(0, 6).map(i -> layer.cell(i % 3, i / 3)).toArray();
  }
}
