package dev.saggar.codecs.internal;

/**
 * ETC2's T and H modes, where any texel may take either of two colours. In T the first colour has
 * one shade and the second three; in H both have two.
 */
final class EtcPairs {
  private static final int BITS = 4;

  /** The index of the distance that is nearest to each number. */
  private static final int[] NEAREST_DISTANCE = new int[Etc.DISTANCES[7] + 1];

  static {
    int index = 0;
    for (int i = 0; i < NEAREST_DISTANCE.length; i++) {
      if (index < 7 && 2 * i > Etc.DISTANCES[index] + Etc.DISTANCES[index + 1]) {
        index++;
      }
      NEAREST_DISTANCE[i] = index;
    }
  }

  private final int[] darkest = new int[2];
  private final int[] lightest = new int[2];

  private EtcColours block = new EtcColours();
  private boolean modeH;
  private long first;
  private long second;
  private int distance;
  private int codes;
  private int error;

  /** Returns the error. */
  int search(EtcColours colours) {
    block = colours;
    error = Integer.MAX_VALUE;
    start(split());
    refit(modeH, codes);
    return error;
  }

  /**
   * Shares the colours between two that are far apart.
   *
   * @return a 0 or a 1 for each colour, as codes
   */
  private int split() {
    long mean = EtcColours.mean(block.sum, 0, block.weight, 8);
    int one = farthest(mean, Lanes.brightness(mean));
    int other = farthest(block.aims[one], block.lights[one]);
    int groups = 0;
    for (int i = 0; i < block.count; i++) {
      int toOne = gap(i, block.aims[one], block.lights[one]);
      int toOther = gap(i, block.aims[other], block.lights[other]);
      groups |= (toOther < toOne ? 1 : 0) << (2 * i);
    }
    return groups;
  }

  private int farthest(long from, int light) {
    int best = 0;
    for (int i = 0; i < block.count; i++) {
      best = Math.max(best, gap(i, from, light) << 4 | i);
    }
    return best & 15;
  }

  /** A distance that overlooks most of a difference in brightness, which shades can cover. */
  private int gap(int index, long colour, int light) {
    int lighter = block.lights[index] - light;
    return 48 * Lanes.distance(block.aims[index], colour) - 15 * lighter * lighter;
  }

  /** Tries H, and T both ways round, with each group's shades shared out by brightness. */
  private void start(int groups) {
    darkest[0] = darkest[1] = Integer.MAX_VALUE / 4;
    lightest[0] = lightest[1] = 0;
    for (int i = 0; i < block.count; i++) {
      int group = (groups >> (2 * i)) & 1;
      darkest[group] = Math.min(darkest[group], block.lights[i]);
      lightest[group] = Math.max(lightest[group], block.lights[i]);
    }
    int asH = 0;
    int firstAlone = 0;
    int secondAlone = 0;
    for (int i = 0; i < block.count; i++) {
      int group = (groups >> (2 * i)) & 1;
      int range = lightest[group] - darkest[group];
      int above = 2 * block.lights[i] - lightest[group] - darkest[group];
      int shade = 2 * above > range ? 1 : 2 * above < -range ? 3 : 2;
      asH |= (2 * group + (above < 0 ? 1 : 0)) << (2 * i);
      firstAlone |= (shade * group) << (2 * i);
      secondAlone |= (shade * (1 - group)) << (2 * i);
    }
    refit(false, firstAlone);
    refit(false, secondAlone);
    refit(true, asH);
  }

  /** Tries the colours and distance that suit a choice of codes, by least squares. */
  private void refit(boolean asH, int chosen) {
    block.gather(chosen);
    long[] sums = block.codeSums;
    int[] weights = block.codeWeights;
    int firstWeight = asH ? weights[0] + weights[1] : weights[0];
    long firstSum = asH ? sums[0] + sums[1] : sums[0];
    int secondWeight = block.weight - firstWeight;
    long secondSum = block.sum - firstSum;
    int up = asH ? 2 : 1;
    int firstLean = asH ? weights[0] - weights[1] : 0;
    int secondLean = weights[up] - weights[3];

    // The distance is spread over leverage. Both are scaled by the groups' weights, not divided.
    int n1 = Math.max(1, firstWeight);
    int n2 = Math.max(1, secondWeight);
    int spread = Lanes.brightness(sums[up]) - Lanes.brightness(sums[3]);
    spread = (spread * n2 - secondLean * Lanes.brightness(secondSum)) * n1;
    int leverage = ((weights[up] + weights[3]) * n2 - secondLean * secondLean) * n1;
    if (asH) {
      int own = Lanes.brightness(sums[0]) - Lanes.brightness(sums[1]);
      spread += (own * n1 - firstLean * Lanes.brightness(firstSum)) * n2;
      leverage += (firstWeight * n1 - firstLean * firstLean) * n2;
    }
    int wanted = leverage == 0 ? 0 : Math.max(0, spread / (3 * leverage));
    int index = NEAREST_DISTANCE[Math.min(wanted, NEAREST_DISTANCE.length - 1)];
    int step = Etc.DISTANCES[index];
    consider(
        asH,
        EtcColours.mean(firstSum, step * firstLean, firstWeight, BITS),
        EtcColours.mean(secondSum, step * secondLean, secondWeight, BITS),
        index);
  }

  /** Tries the neighbours of what {@link #search} found, and returns the error. */
  int polish() {
    for (long step : Lanes.STEPS) {
      if (Lanes.fits(first + step, BITS)) {
        consider(modeH, first + step, second, distance);
      }
      if (Lanes.fits(second + step, BITS)) {
        consider(modeH, first, second + step, distance);
      }
    }
    int index = distance;
    if (index > 0) {
      consider(modeH, first, second, index - 1);
    }
    if (index + 1 < Etc.DISTANCES.length) {
      consider(modeH, first, second, index + 1);
    }
    return error;
  }

  private void consider(boolean asH, long newFirst, long newSecond, int index) {
    // H keeps the lowest bit of its distance in the order of its colours, and equal ones mean 1.
    if (asH && newFirst == newSecond && (index & 1) == 0) {
      return;
    }
    long one = Lanes.widen(newFirst, BITS);
    long other = Lanes.widen(newSecond, BITS);
    int step = Etc.DISTANCES[index];
    long lighter = Lanes.lighter(other, step);
    long darker = Lanes.darker(other, step);
    int newError =
        asH
            ? block.error(Lanes.lighter(one, step), Lanes.darker(one, step), lighter, darker, error)
            : block.error(one, lighter, other, darker, error);
    if (newError < error) {
      error = newError;
      modeH = asH;
      first = newFirst;
      second = newSecond;
      distance = index;
      codes = block.codes;
    }
  }

  long bits() {
    return modeH ? bitsH() : bitsT();
  }

  private long bitsT() {
    long one = nibbles(first);
    long header = (one >> 10) << 59 | (one & 0x3FF) << 48 | nibbles(second) << 36;
    header |= (long) (distance >> 1) << 34 | (long) (distance & 1) << 32;
    long lowest = Lanes.darker(Lanes.widen(second, BITS), Etc.DISTANCES[distance]);
    boolean firstIsDarkest = Lanes.brightness(Lanes.widen(first, BITS)) < Lanes.brightness(lowest);
    return EtcModes.asT(header) | block.indexBits(codes, firstIsDarkest ? 0 : 3);
  }

  private long bitsH() {
    boolean swap = (nibbles(first) >= nibbles(second)) != ((distance & 1) == 1);
    long one = nibbles(swap ? second : first);
    long other = nibbles(swap ? first : second);
    long header = (one >> 5) << 56 | ((one >> 3) & 3) << 51 | (one & 7) << 47 | other << 35;
    header |= (long) (distance >> 2) << 34 | (long) ((distance >> 1) & 1) << 32;
    long indexes =
        block.indexBits(codes, Lanes.brightness(first) < Lanes.brightness(second) ? 1 : 3);
    return EtcModes.asH(header) | (swap ? indexes ^ 0xFFFF0000L : indexes);
  }

  private static long nibbles(long colour) {
    return (long) Lanes.red(colour) << 8 | (long) Lanes.green(colour) << 4 | Lanes.blue(colour);
  }
}
