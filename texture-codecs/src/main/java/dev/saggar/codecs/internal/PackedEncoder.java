package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;

/** Writes 16-bit pixels, rounded to the nearest level or with ordered dithering. */
final class PackedEncoder implements Encoder.Bands {
  /** Bayer's matrix: in 32nds, how far past a level a value must be to take the next. */
  private static final int[] THRESHOLDS = {
    1, 17, 5, 21, 25, 9, 29, 13, 7, 23, 3, 19, 31, 15, 27, 11
  };

  private static final int HALF = 16;

  private final boolean hasAlpha;
  private final short[] red;
  private final short[] green;
  private final short[] blue;
  private final short[] alpha;

  PackedEncoder(Packed format, boolean dither) {
    hasAlpha = format.alpha() != 0;
    red = levels(format.red(), dither);
    green = levels(format.green(), dither);
    blue = levels(format.blue(), dither);
    alpha = levels(format.alpha(), dither);
  }

  /** A channel's bits, for each place in the matrix and each value. An exact level never moves. */
  private static short[] levels(int mask, boolean dither) {
    short[] levels = new short[THRESHOLDS.length << 8];
    int shift = Integer.numberOfTrailingZeros(mask);
    int max = mask >>> shift;
    for (int level = 0; level < max; level++) {
      int low = (level * 255 + max / 2) / max;
      int high = ((level + 1) * 255 + max / 2) / max;
      for (int place = 0; place < THRESHOLDS.length; place++) {
        int threshold = (dither ? THRESHOLDS[place] : HALF) * (high - low);
        for (int value = low; value <= high; value++) {
          int chosen = (value - low) * 32 > threshold ? level + 1 : level;
          levels[place << 8 | value] = (short) (chosen << shift);
        }
      }
    }
    return levels;
  }

  @Override
  public void encode(Pixels source, int top, int rows, ByteBuffer target) {
    int[] row = new int[source.width()];
    short[] words = new short[row.length];
    ShortBuffer out = target.asShortBuffer();
    for (int y = top; y < top + rows; y++) {
      source.read(0, y, row.length, row, 0);
      encodeRow(row, y, words);
      out.put(words);
    }
  }

  /**
   * All channels share a threshold, so colour that is not above alpha cannot be rounded past it.
   */
  private void encodeRow(int[] row, int y, short[] words) {
    for (int x = 0; x < row.length; x++) {
      int pixel = hasAlpha ? Rgba.clampedToAlpha(row[x]) : row[x];
      int place = (y & 3) << 10 | (x & 3) << 8;
      words[x] =
          (short)
              (red[place | (pixel & 0xFF)]
                  | green[place | ((pixel >> 8) & 0xFF)]
                  | blue[place | ((pixel >> 16) & 0xFF)]
                  | alpha[place | pixel >>> 24]);
    }
  }
}
