package dev.saggar.codecs.internal;

import java.util.Arrays;

/**
 * Encodes a block's alpha. A block that holds 0 or 255 is only ever given levels that reach that
 * end, where the decoder clamps them, so each texel's nearest level keeps those two exact.
 */
final class EacSearch {
  /** The table whose code 4 adds nothing. */
  private static final int FINE_TABLE = 13;

  private static final long ALL_CODES_4 = 0x924924924924L;
  private static final int MAX_MULTIPLIER = 15;

  /** For each table and multiplier, and each offset from -256 up, how far the nearest level is. */
  private static final byte[] GAPS = gaps();

  /** The distinct values between 0 and 255, and how many texels have each. */
  private final int[] values = new int[16];

  private final int[] weights = new int[16];
  private final int[] levels = new int[8];
  private int count;
  private int min;
  private int max;

  private int bestError;
  private int bestTable;
  private int bestMultiplier;
  private int bestBase;

  private static byte[] gaps() {
    byte[] gaps = new byte[256 << 9];
    for (int row = 0; row < 256; row++) {
      int[] steps = Etc.ALPHA_STEPS[row >> 4];
      int multiplier = row & 15;
      int rank = 0;
      for (int offset = -256; offset < 256; offset++) {
        int gap = Math.abs(offset - ranked(steps, rank) * multiplier);
        if (rank < 7 && Math.abs(offset - ranked(steps, rank + 1) * multiplier) <= gap) {
          gap = Math.abs(offset - ranked(steps, ++rank) * multiplier);
        }
        gaps[(row << 9) + offset + 256] = (byte) Math.min(gap, Byte.MAX_VALUE);
      }
    }
    return gaps;
  }

  /** A table's steps in rising order. */
  private static int ranked(int[] steps, int rank) {
    return rank < 4 ? ~steps[3 - rank] : steps[rank - 4];
  }

  /** Returns the block's bits, and puts what a GPU will make of them in {@code decoded}. */
  long encode(int[] texels, int[] decoded) {
    load(texels);
    if (min == max) {
      // The specification does not let an encoder use a multiplier of 0.
      Arrays.fill(decoded, min);
      return header(min, 1, FINE_TABLE) | ALL_CODES_4;
    }
    // This start reaches both ends, so there is always an answer.
    bestError = Integer.MAX_VALUE;
    consider(0, MAX_MULTIPLIER, 128);
    for (int table = 0; table < 16 && bestError > 0; table++) {
      int up = Etc.ALPHA_STEPS[table][3];
      int tight = Math.max(1, (max - min) / (2 * up + 1));
      for (int multiplier = tight; multiplier <= tight + 1; multiplier++) {
        int fromMin = min + (up + 1) * multiplier;
        int fromMax = max - up * multiplier;
        consider(table, multiplier, fromMin);
        consider(table, multiplier, fromMax);
        consider(table, multiplier, (fromMin + fromMax) >> 1);
      }
    }
    for (int step = 4; step > 0 && bestError > 0; step >>= 1) {
      int base = bestBase;
      consider(bestTable, bestMultiplier, base - step);
      consider(bestTable, bestMultiplier, base + step);
    }
    return header(bestBase, bestMultiplier, bestTable) | codes(texels, decoded);
  }

  private void load(int[] texels) {
    int lowest = 255;
    int highest = 0;
    count = 0;
    for (int texel : texels) {
      int value = texel >>> 24;
      lowest = Math.min(lowest, value);
      highest = Math.max(highest, value);
      if (value != 0 && value != 255) {
        int at = 0;
        while (at < count && values[at] != value) {
          at++;
        }
        if (at == count) {
          values[count] = value;
          weights[count++] = 0;
        }
        weights[at]++;
      }
    }
    min = lowest;
    max = highest;
  }

  private void consider(int table, int multiplier, int base) {
    int up = Etc.ALPHA_STEPS[table][3] * multiplier;
    boolean reachesClear = base - up - multiplier <= 0;
    boolean reachesOpaque = base + up >= 255;
    if ((min == 0 && !reachesClear) || (max == 255 && !reachesOpaque)) {
      return;
    }
    if (base < 0 || base > 255 || multiplier > MAX_MULTIPLIER) {
      return;
    }
    int row = ((table << 4 | multiplier) << 9) + 256 - base;
    int floor = reachesClear ? 0 : -255;
    int ceiling = reachesOpaque ? 255 : 510;
    int error = 0;
    for (int i = 0; i < count && error < bestError; i++) {
      int value = values[i];
      int gap = Math.min(GAPS[row + value], Math.min(value - floor, ceiling - value));
      error += gap * gap * weights[i];
    }
    if (error < bestError) {
      bestError = error;
      bestTable = table;
      bestMultiplier = multiplier;
      bestBase = base;
    }
  }

  private long codes(int[] texels, int[] decoded) {
    for (int rank = 0; rank < 8; rank++) {
      levels[rank] =
          Rgba.clamp(bestBase + ranked(Etc.ALPHA_STEPS[bestTable], rank) * bestMultiplier);
    }
    long codes = 0;
    for (int i = 0; i < 16; i++) {
      int twice = 2 * (texels[i] >>> 24);
      int rank = twice > levels[3] + levels[4] ? 4 : 0;
      rank += twice > levels[rank + 1] + levels[rank + 2] ? 2 : 0;
      rank += twice > levels[rank] + levels[rank + 1] ? 1 : 0;
      decoded[i] = levels[rank];
      codes = codes << 3 | (rank < 4 ? 3 - rank : rank);
    }
    return codes;
  }

  private static long header(int base, int multiplier, int table) {
    return (long) (base << 8 | multiplier << 4 | table) << 48;
  }
}
