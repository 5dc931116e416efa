package dev.saggar.codecs.internal;

/** ETC2's planar mode: a gradient through the colours at three corners. */
final class EtcPlane {
  private static final int[] BITS = {6, 7, 6};

  /** For each channel, in its own number of bits. */
  private final int[] origin = new int[3];

  private final int[] right = new int[3];
  private final int[] below = new int[3];

  /** In bytes: four times the origin plus two, and the slopes. */
  private final int[] starts = new int[3];

  private final int[] acrosses = new int[3];
  private final int[] downs = new int[3];

  // The sum of the texels, and of each times its column and its row.
  private long sum;
  private long byColumn;
  private long byRow;

  /** Returns the error that the least-squares plane would have if its corners were not rounded. */
  int bound(EtcTexels block, EtcGroup all) {
    long[] aims = block.aims;
    sum = all.sum;
    byColumn = 0;
    byRow = 0;
    for (int column = 0, i = 0; column < 4; column++, i += 4) {
      long lower = aims[i + 2] + aims[i + 3];
      byColumn += column * (aims[i] + aims[i + 1] + lower);
      byRow += aims[i + 1] + aims[i + 3] + 2 * lower;
    }
    int squares = block.squares;
    if (all.count < 16) {
      // Clear texels count as the mean, so that they do not tilt the plane.
      long mean = all.meanColour();
      int clear = ~block.visible;
      sum += mean * (16 - all.count);
      byColumn += mean * (Integer.bitCount(clear & 0xF0F0) + 2 * Integer.bitCount(clear & 0xFF00));
      byRow += mean * (Integer.bitCount(clear & 0xAAAA) + 2 * Integer.bitCount(clear & 0xCCCC));
      squares += (16 - all.count) * Lanes.dot(mean, Lanes.reversed(mean));
    }
    int explained =
        explained(Lanes.red(sum), Lanes.red(byColumn), Lanes.red(byRow))
            + explained(Lanes.green(sum), Lanes.green(byColumn), Lanes.green(byRow))
            + explained(Lanes.blue(sum), Lanes.blue(byColumn), Lanes.blue(byRow));
    return squares - explained / 80;
  }

  /**
   * Rounds the plane of the last {@link #bound}, and returns its error.
   *
   * @param grey whether to drop slight slopes of hue, which a compressed pack then need not store
   */
  int search(EtcTexels block, EtcGroup all, boolean grey) {
    fit(1, Lanes.green(sum), Lanes.green(byColumn), Lanes.green(byRow), false);
    fit(0, Lanes.red(sum), Lanes.red(byColumn), Lanes.red(byRow), grey);
    fit(2, Lanes.blue(sum), Lanes.blue(byColumn), Lanes.blue(byRow), grey);
    int error = 0;
    for (int k = 0; k < all.count; k++) {
      int i = all.members[k];
      int x = i >> 2;
      int y = i & 3;
      error += block.error(i, Lanes.of(at(0, x, y), at(1, x, y), at(2, x, y)));
    }
    return error;
  }

  /** Eighty times the part of a channel's squares that the best plane accounts for. */
  private static int explained(int sum, int byColumn, int byRow) {
    int across = 2 * byColumn - 3 * sum;
    int down = 2 * byRow - 3 * sum;
    return 5 * sum * sum + across * across + down * down;
  }

  /** Takes the sums of a channel's values, and of the values times their column and row. */
  private void fit(int channel, int total, int timesColumn, int timesRow, boolean grey) {
    // In 80ths, from one texel to the next.
    int across = 4 * timesColumn - 6 * total;
    int down = 4 * timesRow - 6 * total;
    int bits = BITS[channel];
    int max = (1 << bits) - 1;
    if (grey) {
      int toRight = slope(across, max, (right[1] - origin[1]) / 2);
      int toBelow = slope(down, max, (below[1] - origin[1]) / 2);
      // The origin comes last, so that the mean is kept whatever became of the slopes.
      int corner = level(5 * total - 30 * 255 * (toRight + toBelow) / max, max);
      origin[channel] = corner;
      right[channel] = Math.max(0, Math.min(max, corner + toRight));
      below[channel] = Math.max(0, Math.min(max, corner + toBelow));
    } else {
      int corner = 5 * total - 3 * (across + down) / 2;
      origin[channel] = level(corner, max);
      right[channel] = level(corner + 4 * across, max);
      // The two far corners weigh on the same texels, so one makes up for the other's rounding.
      int excess = 80 * Bits.widen(right[channel], bits, 8) - corner - 4 * across;
      below[channel] =
          level(corner + 4 * down - Math.max(-160, Math.min(160, excess)) * 9 / 14, max);
    }
    int start = Bits.widen(origin[channel], bits, 8);
    starts[channel] = 4 * start + 2;
    acrosses[channel] = Bits.widen(right[channel], bits, 8) - start;
    downs[channel] = Bits.widen(below[channel], bits, 8) - start;
  }

  private static int level(int eightieths, int max) {
    return Math.max(0, Math.min(max, (eightieths * max + 40 * 255) / (80 * 255)));
  }

  /** In levels from corner to corner: the one that green suggests, if that is within two. */
  private static int slope(int eightieths, int max, int suggested) {
    int fine = (eightieths * max * 13) >> 8;
    return Math.abs(fine - (suggested << 8)) <= 512 ? suggested : (fine + 128) >> 8;
  }

  private int at(int channel, int x, int y) {
    return Rgba.clamp((starts[channel] + x * acrosses[channel] + y * downs[channel]) >> 2);
  }

  long bits() {
    long blue = origin[2];
    long block = (long) origin[0] << 57 | (long) (origin[1] >> 6) << 56;
    block |= (long) (origin[1] & 63) << 49;
    block |= (blue >> 5) << 48 | ((blue >> 3) & 3) << 43 | (blue & 7) << 39;
    block |= (long) (right[0] >> 1) << 34 | (long) (right[0] & 1) << 32;
    block |= (long) right[1] << 25 | (long) right[2] << 19;
    return EtcModes.asPlanar(block | below[0] << 13 | below[1] << 6 | below[2]);
  }
}
