package dev.saggar.importers.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Tile;
import dev.saggar.pack.TileMap;
import dev.saggar.pack.Tileset;
import dev.saggar.pack.Value;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.util.Base64;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TilesetTest extends TiledFixture {
  private static final String IMAGE = "<image source='tiles.png'/>";

  private Built buildTileset(String attributes, String content) {
    return folder
        .text(
            "set.tsx",
            "<tileset name='set' tilewidth='4' tileheight='4' "
                + attributes
                + ">"
                + content
                + "</tileset>")
        .build();
  }

  private Tileset tileset(String attributes, String content) {
    return clean(buildTileset(attributes, content)).tileset("set.tsx");
  }

  @Test
  void marginAndSpacingPlaceTheTiles() {
    folder.png("spaced.png", 17, 11, (x, y) -> 0xff000000 | x << 8 | y);
    Built built = buildTileset("margin='1' spacing='2'", "<image source='spaced.png'/>");
    Tileset tileset = clean(built).tileset("set.tsx");
    assertThat(tileset.columns()).isEqualTo(3);
    assertThat(tileset.tileCount()).isEqualTo(6);
    assertThat(built.pixels(tileset.region(5))[0])
        .containsExactly(0xff000d07, 0xff000e07, 0xff000f07, 0xff001007);
    assertThat(built.pack().has(AssetType.SPRITE, "spaced.png")).isFalse();
  }

  @Test
  void colourKeyIsTransparent() {
    Built built = buildTileset("", "<image source='tiles.png' trans='204002'/>");
    Tileset tileset = clean(built).tileset("set.tsx");
    assertThat(built.pixels(tileset.region(1))[0]).containsOnly(color(1));
    assertThat(built.pixels(tileset.region(2))[0]).containsOnly(0);
  }

  @Test
  void staleWidthWarnsAndTheRealPictureNumbersTheTiles() {
    Built built = buildTileset("", "<image source='tiles.png' width='12' height='8'/>");
    assertThat(only(built, "tiled-picture-size").message()).contains("3 columns", "has 4");
    assertThat(built.pixels(built.pack().tileset("set.tsx").region(3))[0]).containsOnly(color(3));
  }

  @Test
  void pictureThatOnlyGrewDownwardsJustHasMoreTiles() {
    assertThat(
            tileset("tilecount='4'", "<image source='tiles.png' width='16' height='4'/>")
                .tileCount())
        .isEqualTo(8);
  }

  @Test
  void pictureSmallerThanATileWarns() {
    only(buildTileset("margin='5'", IMAGE), "tiled-picture-size");
  }

  @Test
  void hdTilesetTakesTheHdPicture() {
    folder.png("tiles-hd.png", 32, 16, (x, y) -> color(99));
    Built built =
        folder
            .text(
                "set-hd.tsx",
                "<tileset tilewidth='8' tileheight='8'><image source='tiles.png' width='32' height='16'/></tileset>")
            .build();
    assertThat(built.pixels(built.pack().tileset("set-hd.tsx").region(7))[7])
        .containsOnly(color(99));
  }

  @Test
  void collectionKeepsGapsAndSubRectangles() {
    Built built =
        buildTileset(
            "tilecount='2' columns='5'",
            """
        <tile id="40" x="4" y="4" width="3" height="2"><image source="tiles.png"/></tile>
        <tile id="2"><image source="tiles.png" width="1" height="1"/></tile>
        """);
    Tileset tileset = clean(built).tileset("set.tsx");
    assertThat(new int[] {tileset.tileId(0), tileset.tileId(1), tileset.region(3)})
        .containsExactly(2, 40, -1);
    assertThat(new float[] {tileset.tileWidth(), tileset.tileHeight(), tileset.columns()})
        .containsExactly(16, 8, 0);
    assertThat(built.pixels(tileset.region(40))).hasDimensions(2, 3);
    assertThat(built.pixels(tileset.region(40))[0]).containsOnly(color(5));
    assertThat(built.pack().has(AssetType.SPRITE, "tiles.png")).isTrue();
  }

  @Test
  void subRectangleOutsideItsPictureWarns() {
    only(
        buildTileset("", "<tile id='0' x='14' width='4' height='4'>" + IMAGE + "</tile>"),
        "tiled-picture-size");
  }

  @Test
  void embeddedPictureIsCut() {
    byte[] png = AssetFolder.pngBytes(8, 4, (x, y) -> x == 4 ? 0xff123456 : 0);
    Built built =
        buildTileset(
            "",
            "<image format='png'><data encoding='base64'>\n"
                + Base64.getMimeEncoder().encodeToString(png)
                + "\n</data></image>");
    assertThat(built.pixels(clean(built).tileset("set.tsx").region(1))[0])
        .containsExactly(0xff123456, 0, 0, 0);
  }

  @Test
  void externalTilesetFindsItsPictureBesideItselfAndTakesTheMapsFirstGid() {
    folder
        .png("art/tiles.png", 4, 4, (x, y) -> color(77))
        .text(
            "art/set.tsx",
            "<tileset firstgid='9' tilewidth='4' tileheight='4'>" + IMAGE + "</tileset>");
    Built built = build("<tileset firstgid='3' source='art/set.tsx'/>");
    TileMap map = clean(built).map("map.tmx");
    assertThat(map.firstGid(0)).isEqualTo(3);
    assertThat(built.pixels(map.tileset(0).region(0))[0]).containsOnly(color(77));
  }

  @ParameterizedTest
  @CsvSource({
    "tile, stretch, TILE",
    "tile, preserve-aspect-fit, TILE_FIT",
    "grid, stretch, GRID",
    "grid, preserve-aspect-fit, GRID_FIT"
  })
  void drawingSettingsAreKept(String size, String fill, Tileset.Scaling scaling) {
    Tileset tileset =
        tileset(
            "objectalignment='bottomright' tilerendersize='" + size + "' fillmode='" + fill + "'",
            "<tileoffset x='-2' y='3'/>" + IMAGE);
    assertThat(tileset.scaling()).isEqualTo(scaling);
    assertThat(tileset.objectAlignment()).isEqualTo(Tileset.Alignment.BOTTOM_RIGHT);
    assertThat(new float[] {tileset.offsetX(), tileset.offsetY()}).containsExactly(-2, 3);
  }

  @Test
  void tileKeepsItsClassAnimationAndShapes() {
    Tileset tileset =
        tileset(
            "",
            IMAGE
                + """
        <tile id="1"/>
        <tile id="2" class="water" probability="0.5">
         <objectgroup><properties><property name="depth" value="low"/></properties>
          <object id="1" x="1" y="2"><polygon points="0,0 3,-1.5 2,2"/></object></objectgroup>
         <animation><frame tileid="2" duration="100"/><frame tileid="7" duration="250"/></animation>
        </tile>
        """);
    assertThat(tileset.describedTiles())
        .extracting(Tile::id, Tile::type, Tile::probability)
        .containsExactly(tuple(2, "water", 0.5f));
    Tile tile = tileset.describe(2);
    assertThat(new int[] {tile.frameCount(), tile.frameTile(1), tile.frameMillis(1)})
        .containsExactly(2, 7, 250);
    assertThat(tile.shape(0).pointY(1)).isEqualTo(-1.5f);
    assertThat(tile.properties().get("depth").asString()).isEqualTo("low");
  }

  @Test
  void animationInNumberedPropertiesIsRead() {
    Tile tile =
        tileset(
                "",
                IMAGE
                    + """
        <tile id="0"><properties>
         <property name="animation-frame0" value="3"/><property name="animation-delay0" type="int" value="15"/>
        </properties></tile>
        """)
            .describe(0);
    assertThat(new int[] {tile.frameCount(), tile.frameTile(0), tile.frameMillis(0)})
        .containsExactly(1, 3, 150);
  }

  @Test
  void frameOfAnUnknownTileIsLeftOut() {
    Built built =
        buildTileset(
            "",
            IMAGE
                + "<tile id='0'><animation><frame tileid='8' duration='5'/><frame tileid='1' duration='5'/></animation></tile>");
    only(built, "tiled-unknown-tile");
    assertThat(built.pack().tileset("set.tsx").describe(0).frameTile(0)).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "<wangsets><wangset type='corner'><wangcolor name='sand'/><wangcolor name='sea'/><wangtile tileid='5' wangid='0,2,0,1,0,0,0,1'/></wangset></wangsets>",
        "<wangsets><wangset><wangcornercolor name='sand'/><wangcornercolor name='sea'/><wangtile tileid='5' wangid='0x10001020'/></wangset></wangsets>",
        "<terraintypes><terrain name='sand'/><terrain name='sea'/></terraintypes><tile id='5' terrain='0,1,,0'/>"
      })
  void everyAgeOfTerrainGivesAWangSet(String terrain) {
    Value set = tileset("", IMAGE + terrain).wangSets().get(0);
    assertThat(set.get("type").asString()).isEqualTo("corner");
    assertThat(set.get("colors").get(1).get("name").asString()).isEqualTo("sea");
    assertThat(set.get("wangtiles").get(0).get("tileid").asInt()).isEqualTo(5);
    assertThat(wangId(set)).containsExactly(0, 2, 0, 1, 0, 0, 0, 1);
  }

  @Test
  void oldEdgeAndCornerColoursAreNumberedTogether() {
    Value set =
        tileset(
                "",
                IMAGE
                    + "<wangsets><wangset><wangedgecolor/><wangcornercolor/><wangtile tileid='0' wangid='0x11'/></wangset></wangsets>")
            .wangSets()
            .get(0);
    assertThat(set.get("type").asString()).isEqualTo("mixed");
    assertThat(wangId(set)).containsExactly(1, 2, 0, 0, 0, 0, 0, 0);
  }

  @Test
  void wangIdOfAnUnknownColourIsIgnored() {
    only(
        buildTileset(
            "",
            IMAGE
                + "<wangsets><wangset><wangtile tileid='0' wangid='1,0,0,0,0,0,0,0'/></wangset></wangsets>"),
        "tiled-ignored-value");
  }

  private static int[] wangId(Value set) {
    Value id = set.get("wangtiles").get(0).get("wangid");
    return IntStream.range(0, id.size()).map(i -> id.get(i).asInt()).toArray();
  }
}
