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

  /** Returns the error of the least-squares plane, giving up at {@code limit}. */
  int search(EtcColours block, int limit) {
    // Clear texels count as the mean, so that they do not tilt the plane.
    long mean = EtcColours.mean(block.sum, 0, block.weight, 8);
    long sum = block.sum + mean * (16 - block.weight);
    long byColumn = 24 * mean;
    long byRow = 24 * mean;
    for (int i = 0; i < block.count; i++) {
      int places = block.places[i];
      long aim = block.aims[i] - mean;
      byColumn += aim * (Integer.bitCount(places & 0xF0F0) + 2 * Integer.bitCount(places & 0xFF00));
      byRow += aim * (Integer.bitCount(places & 0xAAAA) + 2 * Integer.bitCount(places & 0xCCCC));
    }
    fit(0, Lanes.red(sum), Lanes.red(byColumn), Lanes.red(byRow));
    fit(1, Lanes.green(sum), Lanes.green(byColumn), Lanes.green(byRow));
    fit(2, Lanes.blue(sum), Lanes.blue(byColumn), Lanes.blue(byRow));
    int error = 0;
    for (int i = 0; i < block.count && error < limit; i++) {
      for (int rest = block.places[i]; rest != 0; rest &= rest - 1) {
        int place = Integer.bitCount(~rest & (rest - 1));
        int x = place >> 2;
        int y = place & 3;
        error += block.error(i, Lanes.of(at(0, x, y), at(1, x, y), at(2, x, y)));
      }
    }
    return error;
  }

  /** Takes the sums of a channel's values, and of the values times their column and row. */
  private void fit(int channel, int sum, int byColumn, int byRow) {
    // In 80ths.
    int across = 4 * byColumn - 6 * sum;
    int down = 4 * byRow - 6 * sum;
    int corner = 5 * sum - 3 * (across + down) / 2;
    int bits = BITS[channel];
    origin[channel] = level(corner, bits);
    right[channel] = level(corner + 4 * across, bits);
    below[channel] = level(corner + 4 * down, bits);
    int start = Bits.widen(origin[channel], bits, 8);
    starts[channel] = 4 * start + 2;
    acrosses[channel] = Bits.widen(right[channel], bits, 8) - start;
    downs[channel] = Bits.widen(below[channel], bits, 8) - start;
  }

  private static int level(int eightieths, int bits) {
    int max = (1 << bits) - 1;
    return Math.max(0, Math.min(max, (eightieths * max + 40 * 255) / (80 * 255)));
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
