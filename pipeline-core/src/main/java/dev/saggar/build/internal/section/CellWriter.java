package dev.saggar.build.internal.section;

import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.internal.CellLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Stores a page in the {@link CellLayout}. */
public final class CellWriter {
  private record Weighed(Cell cell, int novelty) {}

  private final CellCoder coder;
  private final List<List<Cell>> chunks = new ArrayList<>();

  private CellWriter(CellCoder coder) {
    this.coder = coder;
  }

  /**
   * Compresses a page of RGBA8 pixels or of ETC2 blocks.
   *
   * @param between the element that all the page has outside the cells
   */
  public static Section compress(
      ByteBuffer page, byte[] between, List<Cell> cells, Workers workers) {
    int element = between.length;
    CellWriter writer =
        new CellWriter(element == 4 ? new PixelCoder(page) : new BlockCoder(page, element == 16));
    writer.plan(cells);
    List<ByteBuffer> parts = new ArrayList<>();
    parts.add(
        ByteBuffer.allocate(CellLayout.HEADER)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(0, element)
            .put(4, between));
    parts.addAll(workers.share(writer.chunks, writer.coder::chunk));
    return Section.ofCells(page, Section.join(parts));
  }

  /** A large cell is cut into strips, each a chunk by itself. */
  private void plan(List<Cell> cells) {
    List<Weighed> small = new ArrayList<>();
    for (Cell cell : cells) {
      if (cell.area() <= coder.mostArea()) {
        small.add(new Weighed(cell, coder.novelty(cell)));
        continue;
      }
      int strips = (cell.area() - 1) / coder.mostArea() + 1;
      int rows =
          Math.max(1, Math.min(coder.mostArea() / cell.width(), (cell.height() - 1) / strips + 1));
      for (int top = 0; top < cell.height(); top += rows) {
        chunks.add(List.of(cell.rows(top, Math.min(rows, cell.height() - top))));
      }
    }
    if (!small.isEmpty()) {
      divide(small);
    }
  }

  /**
   * Cuts before the cell of the lowest rank until each part fits a chunk. So a cell that comes,
   * goes or changes moves no cut but those beside it.
   */
  private void divide(List<Weighed> cells) {
    long area = 0;
    long novelty = 0;
    int cut = cells.size() - 1;
    for (int i = 0; i < cells.size(); i++) {
      Cell cell = cells.get(i).cell();
      // Its record counts too, or a chunk of tiny cells could pass the limit.
      area += cell.area() + 4;
      novelty += cells.get(i).novelty();
      cut = i > 0 && cell.rank() < cells.get(cut).cell().rank() ? i : cut;
    }
    if (cut == 0 || (area <= coder.mostArea() && novelty <= coder.mostNovelty())) {
      chunks.add(cells.stream().map(Weighed::cell).toList());
    } else {
      divide(cells.subList(0, cut));
      divide(cells.subList(cut, cells.size()));
    }
  }
}
