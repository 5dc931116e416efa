package dev.saggar.pack.internal;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/** Reads cells of ETC2 blocks. */
final class BlockRows implements CellSection.Rows {
  private final LongBuffer page;

  /** For a block: one of colour, after one of alpha if it has any. */
  private final int words;

  /** Before a row is read, it holds the one above. */
  private long[] row = new long[0];

  private long alpha;
  private long colour;

  BlockRows(ByteBuffer page, boolean hasAlpha) {
    this.page = page.duplicate().order(ByteOrder.BIG_ENDIAN).asLongBuffer();
    words = hasAlpha ? 2 : 1;
  }

  @Override
  public boolean start(Chunk chunk, int mode, int width, int count) {
    row = row.length < words * width ? new long[words * width] : row;
    Arrays.fill(row, 0, words * width, 0);
    alpha = 0;
    colour = 0;
    return mode == 0 && count <= chunk.left(CellLayout.CODES);
  }

  @Override
  public void read(Chunk chunk, int width, int at) {
    int codes = chunk.next[CellLayout.CODES];
    for (int x = 0, word = 0; x < width; x++, word++) {
      int code = chunk.data[codes + x];
      if (words == 2) {
        if (code >> 2 == CellLayout.FROM_ABOVE) {
          alpha = row[word];
        } else if (code >> 2 != CellLayout.FROM_LEFT) {
          long head = chunk.take(CellLayout.ALPHA_HEADS, 2);
          alpha =
              (head << 24 | chunk.take(CellLayout.ALPHA_BITS, 3)) << 24
                  | chunk.take(CellLayout.ALPHA_BITS, 3);
        }
        row[word++] = alpha;
      }
      if ((code & 3) == CellLayout.FROM_ABOVE) {
        colour = row[word];
      } else if ((code & 3) == CellLayout.FROM_STREAMS) {
        long head = chunk.take(CellLayout.COLOUR_HEADS, 4);
        colour = head << 32 | (chunk.take(CellLayout.COLOUR_BITS, 4) & 0xffffffffL);
      } else if ((code & 3) == CellLayout.FROM_STEPS) {
        int origin = corner(chunk, CellLayout.guess(x == 0 ? 0 : colour, row[word]));
        int right = corner(chunk, origin);
        colour = CellLayout.plane(origin, right, corner(chunk, origin));
      }
      row[word] = colour;
    }
    chunk.next[CellLayout.CODES] = codes + width;
    ((Buffer) page).position(words * at);
    page.put(row, 0, words * width);
  }

  /** Green has a bit more than red and blue, whose steps are on top of half of its own. */
  private static int corner(Chunk chunk, int from) {
    int small = chunk.take(CellLayout.SMALL_STEPS, 1);
    int red = (small >> 5) - 4;
    int green = (small >> 3 & 3) - 2;
    int blue = (small & 7) - 4;
    if (small == CellLayout.ESCAPE) {
      green = (byte) chunk.take(CellLayout.LARGE_STEPS, 1);
      red = chunk.take(CellLayout.LARGE_STEPS, 1);
      blue = chunk.take(CellLayout.LARGE_STEPS, 1);
    }
    return ((from >> 16) + red + green / 2 & 63) << 16
        | ((from >> 8) + green & 127) << 8
        | (from + blue + green / 2 & 63);
  }
}
