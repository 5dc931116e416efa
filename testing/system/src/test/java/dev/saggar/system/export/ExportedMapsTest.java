package dev.saggar.system.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.maps.MapObjects;
import com.badlogic.gdx.maps.objects.PointMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.objects.TextMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.tiles.AnimatedTiledMapTile;
import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a map holds besides its look. */
class ExportedMapsTest {
  private static final String MAP =
      """
      <map orientation="orthogonal" infinite="1" width="2" height="2" tilewidth="8" tileheight="8">
       <properties>
        <property name="say" value="a &lt;&quot;b&quot;&gt;&#10;c"/><property name="on" type="bool" value="true"/>
        <property name="next" type="file" value="../other/b.tmx"/><property name="sky" type="color" value="#80112233"/>
        <property name="boss" type="class" propertytype="Foe"><properties><property name="life" type="int" value="7"/></properties></property>
       </properties>
       <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png"/>
        <tile id="1" type="wall"><objectgroup><object id="1" x="1" y="2" width="3" height="4"/></objectgroup>
         <animation><frame tileid="0" duration="50"/><frame tileid="1" duration="70"/></animation></tile>
       </tileset>
       <layer id="1" name="ground"><data encoding="csv"><chunk x="-16" y="0" width="2" height="1">2,1</chunk></data></layer>
       <objectgroup id="2" name="things">
        <object id="1" name="path" x="4" y="6"><polyline points="0,0 2.5,-3"/></object>
        <object id="2" name="sign" type="hint" x="0" y="0" width="9" height="9"><text wrap="1">a &amp; b</text></object>
        <object id="3" name="spot" x="1" y="1"><point/></object>
       </objectgroup>
      </map>""";

  @TempDir Path directory;

  private AssetFolder folder(String map) {
    return new AssetFolder(directory)
        .png("maps/t.png", 16, 8, (x, y) -> -1)
        .text("maps/a.tmx", map);
  }

  @Test
  void filePropertyLeadsToWhatItsFileBecame() throws IOException {
    AssetFolder folder =
        folder(
                MAP.replace("../other/b.tmx", "z.tmx")
                    .replace("type=\"bool\" value=\"true\"", "type=\"file\" value=\"../w.csv\"")
                    .replace(
                        "type=\"color\" value=\"#80112233\"", "type=\"file\" value=\"sky.png\""))
            .text("maps/z.tmx", MAP)
            .png("maps/sky.png", 1, 1, (x, y) -> -1)
            .text("w.csv", "a\n1");
    Exported phaser = Exported.of(folder, "phaser");

    assertThat(phaser.text("maps/a.json"))
        .contains("\"value\":\"z.json\"", "\"value\":\"../w.csv.json\"");
    assertThat(phaser.problems()).anyMatch(line -> line.endsWith("a property gives: \"sky\""));
    folder.text("saggar.toml", "scales = [1, 2]");
    assertThat(Exported.of(folder, "libgdx").text("2/maps/a.tmx"))
        .contains("value=\"z.tmx\"", "value=\"../../w.csv.json\"");
  }

  @Test
  void filterThatTheEngineWillNotUseIsNamed() {
    AssetFolder folder = folder(MAP).text("saggar.toml", "filter = 'nearest'");

    assertThat(Exported.of(folder, "phaser").problems()).anyMatch(line -> line.contains("filter"));
    assertThat(Exported.of(folder, "libgdx").problems()).noneMatch(line -> line.contains("filter"));
  }

  @Test
  @Tag("slow")
  @SuppressWarnings("try")
  void libgdxReadsPropertiesShapesAndAnInfiniteMap() {
    Exported export = Exported.of(folder(MAP), "libgdx");

    assertThat(export.problems())
        .anyMatch(line -> line.endsWith("the map moves 16 cells right and 0 down"));
    try (Client client = Client.of("libgdx")) {
      TiledMap map = new TmxMapLoader().load(export.folder().resolve("maps/a.tmx").toString());
      assertThat(
              Stream.of("say", "on", "next", "sky", "boss.life", "width")
                  .map(key -> map.getProperties().get(key).toString()))
          .containsExactly("a <\"b\">\nc", "true", "../other/b.tmx", "11223380", "7", "18");
      TiledMapTileLayer ground = (TiledMapTileLayer) map.getLayers().get("ground");
      AnimatedTiledMapTile wall =
          (AnimatedTiledMapTile) ground.getCell(0, ground.getHeight() - 1).getTile();
      assertThat(wall.getAnimationIntervals()).containsExactly(50, 70);
      assertThat(wall.getProperties().get("type")).isEqualTo("wall");
      assertThat(((RectangleMapObject) wall.getObjects().get(0)).getRectangle())
          .hasToString("[1.0,2.0,3.0,4.0]");
      MapObjects things = map.getLayers().get("things").getObjects();
      float top = 8 * ground.getHeight();
      assertThat(((PolylineMapObject) things.get("path")).getPolyline().getTransformedVertices())
          .containsExactly(132, top - 6, 134.5f, top - 3);
      assertThat(((TextMapObject) things.get("sign")).getText()).isEqualTo("a & b");
      assertThat(things.get("spot")).isInstanceOf(PointMapObject.class);
    }
  }

  @Test
  @Tag("exhaustive")
  void phaserReadsThemToo() {
    Exported export = Exported.of(folder(MAP), "phaser");

    try (WebClient client = new WebClient("phaser")) {
      client.load(export.folder(), 0);
      assertThat(
              client.call(
                  """
          key => {
            const map = scene.make.tilemap({ key });
            const property = name => map.properties.find(one => one.name === name).value;
            const path = map.findObject('things', object => object.name === 'path');
            const wall = map.tilesets[0].getTileData(map.getTileAt(0, 0, false, 'ground').index);
            return [property('say'), property('boss').life, path.x, path.polyline[1].x, wall.type, wall.animationDuration, wall.objectgroup.objects[0].height].join('|');
          }""",
                  "maps/a.tmx"))
          .isEqualTo("a <\"b\">\nc|7|132|2.5|wall|120|4");
    }
  }

  @Test
  void mapWhoseCellsLieFarApartIsLeftOutAtOnce() {
    Exported export =
        Exported.of(
            folder(MAP.replace("x=\"-16\" y=\"0\"", "x=\"-1000000\" y=\"1000000\"")), "phaser");

    assertThat(export.problems())
        .anyMatch(line -> line.contains("cells for this map, so it is left out"));
    assertThat(export.files()).containsExactly("pack.json");
  }
}
