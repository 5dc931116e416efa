package dev.saggar.build.internal.section;

import dev.saggar.pack.internal.CellLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;

/**
 * Writes cells of RGBA8 pixels: with a palette where one holds their colours, as they are where
 * their colours recur, and otherwise as steps from their neighbours.
 */
final class PixelCoder implements CellCoder {
  private static final int LEVEL = 6;

  /** Part of a cell has a palette of its own if that serves this many pixels. */
  private static final int WORTH_A_PALETTE = 2048;

  private static final int RECENT_BITS = 12;

  // About the bits that deflate takes for a pixel that is new, that recurs, and that repeats a
  // neighbour.
  private static final int NEW_BITS = 24;
  private static final int RECURRING_BITS = 8;
  private static final int FLAT_BITS = 1;

  /** About the bits that it takes for a step of each size. */
  private static final byte[] BITS = new byte[256];

  static {
    for (int step = 1; step < BITS.length; step++) {
      BITS[step] = (byte) (35 - Integer.numberOfLeadingZeros(Math.abs((byte) step)));
    }
  }

  private final IntBuffer page;

  PixelCoder(ByteBuffer page) {
    this.page = page.slice().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }

  @Override
  public int mostNovelty() {
    return 48_000;
  }

  @Override
  public int mostArea() {
    return 1 << 19;
  }

  @Override
  public int novelty(Cell cell) {
    int[] row = new int[cell.width()];
    int[] above = new int[cell.width()];
    int novel = 0;
    // Every eighth row is enough to tell.
    for (int y = 1; y < cell.height(); y += 8) {
      page.get(cell.start() + (y - 1) * cell.stride(), above);
      page.get(cell.start() + y * cell.stride(), row);
      for (int x = 1; x < row.length; x++) {
        novel += row[x] != row[x - 1] && row[x] != above[x] ? 8 : 0;
      }
    }
    return novel;
  }

  @Override
  public ByteBuffer chunk(List<Cell> cells) {
    Chunk chunk = new Chunk();
    for (Cell cell : cells) {
      for (int top = 0; top < cell.height(); ) {
        top += chunk.write(cell.rows(top, cell.height() - top));
      }
    }
    return chunk.out.compress(LEVEL);
  }

  private final class Chunk {
    final Streams out = new Streams();
    private final Palette own = new Palette();
    private final Palette running = new Palette();
    private final int[] recent = new int[1 << RECENT_BITS];

    /** Writes a cell's first rows, and returns how many. */
    int write(Cell cell) {
      int start = out.grow(CellLayout.CODES, 0);
      int rows = number(cell);
      if (rows == cell.height() || rows * cell.width() >= WORTH_A_PALETTE) {
        writePalette(cell.rows(0, rows), start);
        return rows;
      }
      out.grow(CellLayout.CODES, -rows * cell.width());
      Cell part = cell.rows(0, Math.min(cell.height(), Math.max(64, (1 << 15) / cell.width())));
      int[] pixels = new int[part.area()];
      for (int y = 0; y < part.height(); y++) {
        page.get(part.start() + y * part.stride(), pixels, y * part.width(), part.width());
      }
      if (recurs(pixels, part.width())) {
        writePlain(part, pixels);
      } else {
        writeSteps(part, pixels);
      }
      return part.height();
    }

    /**
     * Writes codes in a palette of the cell's own, for as many rows as that holds. Returns how
     * many.
     */
    private int number(Cell cell) {
      own.clear();
      int[] row = new int[cell.width()];
      for (int y = 0; y < cell.height(); y++) {
        page.get(cell.start() + y * cell.stride(), row);
        int at = out.grow(CellLayout.CODES, row.length);
        byte[] codes = out.array(CellLayout.CODES);
        int last = ~row[0];
        int code = 0;
        for (int pixel : row) {
          if (pixel != last) {
            last = pixel;
            code = own.number(pixel);
            if (code < 0) {
              out.grow(CellLayout.CODES, -row.length);
              return y;
            }
          }
          codes[at++] = (byte) code;
        }
      }
      return cell.height();
    }

    /**
     * Goes on with the last palette if that has most of the colours, as for the tiles of a set.
     * Otherwise the cell starts its own, in which a recoloured sprite has the codes of its
     * original.
     */
    private void writePalette(Cell cell, int start) {
      byte[] codes = out.array(CellLayout.CODES);
      int end = start + cell.area();
      // The row that did not fit may have brought colours that no code names.
      int used = own.size() < 256 ? own.size() : 1 + highest(codes, start, end);
      int fresh = 0;
      for (int code = 0; code < used; code++) {
        fresh += running.has(own.colour(code)) ? 0 : 1;
      }
      boolean anew = 2 * fresh > used || running.size() + fresh > 256;
      if (anew) {
        running.clear();
      }
      out.cell(cell, anew ? CellLayout.AS_NEW_PALETTE : CellLayout.AS_SAME_PALETTE);
      byte[] renumbered = new byte[256];
      for (int code = 0; code < used; code++) {
        if (!running.has(own.colour(code))) {
          out.put(CellLayout.PALETTE, own.colour(code), 4);
        }
        renumbered[code] = (byte) running.number(own.colour(code));
      }
      for (int at = start; !anew && at < end; at++) {
        codes[at] = renumbered[codes[at] & 0xff];
      }
    }

    private static int highest(byte[] codes, int start, int end) {
      int highest = 0;
      for (int at = start; at < end; at++) {
        highest = Math.max(highest, codes[at] & 0xff);
      }
      return highest;
    }

    /** Whether deflate would find enough of the pixels again to beat small steps. */
    private boolean recurs(int[] pixels, int width) {
      long plain = 0;
      long steps = 0;
      for (int i = width + 1; i < pixels.length; i++) {
        int pixel = pixels[i];
        int slot = (pixel * 0x9E3779B1) >>> (32 - RECENT_BITS);
        boolean flat = pixel == pixels[i - 1] || pixel == pixels[i - width];
        plain += recent[slot] != pixel ? NEW_BITS : flat ? FLAT_BITS : RECURRING_BITS;
        recent[slot] = pixel;
        int step = step(pixel, pixels[i - 1], pixels[i - width], pixels[i - width - 1]);
        if (step != 0) {
          steps +=
              BITS[step & 0xff]
                  + BITS[step >> 8 & 0xff]
                  + BITS[step >> 16 & 0xff]
                  + BITS[step >>> 24];
        }
      }
      return plain < steps;
    }

    private void writePlain(Cell cell, int[] pixels) {
      out.cell(cell, CellLayout.AS_PLAIN);
      int at = out.grow(CellLayout.PLAIN, 4 * pixels.length);
      ByteBuffer.wrap(out.array(CellLayout.PLAIN), at, 4 * pixels.length).asIntBuffer().put(pixels);
    }

    private void writeSteps(Cell cell, int[] pixels) {
      out.cell(cell, CellLayout.AS_STEPS);
      int width = cell.width();
      int at = out.grow(CellLayout.COLOUR_STEPS, 3 * pixels.length);
      int alphaAt = out.grow(CellLayout.ALPHA_STEPS, pixels.length);
      byte[] colours = out.array(CellLayout.COLOUR_STEPS);
      byte[] alphas = out.array(CellLayout.ALPHA_STEPS);
      for (int y = 0, i = 0; y < cell.height(); y++) {
        int left = 0;
        int corner = 0;
        for (int x = 0; x < width; x++, i++) {
          int above = y == 0 ? 0 : pixels[i - width];
          int step = step(pixels[i], left, above, corner);
          colours[at++] = (byte) (step >> 8);
          colours[at++] = (byte) step;
          colours[at++] = (byte) (step >> 16);
          alphas[alphaAt++] = (byte) (step >> 24);
          left = pixels[i];
          corner = above;
        }
      }
    }
  }

  /** With red's and blue's less green's. */
  private static int step(int pixel, int left, int above, int corner) {
    int step = CellLayout.minus(CellLayout.minus(pixel, above), CellLayout.minus(left, corner));
    return CellLayout.minus(step, (step >> 8 & 0xff) * 0x10001);
  }
}
