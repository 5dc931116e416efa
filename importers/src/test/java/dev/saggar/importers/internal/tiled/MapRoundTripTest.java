package dev.saggar.importers.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Layer;
import dev.saggar.pack.MapObject;
import dev.saggar.pack.Pack;
import dev.saggar.pack.TileMap;
import dev.saggar.testing.Built;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Writes random maps as XML and as JSON, and reads them back from the pack. */
class MapRoundTripTest extends TiledFixture {
  private static final int MAPS = 60;

  private record Block(int x, int y, int width, int height, int[] cells) {}

  private record RandomLayer(Encoding encoding, float opacity, List<Block> blocks) {}

  private record RandomMap(
      String orientation,
      boolean infinite,
      int width,
      int height,
      int secondGid,
      List<RandomLayer> layers,
      float objectX,
      int objectCell) {}

  @Test
  void randomMapsComeBackWhole() {
    Random random = new Random(20_260_101);
    List<RandomMap> maps = Stream.generate(() -> randomMap(random)).limit(MAPS).toList();
    folder.text("set.tsx", TILES);
    for (int i = 0; i < MAPS; i++) {
      folder.text(i + ".tmx", xml(maps.get(i))).text(i + ".tmj", json(maps.get(i)));
    }
    Pack pack = clean(folder.build());
    for (int i = 0; i < MAPS; i++) {
      check(pack.map(i + ".tmx"), maps.get(i));
      assertThat(pack.entry(i + ".tmj").bytes())
          .as("map %d", i)
          .isEqualTo(pack.entry(i + ".tmx").bytes());
    }
  }

  @Test
  void damagedMapsNeverCrashTheImporter() {
    Random random = new Random(7);
    String[] noise = {
      "", "-", "0", "99999", "2147483647", "\"", "[", "{}", "null", ",", ".", "<", "="
    };
    folder.text("set.tsx", TILES);
    for (int i = 0; i < 400; i++) {
      RandomMap map = randomMap(random);
      StringBuilder text = new StringBuilder(i % 2 == 0 ? xml(map) : json(map));
      int at = random.nextInt(Math.min(text.length(), 700));
      text.replace(at, at + random.nextInt(3), noise[random.nextInt(noise.length)]);
      folder.text(i + (i % 2 == 0 ? ".tmx" : ".tmj"), text.toString());
    }
    Built built = folder.build();
    assertThat(built.codes())
        .contains("tiled-bad-data", "tiled-bad-value")
        .doesNotContain("plugin-failure");
  }

  private static void check(TileMap map, RandomMap expected) {
    assertThat(map.orientation().name()).isEqualToIgnoringCase(expected.orientation);
    assertThat(new int[] {map.width(), map.height(), map.firstGid(1)})
        .containsExactly(expected.width, expected.height, expected.secondGid);
    for (int i = 0; i < expected.layers.size(); i++) {
      Layer layer = map.layer(i);
      assertThat(layer.opacity()).isEqualTo(expected.layers.get(i).opacity);
      for (Block block : expected.layers.get(i).blocks) {
        int[] cells = new int[block.cells.length];
        Arrays.setAll(
            cells, at -> layer.cell(block.x + at % block.width, block.y + at / block.width));
        assertThat(cells).as(map.name()).isEqualTo(block.cells);
        assertThat(layer.cell(block.x - 1, block.y)).isZero();
      }
    }
    MapObject object = map.layer(expected.layers.size()).object(0);
    assertThat(object.x()).isEqualTo(expected.objectX);
    assertThat(object.cell()).isEqualTo(expected.objectCell);
  }

  private static RandomMap randomMap(Random random) {
    String orientation =
        List.of("orthogonal", "isometric", "staggered", "hexagonal", "oblique")
            .get(random.nextInt(5));
    boolean infinite = random.nextBoolean();
    int width = 1 + random.nextInt(90);
    int height = 1 + random.nextInt(90);
    int secondGid = 9 + random.nextInt(random.nextBoolean() ? 10 : 1_000_000);
    int flips = orientation.equals("hexagonal") ? 0xf0000000 : 0xe0000000;
    IntUnaryOperator cell =
        unused ->
            random.nextInt(3) == 0
                ? 0
                : (random.nextInt() & flips)
                    | ((random.nextBoolean() ? 1 : secondGid) + random.nextInt(8));
    List<RandomLayer> layers = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      List<Block> blocks = new ArrayList<>();
      for (int left = infinite ? random.nextInt(4) : 1; left > 0; left--) {
        int columns = infinite ? 1 + random.nextInt(20) : width;
        int rows = infinite ? 1 + random.nextInt(20) : height;
        blocks.add(
            new Block(
                infinite ? left * 50 - 120 + random.nextInt(20) : 0,
                infinite ? random.nextInt(2000) - 1000 : 0,
                columns,
                rows,
                IntStream.range(0, columns * rows).map(cell).toArray()));
      }
      layers.add(
          new RandomLayer(
              Encoding.values()[random.nextInt(Encoding.values().length)],
              random.nextFloat(),
              blocks));
    }
    return new RandomMap(
        orientation,
        infinite,
        width,
        height,
        secondGid,
        layers,
        random.nextFloat() * 2000 - 1000,
        cell.applyAsInt(0));
  }

  private static String xml(RandomMap map) {
    StringBuilder xml =
        new StringBuilder(
            format(
                """
        <map orientation="%s" infinite="%d" width="%d" height="%d" tilewidth="4" tileheight="4" hexsidelength="2">
        <tileset firstgid="1" source="set.tsx"/><tileset firstgid="%d" source="set.tsx"/>
        """,
                map.orientation, map.infinite ? 1 : 0, map.width, map.height, map.secondGid));
    for (RandomLayer layer : map.layers) {
      xml.append(
          format(
              "<layer width='%d' height='%d' opacity='%s'><data %s>",
              map.width, map.height, layer.opacity, layer.encoding.xmlAttributes()));
      for (Block block : layer.blocks) {
        String cells = layer.encoding.xml(block.cells);
        xml.append(
            map.infinite
                ? format(
                    "<chunk x='%d' y='%d' width='%d' height='%d'>%s</chunk>",
                    block.x, block.y, block.width, block.height, cells)
                : cells);
      }
      xml.append("</data></layer>");
    }
    return xml
        + format(
            "<objectgroup><object x='%s' gid='%s'/></objectgroup></map>",
            map.objectX, Integer.toUnsignedString(map.objectCell));
  }

  private static String json(RandomMap map) {
    StringBuilder json =
        new StringBuilder(
            format(
                """
        {"orientation":"%s", "infinite":%b, "width":%d, "height":%d, "tilewidth":4, "tileheight":4, "hexsidelength":2,
         "tilesets":[{"firstgid":1, "source":"set.tsx"}, {"firstgid":%d, "source":"set.tsx"}], "layers":[
        """,
                map.orientation, map.infinite, map.width, map.height, map.secondGid));
    for (RandomLayer layer : map.layers) {
      StringJoiner chunks = new StringJoiner(",", "\"chunks\":[", "]");
      for (Block block : layer.blocks) {
        chunks.add(
            format(
                "{\"x\":%d, \"y\":%d, \"width\":%d, \"height\":%d, \"data\":%s}",
                block.x, block.y, block.width, block.height, layer.encoding.json(block.cells)));
      }
      json.append(
          format(
              "{\"type\":\"tilelayer\", \"width\":%d, \"height\":%d, \"opacity\":%s, %s%s},",
              map.width,
              map.height,
              layer.opacity,
              layer.encoding.jsonMembers(),
              map.infinite
                  ? chunks
                  : "\"data\":" + layer.encoding.json(layer.blocks.get(0).cells)));
    }
    return json
        + format(
            "{\"type\":\"objectgroup\", \"objects\":[{\"x\":%s, \"gid\":%s}]}]}",
            map.objectX, Integer.toUnsignedString(map.objectCell));
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
