package dev.saggar.importers.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.saggar.pack.Layer;
import dev.saggar.pack.MapObject;
import dev.saggar.pack.MapObject.Shape;
import dev.saggar.pack.TileMap;
import dev.saggar.pack.Value;
import dev.saggar.testing.Built;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ObjectTest extends TiledFixture {
  private static final String PROPS =
      """
      <tileset name="props" tilewidth="8" tileheight="4">
       <image source="tiles.png"/><tile id="1" type="chest"/>
      </tileset>
      """;
  private static final String CHEST =
      """
      <template>
       <tileset firstgid="5" source="../props.tsx"/>
       <object name="gold" gid="2147483654" width="20" height="10" rotation="90" visible="0">
        <properties>
         <property name="coins" type="int" value="5"/>
         <property name="sound" type="file" value="open.wav"/>
        </properties>
       </object>
      </template>
      """;

  private static String group(String objects) {
    return "<objectgroup name='things'>" + objects + "</objectgroup>";
  }

  private static List<MapObject> objects(TileMap map) {
    Layer layer = map.layer("things");
    return IntStream.range(0, layer.objectCount()).mapToObj(layer::object).toList();
  }

  @Test
  void everyShapeIsKept() {
    List<MapObject> objects =
        objects(
            map(
                group(
                    """
        <object id="7" type="door" x="-1.5" y="2e1" width="3" height="4" rotation="45" opacity="0.5"/>
        <object class="pond"><ellipse/></object>
        <object><capsule/></object>
        <object><point/></object>
        <object><polygon points="0,0 1,2  3,4"/></object>
        <object><polyline points="0,0 -5.5,6"/></object>
        """)));
    assertThat(objects)
        .extracting(MapObject::id, MapObject::shape, MapObject::type, MapObject::pointCount)
        .containsExactly(
            tuple(7, Shape.RECTANGLE, "door", 0),
            tuple(8, Shape.ELLIPSE, "pond", 0),
            tuple(9, Shape.CAPSULE, "", 0),
            tuple(10, Shape.POINT, "", 0),
            tuple(11, Shape.POLYGON, "", 3),
            tuple(12, Shape.POLYLINE, "", 2));
    MapObject door = objects.get(0);
    assertThat(
            new float[] {
              door.x(), door.y(), door.width(), door.height(), door.rotation(), door.opacity()
            })
        .containsExactly(-1.5f, 20, 3, 4, 45, 0.5f);
    assertThat(objects.get(5).pointX(1)).isEqualTo(-5.5f);
  }

  @Test
  void brokenPointsAreAnError() {
    only(build(group("<object><polygon points='0,0 1'/></object>")), "tiled-bad-value");
  }

  @Test
  void textIsDataAndWarnsOnceAMap() {
    Built built =
        build(
            group(
                "<object><text bold='1' halign='right' color='#ff0000'>Two\nlines</text></object><object><text/></object>"));
    only(built, "tiled-text-object");
    Value text = objects(built.pack().map("map.tmx")).get(0).text();
    assertThat(text.get("text").asString()).isEqualTo("Two\nlines");
    assertThat(text.get("halign").asString()).isEqualTo("right");
    assertThat(text.get("bold").asBoolean()).isTrue();
    assertThat(text.get("color").asInt()).isEqualTo(0xffff0000);
    assertThat(text.get("pixelsize").asInt()).isEqualTo(16);
  }

  @Test
  void tileObjectTakesItsTilesSizeAndClass() {
    folder.text("props.tsx", PROPS);
    assertThat(
            objects(
                map(
                    "<tileset firstgid='1' source='props.tsx'/>"
                        + group(
                            "<object gid='3221225474'/><object gid='2' type='trap' width='30'/>"))))
        .extracting(
            MapObject::shape, MapObject::cell, MapObject::type, MapObject::width, MapObject::height)
        .containsExactly(
            tuple(Shape.TILE, 0xc0000002, "chest", 8f, 4f), tuple(Shape.TILE, 2, "trap", 30f, 4f));
  }

  @Test
  void instanceOverridesItsTemplateValueByValue() {
    folder.text("props.tsx", PROPS).text("templates/chest.tx", CHEST);
    List<MapObject> objects =
        objects(
            map(
                TILES
                    + "<tileset firstgid='30' source='props.tsx'/>"
                    + group(
                        """
        <object template="templates/chest.tx" x="1"/>
        <object template="templates/chest.tx" name="lead" gid="3" width="2" height="2" rotation="0" visible="1">
         <properties><property name="coins" type="int" value="0"/></properties>
        </object>
        """)));
    assertThat(objects)
        .extracting(
            MapObject::name,
            MapObject::cell,
            MapObject::type,
            MapObject::width,
            MapObject::rotation,
            MapObject::isVisible,
            object -> object.properties().get("coins").asInt())
        .containsExactly(
            tuple("gold", 0x8000001f, "chest", 20f, 90f, false, 5),
            tuple("lead", 3, "", 2f, 0f, true, 0));
    assertThat(objects.get(1).properties().get("sound").asString()).isEqualTo("templates/open.wav");
  }

  @Test
  void templatesTilesetJoinsTheMapOnceAndGivesStrayCellsNoMeaning() {
    folder.text("props.tsx", PROPS).text("a/chest.tx", CHEST).text("b/chest.tx", CHEST);
    Built built =
        build(
            TILES
                + group("<object template='a/chest.tx'/><object template='b/chest.tx'/>")
                + csvLayer("9,0,0,0,0,0"));
    only(built, "tiled-unknown-tile");
    TileMap map = built.pack().map("map.tmx");
    assertThat(map.tilesetCount()).isEqualTo(2);
    assertThat(map.tileset(1).name()).isEqualTo("props");
    assertThat(objects(map)).extracting(MapObject::cell).containsExactly(0x8000000a, 0x8000000a);
    assertThat(map.layer("ground").cell(0, 0)).isZero();
  }

  @Test
  void propertiesKeepTheirTypes() {
    folder.text(
        "maps/map.tmx",
        tmx(
            """
        <properties>
         <property name="lines">one
        two</property>
         <property name="int" type="int" value="-3"/>
         <property name="float" type="float" value="0.1"/>
         <property name="bool" type="bool" value="true"/>
         <property name="color" type="color" value="#80112233"/>
         <property name="file" type="file" value="../music/a.ogg"/>
         <property name="no file" type="file" value=""/>
         <property name="object" type="object" value="12"/>
         <property name="class" type="class" propertytype="Body">
          <properties><property name="side" propertytype="Side" value="left"/></properties>
         </property>
         <property name="list" type="list"><item type="list"><item type="int" value="4"/></item></property>
        </properties>
        """));
    Value properties = clean(folder.build()).map("maps/map.tmx").properties();
    assertThat(properties.get("lines").asString()).isEqualTo("one\ntwo");
    assertThat(properties.get("int").asInt()).isEqualTo(-3);
    assertThat(properties.get("float").asDouble()).isEqualTo(0.1);
    assertThat(properties.get("bool").asBoolean()).isTrue();
    assertThat(properties.get("color").asInt()).isEqualTo(0x80112233);
    assertThat(properties.get("file").asString()).isEqualTo("music/a.ogg");
    assertThat(properties.get("no file").asString()).isEmpty();
    assertThat(properties.get("object").kind()).isEqualTo(Value.Kind.OBJECT);
    assertThat(properties.get("class").typeName()).isEqualTo("Body");
    assertThat(properties.get("class").get("side").typeName()).isEqualTo("Side");
    assertThat(properties.get("list").get(0).get(0).asInt()).isEqualTo(4);
  }

  @Test
  void propertyThatIsNotOfItsTypeStaysAString() {
    Built built = build("<properties><property name='hp' type='int' value='many'/></properties>");
    only(built, "tiled-property-type");
    assertThat(built.pack().map("map.tmx").properties().get("hp").asString()).isEqualTo("many");
  }

  @Test
  void endlesslyNestedPropertiesAreAnError() {
    only(
        build(
            "<properties><property type='list'>"
                + "<item type='list'>".repeat(300)
                + "</item>".repeat(300)
                + "</property></properties>"),
        "tiled-too-large");
  }
}
