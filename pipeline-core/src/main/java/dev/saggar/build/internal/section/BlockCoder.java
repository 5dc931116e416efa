package dev.saggar.build.internal.section;

import dev.saggar.pack.internal.CellLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.List;

/** Writes cells of ETC2 blocks. */
final class BlockCoder implements CellCoder {
  /** A higher level takes twice as long, to save a fiftieth. */
  private static final int LEVEL = 5;

  private final LongBuffer page;

  /** For a block: one of colour, after one of alpha if it has any. */
  private final int words;

  BlockCoder(ByteBuffer page, boolean hasAlpha) {
    this.page = page.slice().order(ByteOrder.BIG_ENDIAN).asLongBuffer();
    words = hasAlpha ? 2 : 1;
  }

  @Override
  public int mostNovelty() {
    return 4000;
  }

  @Override
  public int mostArea() {
    return 1 << 15;
  }

  @Override
  public int novelty(Cell cell) {
    long[] blocks = read(cell);
    int above = words * cell.width();
    int novel = 0;
    for (int i = above + words - 1; i < blocks.length; i += words) {
      novel += blocks[i] != blocks[i - words] && blocks[i] != blocks[i - above] ? 1 : 0;
    }
    return novel;
  }

  /** The cell's words, after a row of zeros. */
  private long[] read(Cell cell) {
    int length = words * cell.width();
    long[] blocks = new long[length * (cell.height() + 1)];
    for (int y = 0; y < cell.height(); y++) {
      page.get(words * (cell.start() + y * cell.stride()), blocks, (y + 1) * length, length);
    }
    return blocks;
  }

  @Override
  public ByteBuffer chunk(List<Cell> cells) {
    Streams out = new Streams();
    for (Cell cell : cells) {
      out.cell(cell, 0);
      long[] blocks = read(cell);
      int above = words * cell.width();
      int next = out.grow(CellLayout.CODES, cell.area());
      byte[] codes = out.array(CellLayout.CODES);
      for (int y = 0, at = above; y < cell.height(); y++) {
        for (int x = 0; x < cell.width(); x++, at++) {
          int code = 0;
          if (words == 2) {
            code = alpha(blocks[at], blocks[at - 2], blocks[at - above], out) << 2;
            at++;
          }
          codes[next++] =
              (byte)
                  (code | colour(blocks[at], blocks[at - words], blocks[at - above], x == 0, out));
        }
      }
    }
    return out.compress(LEVEL);
  }

  private static int alpha(long block, long left, long above, Streams out) {
    if (block == left || block == above) {
      return block == left ? CellLayout.FROM_LEFT : CellLayout.FROM_ABOVE;
    }
    out.put(CellLayout.ALPHA_HEADS, (int) (block >> 48), 2);
    out.put(CellLayout.ALPHA_BITS, (int) (block >> 24), 3);
    out.put(CellLayout.ALPHA_BITS, (int) block, 3);
    return CellLayout.FROM_STREAMS;
  }

  /** At the start of a row, {@code left} is the end of the one before. */
  private static int colour(long block, long left, long above, boolean startsRow, Streams out) {
    if (block == left || block == above) {
      return block == left ? CellLayout.FROM_LEFT : CellLayout.FROM_ABOVE;
    } else if (CellLayout.isPlane(block)) {
      int origin = CellLayout.origin(block);
      corner(origin, CellLayout.guess(startsRow ? 0 : left, above), out);
      corner(CellLayout.right(block), origin, out);
      corner(CellLayout.below(block), origin, out);
      return CellLayout.FROM_STEPS;
    }
    out.put(CellLayout.COLOUR_HEADS, (int) (block >> 32), 4);
    out.put(CellLayout.COLOUR_BITS, (int) block, 4);
    return CellLayout.FROM_STREAMS;
  }

  private static void corner(int corner, int from, Streams out) {
    int green = (corner >> 8 & 127) - (from >> 8 & 127);
    int red = (corner >> 16) - (from >> 16) - green / 2;
    int blue = (corner & 63) - (from & 63) - green / 2;
    boolean fits = ((red + 4 | blue + 4) >>> 3 | (green + 2) >>> 2) == 0;
    int small = fits ? (red + 4) << 5 | (green + 2) << 3 | blue + 4 : CellLayout.ESCAPE;
    out.put(CellLayout.SMALL_STEPS, small, 1);
    if (small == CellLayout.ESCAPE) {
      out.put(CellLayout.LARGE_STEPS, green << 16 | (red & 0xff) << 8 | (blue & 0xff), 3);
    }
  }
}
