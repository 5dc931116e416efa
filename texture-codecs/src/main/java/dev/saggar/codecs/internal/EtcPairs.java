package dev.saggar.codecs.internal;

import dev.saggar.codecs.internal.EtcFit.Mode;

/**
 * ETC2's T and H modes, where any texel may take either of two colours. In T the first colour has
 * one shade and the second three; in H both have two.
 */
final class EtcPairs {
  private static final int BITS = 4;

  /**
   * In a split, the sixteenths of a difference in brightness that shades are trusted to make up.
   */
  private static final int BY_HUE = 15;

  /** Errors above these are worth trying both modes, and a second split. */
  private static final int HARD = 2000;

  private static final int HARDER = 3000;

  /** About what rounding to four bits adds to each texel's cost. */
  private static final int ROUNDING = 50;

  /** One colour of the two, and its best bases. */
  private static final class Side {
    final int[] texels = new int[16];
    final EtcGroup group = new EtcGroup();

    /** For each lane of the H mode: the least cost, above two bits of its stair. */
    final int[] asH = new int[4];

    /** With one shade: the same. */
    int alone;

    /** With three: the least cost, above two bits of its lane and two of its stair. */
    int asT;

    void fit(int window) {
      EtcShades three = EtcShades.T[window];
      EtcShades two = EtcShades.H[window];
      int shift = two.shift;
      int total = Lanes.brightness(group.sum);
      int squares = group.lightSquares();
      group.climb((2 * group.meanLight() + group.darkest + group.lightest) >> 2, BITS);
      alone = asT = asH[0] = asH[1] = asH[2] = asH[3] = Integer.MAX_VALUE;
      for (int stair = 0; stair < 4; stair++) {
        long wide = Lanes.widen(group.stairs[stair], BITS);
        int light = Lanes.brightness(wide);
        int hue = group.hueCost(wide);
        alone =
            Math.min(
                alone, (hue + squares + light * (group.count * light - 2 * total)) << 2 | stair);
        int least = EtcShades.least(three.costs(group, light));
        asT = Math.min(asT, (hue + (least >> 2 << shift)) << 4 | (least & 3) << 2 | stair);
        long costs = two.costs(group, light);
        for (int lane = 0; lane < 4; lane++, costs >>>= 16) {
          asH[lane] = Math.min(asH[lane], (hue + (((int) costs & 0xFFFF) << shift)) << 2 | stair);
        }
      }
    }

    long base(int ranked) {
      return group.stairs[ranked & 3];
    }
  }

  private final EtcTexels block;
  private final EtcGroup all;
  private final EtcFit fit;
  private final Side one = new Side();
  private final Side other = new Side();
  private final int[] along = new int[16];

  /** The texels on one side of the split that was last tried, as bits. */
  private int tried;

  EtcPairs(EtcTexels block, EtcGroup all) {
    this.block = block;
    this.all = all;
    fit = new EtcFit(block, all);
  }

  /**
   * Returns the error, which is the largest int where there is no hope of beating {@code limit}.
   */
  int search(int limit) {
    fit.clear();
    tried = 0;
    tryParts(split(BY_HUE), limit);
    if (Math.min(fit.error, limit) > HARDER) {
      tryParts(split(0), Math.min(fit.error, limit));
    }
    if (fit.error > HARD && fit.error < limit + limit / 2) {
      // As the texels chose for themselves.
      tryParts(fit.codes >>> 16 | (fit.mode == Mode.T ? fit.codes & 0xFFFF : 0), limit);
    }
    return fit.error;
  }

  /** Cuts the texels in two, across the line from their mean to the farthest. Returns one part. */
  private int split(int trust) {
    long mean = all.meanColour();
    int light = Lanes.brightness(mean);
    int count = all.count;
    int[] members = all.members;
    long[] aims = block.aims;
    int farthest = 0;
    for (int k = 0; k < count; k++) {
      int lighter = all.lights[k] - light;
      int gap = 48 * Lanes.distance(aims[members[k]], mean) - trust * lighter * lighter;
      farthest = Math.max(farthest, gap << 4 | members[k]);
    }
    long far = aims[farthest & 15];
    int lighter = trust * (Lanes.brightness(far) - light);
    int red = 48 * (Lanes.red(far) - Lanes.red(mean)) - lighter;
    int green = 48 * (Lanes.green(far) - Lanes.green(mean)) - lighter;
    int blue = 48 * (Lanes.blue(far) - Lanes.blue(mean)) - lighter;
    int min = Integer.MAX_VALUE;
    int max = Integer.MIN_VALUE;
    for (int k = 0; k < count; k++) {
      long aim = aims[members[k]];
      int place = red * Lanes.red(aim) + green * Lanes.green(aim) + blue * Lanes.blue(aim);
      along[k] = place;
      min = Math.min(min, place);
      max = Math.max(max, place);
    }
    int middle =
        (min + max + red * Lanes.red(mean) + green * Lanes.green(mean) + blue * Lanes.blue(mean))
            / 3;
    int part = 0;
    for (int k = 0; k < count; k++) {
      part |= (middle - along[k]) >>> 31 << members[k];
    }
    return part;
  }

  private void tryParts(int part, int limit) {
    int rest = block.visible & ~part;
    if (part == 0 || rest == 0 || part == tried || rest == tried) {
      return;
    }
    tried = part;
    int taken = 0;
    for (int k = 0; k < all.count; k++) {
      int i = all.members[k];
      one.texels[taken] = i;
      other.texels[k - taken] = i;
      taken += part >> i & 1;
    }
    one.group.select(block, one.texels, taken);
    other.group.select(block, other.texels, all.count - taken);
    int hues =
        3 * block.squares
            - all.lightSquares()
            + one.group.leastHueCost()
            + other.group.leastHueCost();
    if (hues + ROUNDING * all.count <= 3 * limit) {
      tryModes(limit > HARD);
    }
  }

  private void tryModes(boolean both) {
    int range =
        Math.max(
            one.group.lightest - one.group.darkest, other.group.lightest - other.group.darkest);
    int window = range < 90 ? 0 : range < 130 ? 1 : range < 190 ? 2 : range < 260 ? 3 : 4;
    one.fit(window);
    other.fit(window);
    boolean oneAlone = (one.alone >> 2) + (other.asT >> 4) <= (other.alone >> 2) + (one.asT >> 4);
    Side single = oneAlone ? one : other;
    Side triple = oneAlone ? other : one;
    int leastH = Integer.MAX_VALUE;
    for (int lane = 0; lane < 4; lane++) {
      leastH = Math.min(leastH, ((one.asH[lane] >> 2) + (other.asH[lane] >> 2)) << 2 | lane);
    }
    boolean asT = (single.alone >> 2) + (triple.asT >> 4) <= leastH >> 2;
    if (both || asT) {
      fit.consider(
          Mode.T,
          single.base(single.alone),
          triple.base(triple.asT),
          window + (triple.asT >> 2 & 3),
          BITS);
    }
    if (both || !asT) {
      int lane = leastH & 3;
      fit.consider(
          Mode.H, one.base(one.asH[lane]), other.base(other.asH[lane]), window + lane, BITS);
    }
  }

  /** Improves on what {@link #search} found, and returns the error. */
  int polish(int rounds) {
    for (int i = 0; i < rounds && fit.refit(BITS); i++) {
      if (!fit.consider(fit.mode, fit.nextFirst, fit.nextSecond, fit.nextTable, BITS)) {
        break;
      }
    }
    return fit.error;
  }

  /** As {@link #polish}, by trial. */
  int wander() {
    for (long step : Lanes.STEPS) {
      fit.step(BITS, step, false);
      fit.step(BITS, step, true);
    }
    return fit.error;
  }

  long bits() {
    return fit.mode == Mode.H
        ? bitsH(fit.first, fit.second, fit.table)
        : bitsT(fit.first, fit.second, fit.table);
  }

  private long bitsT(long first, long second, int distance) {
    long colour = nibbles(first);
    long header = (colour >> 10) << 59 | (colour & 0x3FF) << 48 | nibbles(second) << 36;
    header |= (long) (distance >> 1) << 34 | (long) (distance & 1) << 32;
    long lowest = Lanes.darker(Lanes.widen(second, BITS), Etc.DISTANCES[distance]);
    boolean firstIsDarkest = Lanes.brightness(Lanes.widen(first, BITS)) < Lanes.brightness(lowest);
    return EtcModes.asT(header) | block.withClearCodes(fit.codes, firstIsDarkest ? 0 : 3);
  }

  private long bitsH(long first, long second, int distance) {
    boolean swap = (nibbles(first) >= nibbles(second)) != ((distance & 1) == 1);
    long upper = nibbles(swap ? second : first);
    long lower = nibbles(swap ? first : second);
    long header = (upper >> 5) << 56 | ((upper >> 3) & 3) << 51 | (upper & 7) << 47 | lower << 35;
    header |= (long) (distance >> 2) << 34 | (long) ((distance >> 1) & 1) << 32;
    long indexes =
        block.withClearCodes(fit.codes, Lanes.brightness(first) < Lanes.brightness(second) ? 1 : 3);
    return EtcModes.asH(header) | (swap ? indexes ^ 0xFFFF0000L : indexes);
  }

  private static long nibbles(long colour) {
    return (long) Lanes.red(colour) << 8 | (long) Lanes.green(colour) << 4 | Lanes.blue(colour);
  }
}
