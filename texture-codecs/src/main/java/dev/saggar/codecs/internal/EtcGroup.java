package dev.saggar.codecs.internal;

/**
 * Some visible texels of an ETC2 block that are to be shades of one base colour.
 *
 * <p>A shade moves all three channels alike. So, but for clamping, a group's error is one sum over
 * hues, which needs only the group's total, and one over brightnesses, which {@link EtcShades}
 * looks up. A <em>cost</em> is three times that error, less the texels' own hues, which no choice
 * changes.
 */
final class EtcGroup {
  /** For each number of texels, 2 to the 16th over it. */
  private static final int[] SHARES = new int[17];

  static {
    for (int i = 1; i < SHARES.length; i++) {
      SHARES[i] = ((1 << 16) + i / 2) / i;
    }
  }

  final int[] members = new int[16];
  final int[] lights = new int[16];
  int count;

  /** Of the aims. */
  long sum;

  int darkest;
  int lightest;

  /** After {@link #climb}: bases of rising brightness, each the nearest in hue at its own. */
  final long[] stairs = new long[4];

  // The sum's hue, as the differences between its channels.
  private int redGreen;
  private int greenBlue;

  /** Whether the members are those of a whole half. */
  private boolean whole;

  /** Takes the visible ones among the first so many of some texels. */
  void select(EtcTexels block, int[] texels, int length) {
    int[] ownMembers = members;
    int[] ownLights = lights;
    int[] allLights = block.lights;
    long[] aims = block.aims;
    int visible = block.visible;
    int found = 0;
    long total = 0;
    int min = Integer.MAX_VALUE;
    int max = 0;
    for (int k = 0; k < length; k++) {
      int i = texels[k];
      int light = allLights[i];
      int shows = visible >> i & 1;
      ownMembers[found] = i;
      ownLights[found] = light;
      found += shows;
      total += aims[i];
      // The light of a texel that does not show is zero.
      min = Math.min(min, light | (shows - 1) >>> 1);
      max = Math.max(max, light);
    }
    describe(found, total, Math.min(min, max), max);
  }

  /**
   * As {@link #select}, for eight texels of a block that is all visible, which are the same each
   * time.
   */
  void selectHalf(EtcTexels block, int[] texels) {
    if (block.visible != 0xFFFF) {
      select(block, texels, 8);
      whole = false;
      return;
    } else if (!whole) {
      System.arraycopy(texels, 0, members, 0, 8);
      whole = true;
    }
    int[] from = block.lights;
    long[] aims = block.aims;
    int min = Integer.MAX_VALUE;
    int max = 0;
    long total = 0;
    // A half is four pairs of neighbours.
    for (int k = 0; k < 8; k += 2) {
      int i = texels[k];
      int one = from[i];
      int other = from[i + 1];
      lights[k] = one;
      lights[k + 1] = other;
      total += aims[i] + aims[i + 1];
      min = Math.min(min, Math.min(one, other));
      max = Math.max(max, Math.max(one, other));
    }
    describe(8, total, min, max);
  }

  private void describe(int found, long total, int min, int max) {
    count = found;
    sum = total;
    darkest = min;
    lightest = max;
    redGreen = Lanes.red(total) - Lanes.green(total);
    greenBlue = Lanes.green(total) - Lanes.blue(total);
  }

  /** A total's share for each texel. */
  private int mean(int total) {
    return (int) (((long) total * SHARES[count] + (1 << 15)) >> 16);
  }

  long meanColour() {
    return Lanes.of(mean(Lanes.red(sum)), mean(Lanes.green(sum)), mean(Lanes.blue(sum)));
  }

  int lightSquares() {
    int squares = 0;
    for (int i = 0; i < count; i++) {
      squares += lights[i] * lights[i];
    }
    return squares;
  }

  int meanLight() {
    return mean(Lanes.brightness(sum));
  }

  /** The hues' part of the cost, if the base could have any hue. */
  int leastHueCost() {
    int redBlue = redGreen + greenBlue;
    return -mean(redGreen * redGreen + greenBlue * greenBlue + redBlue * redBlue);
  }

  /** The hues' part of the cost, for a base of bytes. */
  int hueCost(long base) {
    int first = Lanes.red(base) - Lanes.green(base);
    int second = Lanes.green(base) - Lanes.blue(base);
    int third = first + second;
    return first * (count * first - 2 * redGreen)
        + second * (count * second - 2 * greenBlue)
        + third * (count * third - 2 * (redGreen + greenBlue));
  }

  /** Finds the {@link #stairs} of so many bits a channel that lie around a brightness. */
  void climb(int light, int bits) {
    int max = (1 << bits) - 1;
    // In 65,536ths of a level.
    int offset = (light << 8) / 3 - ((Lanes.brightness(sum) * SHARES[count]) >> 8) / 3;
    int red = level(Lanes.red(sum), offset, max);
    int green = level(Lanes.green(sum), offset, max);
    int blue = level(Lanes.blue(sum), offset, max);
    long floor = Lanes.of(red >> 16, green >> 16, blue >> 16);
    // The channel that was rounded down the most goes up first.
    int r = (red & 0xFFFF) << 8;
    int g = (green & 0xFFFF) << 8 | 20;
    int b = (blue & 0xFFFF) << 8 | 40;
    stairs[0] = floor;
    stairs[1] = floor + (1L << (Math.max(r, Math.max(g, b)) & 63));
    stairs[2] = floor + Lanes.ONES - (1L << (Math.min(r, Math.min(g, b)) & 63));
    stairs[3] = floor + Lanes.ONES;
  }

  /** Short of the last level, so that there is one to go up to. */
  private int level(int total, int offset, int max) {
    int scaled = (((total * SHARES[count]) >> 8) + offset) * max;
    return Math.max(0, Math.min((max << 16) - 1, scaled + (scaled >> 8)));
  }
}
