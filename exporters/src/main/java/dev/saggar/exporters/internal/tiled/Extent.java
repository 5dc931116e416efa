package dev.saggar.exporters.internal.tiled;

import dev.saggar.pack.Layer;
import dev.saggar.pack.TileMap;
import dev.saggar.pipeline.content.Point;
import dev.saggar.pipeline.content.Rect;

/**
 * The cells that a map is written with. Engines read no infinite maps, so one gets the size of its
 * content.
 */
final class Extent {
  private Extent() {}

  /** An infinite map is moved by an even number of cells, which keeps its staggering. */
  static Rect of(TileMap map) {
    long left = 0;
    long top = 0;
    long right = map.width();
    long bottom = map.height();
    for (int i = 0; i < map.layerCount(); i++) {
      Layer layer = map.layer(i);
      if (layer.chunkCount() > 0 && !holdsValues(map, layer)) {
        left = Math.min(left, layer.x() & ~1);
        top = Math.min(top, layer.y() & ~1);
        right = Math.max(right, (long) layer.x() + layer.width());
        bottom = Math.max(bottom, (long) layer.y() + layer.height());
      }
    }
    return new Rect(
        (int) left,
        (int) top,
        (int) Math.min(Integer.MAX_VALUE, right - left),
        (int) Math.min(Integer.MAX_VALUE, bottom - top));
  }

  /**
   * Whether its cells are numbers in a grid of their own, as those of LDtk's IntGrid are, and no
   * tiles.
   */
  static boolean holdsValues(TileMap map, Layer layer) {
    return map.type().equals("LDtk")
        && layer.kind() == Layer.Kind.TILES
        && layer.properties().find("__values") != null;
  }

  /** The cells of an area, row by row. */
  static int[] cells(Layer layer, Rect area) {
    int[] cells = new int[area.width() * area.height()];
    int[] row = new int[area.width()];
    for (int y = 0; y < area.height(); y++) {
      layer.cells(area.x(), area.y() + y, row, row.length);
      System.arraycopy(row, 0, cells, y * row.length, row.length);
    }
    return cells;
  }

  /** How far the points of objects move when the cell at an extent's corner becomes the first. */
  static Point shift(TileMap map, Rect extent) {
    float across = map.tileWidth();
    float down = map.tileHeight();
    if (map.orientation() == TileMap.Orientation.ISOMETRIC) {
      across = down;
    } else if (isStaggered(map) && map.staggersColumns()) {
      across = (across + map.hexSideLength()) / 2;
    } else if (isStaggered(map)) {
      down = (down + map.hexSideLength()) / 2;
    }
    return new Point(-extent.x() * across, -extent.y() * down);
  }

  static boolean isStaggered(TileMap map) {
    return map.orientation() == TileMap.Orientation.STAGGERED
        || map.orientation() == TileMap.Orientation.HEXAGONAL;
  }
}
