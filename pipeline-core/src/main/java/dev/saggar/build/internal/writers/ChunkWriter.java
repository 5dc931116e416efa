package dev.saggar.build.internal.writers;

import dev.saggar.pack.Cells;
import dev.saggar.pack.internal.ChunkLayout;
import dev.saggar.pack.internal.MapLayout;
import dev.saggar.pipeline.BlockOutput;
import dev.saggar.pipeline.content.LayerContent;
import dev.saggar.pipeline.content.Rect;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes a tile layer's cells in chunks, leaving the empty ones out. */
final class ChunkWriter {
  private final SortedMap<Long, int[]> chunks = new TreeMap<>();
  private Rect bounds = new Rect(0, 0, 0, 0);

  private ChunkWriter() {}

  /** An infinite layer's bounds are those of its chunks, as in Tiled. */
  static void put(List<LayerContent.Patch> patches, boolean infinite, int layer, BlockOutput out) {
    ChunkWriter writer = new ChunkWriter();
    for (LayerContent.Patch patch : patches) {
      writer.add(patch, infinite);
    }
    out.putInt(layer + MapLayout.LAYER_X, writer.bounds.x());
    out.putInt(layer + MapLayout.LAYER_Y, writer.bounds.y());
    out.putInt(layer + MapLayout.LAYER_WIDTH, writer.bounds.width());
    out.putInt(layer + MapLayout.LAYER_HEIGHT, writer.bounds.height());
    out.addRows(
        MapLayout.LAYER_CHUNKS,
        layer,
        writer.chunks.entrySet(),
        (chunk, at) -> {
          out.putLong(at + ChunkLayout.KEY, chunk.getKey());
          putCells(chunk.getValue(), at, out);
        });
  }

  private void add(LayerContent.Patch patch, boolean infinite) {
    Rect area = patch.area();
    if (!infinite) {
      include(area);
    }
    int[] chunk = null;
    long chunkKey = 0;
    for (int i = 0; i < patch.cells().length; i++) {
      int cell = patch.cells()[i];
      if (Cells.gid(cell) != 0) {
        int x = area.x() + i % area.width();
        int y = area.y() + i / area.width();
        if (chunk == null || ChunkLayout.key(x, y) != chunkKey) {
          chunkKey = ChunkLayout.key(x, y);
          chunk = chunks.computeIfAbsent(chunkKey, key -> new int[ChunkLayout.AREA]);
          if (infinite) {
            include(
                new Rect(
                    x & -ChunkLayout.SIDE,
                    y & -ChunkLayout.SIDE,
                    ChunkLayout.SIDE,
                    ChunkLayout.SIDE));
          }
        }
        chunk[ChunkLayout.slot(x, y)] = cell;
      }
    }
  }

  private void include(Rect area) {
    if (bounds.isEmpty()) {
      bounds = area;
      return;
    }
    int left = Math.min(bounds.x(), area.x());
    int top = Math.min(bounds.y(), area.y());
    int right = Math.max(bounds.x() + bounds.width(), area.x() + area.width());
    int bottom = Math.max(bounds.y() + bounds.height(), area.y() + area.height());
    bounds = new Rect(left, top, right - left, bottom - top);
  }

  private static void putCells(int[] cells, int at, BlockOutput out) {
    int lowest = Integer.MAX_VALUE;
    int highest = 0;
    for (int cell : cells) {
      if (cell != Cells.EMPTY) {
        lowest = Math.min(lowest, Cells.gid(cell));
        highest = Math.max(highest, Cells.gid(cell));
      }
    }
    int base = lowest - 1;
    boolean narrow = highest - base <= ChunkLayout.NARROW_RANGE;
    out.putInt(at + ChunkLayout.BASE, narrow ? base : ChunkLayout.WIDE);
    int first = out.addRows(ChunkLayout.CELLS, at, narrow ? cells.length : 2 * cells.length);
    for (int i = 0; i < cells.length; i++) {
      if (narrow) {
        out.putShort(first + i * Short.BYTES, ChunkLayout.narrow(cells[i], base));
      } else {
        out.putInt(first + i * Integer.BYTES, cells[i]);
      }
    }
  }
}
