package dev.saggar.importers.tiled;

import dev.saggar.pack.Cells;
import dev.saggar.pipeline.content.LayerContent;
import dev.saggar.pipeline.content.Rect;
import java.util.ArrayList;
import java.util.List;

/** Reads the tile layers of one map. */
final class CellReader {
  /** For all layers together; a small file can declare, or inflate to, any number. */
  private static final int MAX_CELLS = 100_000_000;

  /** Keeps the sums of positions and sizes within an int. */
  private static final int MAX_POSITION = 1 << 28;

  private final Node map;
  private final MapTilesets tilesets;
  private long cellsLeft = MAX_CELLS;

  CellReader(Node map, MapTilesets tilesets) {
    this.map = map;
    this.tilesets = tilesets;
  }

  LayerContent.Tiles read(Node layer, UnknownTiles unknown) {
    Node data = layer.child("data").orElse(layer);
    CellDecoder decoder = new CellDecoder(data, layer.string("name"));
    List<Node> blocks = data.children("chunk");
    boolean chunked = !blocks.isEmpty();
    if (!chunked && !(map.flag("infinite", false) && CellDecoder.isBlank(data))) {
      blocks = List.of(data);
    }
    List<LayerContent.Patch> patches = new ArrayList<>();
    for (Node block : blocks) {
      Node sized = chunked ? block : layer;
      Rect area =
          new Rect(
              position(layer, "x") + position(block, chunked ? "x" : "startx"),
              position(layer, "y") + position(block, chunked ? "y" : "starty"),
              side(sized, "width", chunked),
              side(sized, "height", chunked));
      reserve(sized, area);
      patches.add(
          resolve(new LayerContent.Patch(area, decoder.decode(block, area)), block, unknown));
    }
    return new LayerContent.Tiles(patches);
  }

  private LayerContent.Patch resolve(LayerContent.Patch patch, Node block, UnknownTiles unknown) {
    int[] cells = patch.cells();
    Rect area = patch.area();
    for (int i = 0; i < cells.length; i++) {
      int cell = cells[i];
      boolean empty = Cells.gid(cell) == 0;
      cells[i] = empty ? Cells.EMPTY : tilesets.resolve(cell);
      if (!empty && cells[i] == Cells.EMPTY) {
        int index = i;
        unknown.add(
            cell,
            block,
            () ->
                "at column "
                    + (area.x() + index % area.width())
                    + ", row "
                    + (area.y() + index / area.width()));
      }
    }
    return patch;
  }

  private void reserve(Node node, Rect area) {
    long count = (long) area.width() * area.height();
    if (count > cellsLeft) {
      throw node.error(
          "tiled-too-large",
          "with these "
              + area.width()
              + " by "
              + area.height()
              + ", the map has more than "
              + MAX_CELLS
              + " cells",
          "split the map, or make it infinite so that its empty parts are left out");
    }
    cellsLeft -= count;
  }

  private int side(Node node, String attribute, boolean required) {
    return (required || node.has(attribute) ? node : map)
        .requiredInteger(attribute, 0, MAX_POSITION);
  }

  private static int position(Node node, String attribute) {
    return node.integer(attribute, 0, -MAX_POSITION, MAX_POSITION);
  }
}
