package dev.saggar.codecs.internal;

import java.util.Arrays;

/**
 * Encodes a block's alpha. A block that holds 0 or 255 is only ever given levels that reach that
 * end, where the decoder clamps them, so each texel's nearest level keeps those two exact.
 */
final class EacSearch {
  /** A multiplier of 1, since an encoder may not use 0, and the table whose code 4 adds nothing. */
  private static final int FLAT = 1 << 4 | 13;

  private static final long ALL_CODES_4 = 0x924924924924L;

  /** The squared error of the last block. */
  int error;

  private final int[] values = new int[17];
  private final int[] levels = new int[8];

  /** Returns the block's bits, and puts what a GPU will make of them in {@code decoded}. */
  long encode(int[] texels, int[] decoded) {
    int min = 255;
    int max = 0;
    for (int i = 0; i < 16; i++) {
      int alpha = texels[i] >>> 24;
      min = Math.min(min, alpha);
      max = Math.max(max, alpha);
    }
    error = 0;
    if (min == max) {
      Arrays.fill(decoded, min);
      return (long) (min << 8 | FLAT) << 48 | ALL_CODES_4;
    }
    int fit = search(texels, min, max);
    return (long) fit << 48 | codes(fit, texels, decoded);
  }

  private int search(int[] texels, int min, int max) {
    // The tables are symmetrical, so a block that is opaque in places is fitted upside down.
    boolean mirrored = max == 255 && min > 0;
    int count = 0;
    for (int i = 0; i < 16; i++) {
      int alpha = texels[i] >>> 24;
      values[count] = mirrored ? 255 - alpha : alpha - min;
      // Those at 0 and 255 cost nothing.
      count += (-alpha & (alpha - 255)) >>> 31;
    }
    EacFits.Ends ends =
        min > 0 && max < 255
            ? EacFits.Ends.NEITHER
            : max - min == 255 ? EacFits.Ends.BOTH : EacFits.Ends.LOWER;
    int fit = EacFits.of(max - min, ends).best(values, count);
    int base = mirrored ? 255 - (fit >> 8) + (fit >> 4 & 15) : Math.min(255, min + (fit >> 8));
    return base << 8 | (fit & 0xFF);
  }

  private long codes(int fit, int[] texels, int[] decoded) {
    int[] at = levels;
    EacFits.levels(fit, 0, 255, at);
    int middle = at[3] + at[4];
    long codes = 0;
    int total = 0;
    for (int i = 0; i < 16; i++) {
      int alpha = texels[i] >>> 24;
      int rank = (middle - 2 * alpha) >>> 31 << 2;
      rank += (at[rank + 1] + at[rank + 2] - 2 * alpha) >>> 31 << 1;
      rank += (at[rank] + at[rank + 1] - 2 * alpha) >>> 31;
      int level = at[rank];
      decoded[i] = level;
      total += (level - alpha) * (level - alpha);
      // The codes of the lower four levels run downwards.
      codes = codes << 3 | (rank ^ ((rank - 4) >>> 30));
    }
    error = total;
    return codes;
  }
}
