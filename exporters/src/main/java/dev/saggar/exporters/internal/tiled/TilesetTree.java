package dev.saggar.exporters.internal.tiled;

import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Tile;
import dev.saggar.pack.Tileset;
import dev.saggar.pipeline.content.Rect;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A tileset under the keys of Tiled's JSON. Its tiles keep their ids. */
final class TilesetTree {
  /**
   * A grid has a cell for every id, so it suits no collection whose ids have more gaps than this.
   */
  private static final int MOST_GAPS = 256;

  private TilesetTree() {}

  static Node of(Tileset tileset, Dialect dialect, TilePictures pictures) {
    Output out = dialect.out();
    Pack pack = tileset.pack();
    String name = tileset.name();
    int width = Math.max(1, out.size(tileset.tileWidth()));
    int height = Math.max(1, out.size(tileset.tileHeight()));
    Node node =
        new Node()
            .put("name", name)
            .put("class", tileset.type(), "")
            .put("tilewidth", width)
            .put("tileheight", height);
    if (tileset.offsetX() != 0 || tileset.offsetY() != 0) {
      node.put(
          "tileoffset",
          new Node().put("x", out.size(tileset.offsetX())).put("y", out.size(tileset.offsetY())));
    }
    dialect.loses(
        Feature.GRID_SCALING,
        tileset.scaling() == Tileset.Scaling.GRID || tileset.scaling() == Tileset.Scaling.GRID_FIT,
        name);
    if (tileset.wangSets().size() > 0 && !dialect.loses(Feature.WANG_SETS, true, name)) {
      node.put("wangsets", tileset.wangSets());
    }
    int[] ids = IntStream.range(0, tileset.tileCount()).map(tileset::tileId).toArray();
    boolean differ =
        tileset.columns() == 0
            && IntStream.of(ids)
                .anyMatch(
                    id ->
                        !out.bounds(pack, tileset.region(id))
                            .equals(new Rect(0, 0, width, height)));
    dialect.loses(Feature.COLLECTIONS, differ, name);
    SortedMap<Integer, Node> tiles = new TreeMap<>();
    if (ids.length > 0
        && !(dialect.has(Feature.COLLECTIONS)
            && (differ || ids[ids.length - 1] - ids.length > MOST_GAPS))) {
      pictures.grid(tileset, width, height, dialect.path(), node);
    } else {
      node.put("columns", 0).put("tilecount", ids.length);
      for (int id : ids) {
        Rect bounds = out.bounds(pack, tileset.region(id));
        String path = pictures.single(name + "-" + id, List.of(name, id), pack, tileset.region(id));
        tiles.put(
            id,
            new Node()
                .put("id", id)
                .put("image", FilePaths.relative(dialect.path(), path))
                .put("imagewidth", bounds.width())
                .put("imageheight", bounds.height()));
      }
    }
    for (Tile tile : tileset.describedTiles()) {
      describe(
          tile, tiles.computeIfAbsent(tile.id(), id -> new Node().put("id", id)), name, dialect);
    }
    return dialect
        .withProperties(node, tileset.properties())
        .put("tiles", List.copyOf(tiles.values()));
  }

  private static void describe(Tile tile, Node node, String tileset, Dialect dialect) {
    dialect.withProperties(
        node.put("type", tile.type(), "").put("probability", tile.probability(), 1f),
        tile.properties());
    for (int frame = 0; frame < tile.frameCount(); frame++) {
      node.add(
          "animation",
          new Node().put("tileid", tile.frameTile(frame)).put("duration", tile.frameMillis(frame)));
    }
    if (tile.shapeCount() > 0 && !dialect.loses(Feature.TILE_SHAPES, true, tileset)) {
      Node group = new Node().put("type", "objectgroup").put("draworder", "index");
      float scale = dialect.out().scale();
      IntStream.range(0, tile.shapeCount())
          .forEach(i -> group.add("objects", ObjectTree.of(tile.shape(i), scale, scale, dialect)));
      node.put("objectgroup", group);
    }
  }
}
