package dev.saggar.importers.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Layer;
import dev.saggar.pack.Pack;
import dev.saggar.pack.TileMap;
import dev.saggar.pipeline.Location;
import dev.saggar.testing.Built;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapTest extends TiledFixture {
  private TileMap withAttributes(String attributes) {
    return clean(folder.text("map.tmx", tmx(attributes, "")).build()).map("map.tmx");
  }

  @Test
  void hexagonalMapKeepsItsStagger() {
    TileMap map =
        withAttributes(
            "orientation='hexagonal' hexsidelength='2' staggeraxis='x' staggerindex='even'");
    assertThat(map.hexSideLength()).isEqualTo(2);
    assertThat(map.staggersColumns()).isTrue();
    assertThat(map.staggersEven()).isTrue();
  }

  @Test
  void staggeredMapHasNoHexSide() {
    TileMap map = withAttributes("orientation='staggered' hexsidelength='2' staggeraxis='x'");
    assertThat(map.hexSideLength()).isZero();
    assertThat(map.staggersColumns()).isTrue();
    assertThat(map.staggersEven()).isFalse();
  }

  @Test
  void obliqueMapKeepsItsSettings() {
    TileMap map =
        withAttributes(
            "orientation='oblique' skewx='3' skewy='-1' renderorder='left-up' class='cave' backgroundcolor='#102030' parallaxoriginy='2.5'");
    assertThat(map.orientation()).isEqualTo(TileMap.Orientation.OBLIQUE);
    assertThat(map.renderOrder()).isEqualTo(TileMap.RenderOrder.LEFT_UP);
    assertThat(new float[] {map.skewX(), map.skewY(), map.parallaxOriginY()})
        .containsExactly(3, -1, 2.5f);
    assertThat(map.type()).isEqualTo("cave");
    assertThat(map.backgroundColor()).isEqualTo(0xff102030);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      orientation="hexagonal"                         | tiled-old-hexagons
      orientation="spherical"                         | tiled-bad-value
      orientation="isometric" parallaxoriginx="1,5"   | tiled-bad-value
      orientation="isometric" parallaxoriginx="1e99"  | tiled-bad-value
      orientation="isometric" renderorder="inside"    | tiled-ignored-value
      orientation="isometric" backgroundcolor="#12"   | tiled-ignored-value
      """)
  void doubtfulAttributeIsReportedAtItsElement(String attributes, String code) {
    Built built = folder.text("map.tmx", tmx(attributes, "")).build();
    assertThat(only(built, code).location()).isEqualTo(new Location("map.tmx", 1, 1));
  }

  @Test
  void groupsKeepTheirOwnLookAndComeBeforeTheirChildren() {
    TileMap map =
        map(
            """
        <group name="far" class="scenery" opacity="0.5" visible="0" offsetx="1.5" parallaxy="0.25" tintcolor="#80ff0000">
         <objectgroup name="inner" mode="screen" draworder="index"/>
        </group>
        <something-new/>
        <objectgroup name="near"/>
        """);
    Layer far = map.layer(0);
    assertThat(new float[] {far.opacity(), far.offsetX(), far.parallaxX(), far.parallaxY()})
        .containsExactly(0.5f, 1.5f, 1, 0.25f);
    assertThat(far.tint()).isEqualTo(0x80ff0000);
    assertThat(far.type()).isEqualTo("scenery");
    assertThat(List.of(far, map.layer(1), map.layer(2)))
        .extracting(Layer::name, Layer::id, Layer::parent, Layer::isVisible, Layer::blendMode)
        .containsExactly(
            tuple("far", 1, -1, false, Layer.BlendMode.NORMAL),
            tuple("inner", 2, 0, true, Layer.BlendMode.SCREEN),
            tuple("near", 3, -1, true, Layer.BlendMode.NORMAL));
    assertThat(map.layer(1).drawsTopDown()).isFalse();
    assertThat(map.layer(2).drawsTopDown()).isTrue();
  }

  @Test
  void blendModeThatIsNotDrawnIsKeptWithAWarning() {
    Built built = build("<objectgroup mode='color-dodge'/>");
    only(built, "tiled-blend-mode");
    assertThat(built.pack().map("map.tmx").layer(0).blendMode())
        .isEqualTo(Layer.BlendMode.COLOR_DODGE);
  }

  @Test
  void imageLayerRepeatsAndItsPictureStaysASprite() {
    Built built =
        build(
            """
        <imagelayer x="5" y="6" repeatx="1"><image source="tiles.png" trans="#204001"/></imagelayer>
        <imagelayer><image source=""/></imagelayer>
        """);
    TileMap map = clean(built).map("map.tmx");
    Layer layer = map.layer(0);
    assertThat(built.pixels(layer.imageRegion())[0])
        .hasSize(16)
        .startsWith(color(0), color(0), color(0), color(0), 0);
    assertThat(new float[] {layer.offsetX(), layer.offsetY()}).containsExactly(5, 6);
    assertThat(new boolean[] {layer.repeatsX(), layer.repeatsY()}).containsExactly(true, false);
    assertThat(map.layer(1).imageRegion()).isEqualTo(-1);
    assertThat(built.pack().has(AssetType.SPRITE, "tiles.png")).isTrue();
  }

  @Test
  void everyMissingFileIsReportedInOneBuild() {
    Built built =
        build(
            """
        <tileset firstgid="1" source="one.tsx"/>
        <tileset firstgid="9" tilewidth="4" tileheight="4"><image source="two.png"/></tileset>
        <tileset firstgid="20"><tile id="0"><image source="three.png"/></tile>
         <tile id="1"><image source="four.png"/></tile></tileset>
        <imagelayer><image source="five.png"/></imagelayer>
        <objectgroup><object template="six.tx"/>
         <object template="seven.tx"/><object template="six.tx"/></objectgroup>
        """
                + csvLayer("1,2,9,20,21,0"));
    assertThat(built.codes()).containsOnly("missing-file");
    assertThat(built.diagnostics())
        .extracting(problem -> problem.location().line())
        .containsExactly(2, 3, 4, 5, 6, 7, 8);
  }

  @Test
  void missingTilePictureIsNotAlsoAnUnknownTile() {
    only(
        build(
            """
        <tileset firstgid="1"><tile id="0"><image source="gone.png"/>
         <animation><frame tileid="0" duration="1"/></animation></tile></tileset>
        """
                + csvLayer("1,0,0,0,0,0")),
        "missing-file");
  }

  @Test
  void laterTilesetTakesOverIdsOfAnEarlierOne() {
    TileMap map =
        map(TILES + TILES.replace("firstgid=\"1\"", "firstgid=\"5\"") + csvLayer("4,5,12,0,0,0"));
    assertThat(Arrays.stream(cells(map.layer(0))).map(map::tilesetOf)).startsWith(0, 1, 1);
  }

  @Test
  void sharedFirstGidWarnsOnlyIfTilesAreLost() {
    assertThat(map("<tileset firstgid='1' name='empty'/>" + TILES).tileset(0).name())
        .isEqualTo("tiles");
    only(build(TILES + TILES), "tiled-hidden-tileset");
  }

  @Test
  void automappingRulesBuildWithoutTiledsOwnTileset() {
    Built built =
        build(
            TILES
                + "<tileset firstgid='5' source=':/automap-tiles.tsx'/>"
                + csvLayer("1,5,0,0,0,0"));
    only(built, "tiled-built-in-tileset");
    assertThat(cells(built.pack().map("map.tmx").layer(0))).startsWith(1, 0);
  }

  @Test
  void tilesetEmbeddedInAHundredMapsIsStoredOnce() {
    Pack one = clean(build(TILES + csvLayer("1,2,3,4,5,6")));
    List<Integer> places = places(one, "map.tmx");
    List<Integer> size = List.of(one.page(0).width(), one.page(0).height());
    for (int i = 1; i < 100; i++) {
      folder.text(
          "level" + i + "/map.tmx",
          tmx(TILES.replace("tiles.png", "../tiles.png") + csvLayer("1,2,3,4,5," + i % 8)));
    }
    Pack hundred = clean(folder.build());
    assertThat(hundred.entries()).hasSize(100);
    assertThat(hundred.pageCount()).isOne();
    assertThat(List.of(hundred.page(0).width(), hundred.page(0).height())).isEqualTo(size);
    hundred.entries().forEach(map -> assertThat(places(hundred, map.name())).isEqualTo(places));
  }

  private static List<Integer> places(Pack pack, String map) {
    return IntStream.range(0, 8)
        .mapToObj(pack.map(map).tileset(0)::region)
        .flatMap(region -> Stream.of(pack.regions().x(region), pack.regions().y(region)))
        .toList();
  }
}
