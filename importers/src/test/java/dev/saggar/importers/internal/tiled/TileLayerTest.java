package dev.saggar.importers.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Layer;
import dev.saggar.pack.TileMap;
import dev.saggar.testing.Built;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileLayerTest extends TiledFixture {
  private static String layer(String attributes, String text) {
    return "<layer name=\"ground\" width=\"3\" height=\"2\"><data "
        + attributes
        + ">"
        + text
        + "</data></layer>";
  }

  private static String layer(Encoding encoding, int... cells) {
    return layer(encoding.xmlAttributes(), encoding.xml(cells));
  }

  @ParameterizedTest
  @EnumSource
  void everyEncodingKeepsTilesAndFlips(Encoding encoding) {
    int[] cells = {1, 0, 0x80000002, 0x40000003, 0x20000004, 0xe0000008};
    assertThat(cells(map(TILES + layer(encoding, cells)).layer(0))).containsExactly(cells);
  }

  @ParameterizedTest
  @EnumSource
  void tooManyCellsAreAnError(Encoding encoding) {
    assertThat(only(build(TILES + layer(encoding, new int[7])), "tiled-bad-data").message())
        .isEqualTo("the layer \"ground\" has more than its 3 by 2 cells");
  }

  @ParameterizedTest
  @EnumSource(names = "ELEMENTS", mode = EnumSource.Mode.EXCLUDE)
  void tooFewCellsAreAnError(Encoding encoding) {
    assertThat(only(build(TILES + layer(encoding, new int[5])), "tiled-bad-data").message())
        .isEqualTo("the layer \"ground\" has only 5 of its 3 by 2 cells");
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "ZLIB", "ZSTD"})
  void cutStreamIsAnError(Encoding encoding) {
    byte[] whole = encoding.bytes(1, 2, 3, 4, 5, 6);
    String cut = Base64.getEncoder().encodeToString(Arrays.copyOf(whole, whole.length - 3));
    assertThat(
            only(build(TILES + layer(encoding.xmlAttributes(), cut)), "tiled-bad-data").message())
        .endsWith("data that is cut short or damaged");
  }

  @Test
  void gzipThatIsCalledZlibIsRead() {
    String layer = layer(Encoding.ZLIB.xmlAttributes(), Encoding.GZIP.xml(1, 2, 3, 4, 5, 6));
    assertThat(cells(map(TILES + layer).layer(0))).containsExactly(1, 2, 3, 4, 5, 6);
  }

  @Test
  void csvFromScriptsMayHaveSignsGapsAndLooseCommas() {
    assertThat(cells(map(TILES + csvLayer("-2147483647,,3\n4, 5 ,6,\n")).layer(0)))
        .containsExactly(0x80000001, 0, 3, 4, 5, 6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "4294967296", "1.5"})
  void csvCellThatIsNoIdIsAnError(String cell) {
    assertThat(only(build(TILES + csvLayer("1," + cell + ",3,4,5,6")), "tiled-bad-data").message())
        .contains('"' + cell + "\" for cell 2");
  }

  @Test
  void unknownCompressionIsNamed() {
    Built built = build(layer("encoding=\"base64\" compression=\"lzma\"", "AAAA"));
    assertThat(only(built, "tiled-bad-value").message()).contains("\"lzma\"");
  }

  @Test
  void hugeLayerIsRefusedBeforeItIsAllocated() {
    only(build("<layer width=\"200000\" height=\"200000\"><data/></layer>"), "tiled-too-large");
  }

  @ParameterizedTest
  @CsvSource({"orthogonal, 1", "hexagonal, 0x10000001"})
  void turnOf120DegreesIsKeptOnlyOnHexagons(String orientation, int cell) {
    folder.text(
        "map.tmx",
        tmx(
            "hexsidelength=\"2\" orientation=\"" + orientation + '"',
            TILES + csvLayer("268435457,2147483648,0,0,0,0")));
    assertThat(cells(clean(folder.build()).map("map.tmx").layer(0)))
        .containsExactly(cell, 0, 0, 0, 0, 0);
  }

  @Test
  void unknownTilesAreEmptyAndGiveOneWarningALayer() {
    Built built = build(TILES + csvLayer("1,2,3,4,9,500"));
    assertThat(only(built, "tiled-unknown-tile").message())
        .contains("2 tiles", "id 9 at column 1, row 1");
    assertThat(cells(built.pack().map("map.tmx").layer(0))).containsExactly(1, 2, 3, 4, 0, 0);
  }

  @Test
  void oldLayerPositionShiftsTheCells() {
    Layer layer =
        map(TILES + csvLayer("1,2,3,4,5,6").replace("<layer", "<layer x=\"-7\" y=\"2\"")).layer(0);
    assertThat(new int[] {layer.x(), layer.y(), layer.cell(-7, 2), layer.cell(-5, 3)})
        .containsExactly(-7, 2, 1, 6);
  }

  @Test
  void chunksMayBeSparseNegativeOrAbsent() {
    folder.text(
        "map.tmx",
        tmx(
            "orientation=\"orthogonal\" infinite=\"1\"",
            TILES
                + """
        <layer width="3" height="2"><data encoding="csv">
         <chunk x="4000" y="32" width="2" height="1">3,4</chunk>
         <chunk x="-17" y="-1" width="1" height="2">1,2</chunk>
        </data></layer>
        <layer width="3" height="2"><data encoding="csv"/></layer>
        """));
    TileMap map = clean(folder.build()).map("map.tmx");
    Layer layer = map.layer(0);
    assertThat(map.isInfinite()).isTrue();
    assertThat(
            new int[] {
              layer.cell(-17, -1), layer.cell(-17, 0), layer.cell(0, 0), layer.cell(4001, 32)
            })
        .containsExactly(1, 2, 0, 4);
    assertThat(map.layer(1).width()).isZero();
  }
}
