package dev.saggar.pack.internal;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/** Reads cells of RGBA8 pixels, each of which is held as 0xAABBGGRR. */
final class PixelRows implements CellSection.Rows {
  private final IntBuffer page;
  private final int[] palette = new int[256];
  private int colours;
  private int mode;

  /** Before a row is read, it holds the one above. */
  private int[] row = new int[0];

  PixelRows(ByteBuffer page) {
    this.page = page.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }

  @Override
  public boolean start(Chunk chunk, int newMode, int width, int count) {
    mode = newMode;
    row = row.length < width ? new int[width] : row;
    Arrays.fill(row, 0, width, 0);
    colours = mode == CellLayout.AS_NEW_PALETTE ? 0 : colours;
    return switch (mode) {
      case CellLayout.AS_PLAIN -> count <= chunk.left(CellLayout.PLAIN) / 4;
      case CellLayout.AS_STEPS -> count <= chunk.left(CellLayout.ALPHA_STEPS);
      case CellLayout.AS_NEW_PALETTE, CellLayout.AS_SAME_PALETTE ->
          count <= chunk.left(CellLayout.CODES);
      default -> false;
    };
  }

  @Override
  public void read(Chunk chunk, int width, int at) {
    if (mode == CellLayout.AS_PLAIN) {
      readPlain(chunk, width);
    } else if (mode == CellLayout.AS_STEPS) {
      readSteps(chunk, width);
    } else {
      readCodes(chunk, width);
    }
    ((Buffer) page).position(at);
    page.put(row, 0, width);
  }

  private void readPlain(Chunk chunk, int width) {
    byte[] data = chunk.data;
    int at = chunk.next[CellLayout.PLAIN];
    for (int x = 0; x < width; x++, at += 4) {
      row[x] =
          data[at] << 24
              | (data[at + 1] & 0xff) << 16
              | (data[at + 2] & 0xff) << 8
              | (data[at + 3] & 0xff);
    }
    chunk.next[CellLayout.PLAIN] = at;
  }

  /** A step changes the difference from the pixel above. Red's and blue's are on top of green's. */
  private void readSteps(Chunk chunk, int width) {
    byte[] data = chunk.data;
    int at = chunk.next[CellLayout.COLOUR_STEPS];
    int alphas = chunk.next[CellLayout.ALPHA_STEPS];
    int difference = 0;
    for (int x = 0; x < width; x++, at += 3) {
      int green = data[at];
      int step =
          data[alphas + x] << 24
              | ((data[at + 2] + green) & 0xff) << 16
              | (green & 0xff) << 8
              | ((data[at + 1] + green) & 0xff);
      difference = CellLayout.plus(difference, step);
      row[x] = CellLayout.plus(row[x], difference);
    }
    chunk.next[CellLayout.COLOUR_STEPS] = at;
    chunk.next[CellLayout.ALPHA_STEPS] = alphas + width;
  }

  /** The code after the palette's last brings the next colour. */
  private void readCodes(Chunk chunk, int width) {
    byte[] data = chunk.data;
    int at = chunk.next[CellLayout.CODES];
    for (int x = 0; x < width; x++) {
      int code = data[at + x] & 0xff;
      if (code == colours) {
        palette[colours++] = chunk.take(CellLayout.PALETTE, 4);
      }
      row[x] = palette[code];
    }
    chunk.next[CellLayout.CODES] = at + width;
  }
}
