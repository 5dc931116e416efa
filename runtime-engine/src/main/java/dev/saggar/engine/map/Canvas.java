package dev.saggar.engine.map;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.pack.Layer;
import dev.saggar.pack.TileMap;

/** The rectangle that tmxrasterizer draws. */
final class Canvas {
  private Canvas() {}

  static Bounds of(TileMap map, MapGrid grid, LayerView[] layers) {
    Area cells =
        map.isInfinite() ? usedChunks(map) : new Area().set(0, 0, map.width(), map.height());
    Area pixels = grid.outline(cells);
    Area margins = new Area().set(0, 0, 0, 0);
    for (LayerView layer : layers) {
      if (layer.content != null) {
        margins.include(layer.offsetX, layer.offsetY);
      }
    }
    return new Bounds()
        .set(
            (float) (Math.floor(pixels.left) + Math.floor(margins.left)),
            (float) (Math.floor(pixels.top) + Math.floor(margins.top)),
            (float) (Math.ceil(pixels.right) + Math.ceil(margins.right)),
            (float) (Math.ceil(pixels.bottom) + Math.ceil(margins.bottom)));
  }

  /** Tiled's chunks are the same squares as the pack's. */
  private static Area usedChunks(TileMap map) {
    Area used = new Area().clear();
    for (int i = 0; i < map.layerCount(); i++) {
      Layer layer = map.layer(i);
      for (int chunk = 0; chunk < layer.chunkCount(); chunk++) {
        double x = layer.chunkX(chunk);
        double y = layer.chunkY(chunk);
        used.include(x, y);
        used.include(x + Layer.CHUNK_SIDE, y + Layer.CHUNK_SIDE);
      }
    }
    return used.left > used.right ? used.set(0, 0, 1, 1) : used;
  }
}
