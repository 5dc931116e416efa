package dev.saggar.codecs.internal;

/**
 * ETC2's individual and differential modes, where each half of a block has shades of one colour.
 */
final class EtcHalves {
  /** A base of zero, from which every texel goes down. */
  static final long BLACK = 0xFFFFFFFFL;

  private static final int[] LEFT = {0, 1, 2, 3, 4, 5, 6, 7};
  private static final int[] RIGHT = {8, 9, 10, 11, 12, 13, 14, 15};
  private static final int[] TOP = {0, 1, 4, 5, 8, 9, 12, 13};
  private static final int[] BOTTOM = {2, 3, 6, 7, 10, 11, 14, 15};
  private static final int DARKEST_CODE = 3;

  private final EtcTexels block;
  private final EtcHalf left;
  private final EtcHalf right;
  private final EtcHalf top;
  private final EtcHalf bottom;
  private EtcHalf first;
  private EtcHalf second;

  /** Five in the differential mode, and four in the individual. */
  private int bits;

  EtcHalves(EtcTexels block) {
    this.block = block;
    left = new EtcHalf(block);
    right = new EtcHalf(block);
    top = new EtcHalf(block);
    bottom = new EtcHalf(block);
    first = left;
    second = right;
  }

  /** Returns the error. */
  int search() {
    int beside = shape(left, LEFT) + shape(right, RIGHT);
    boolean flip = shape(top, TOP) + shape(bottom, BOTTOM) < beside;
    first = flip ? top : left;
    second = flip ? bottom : right;
    bits = 5;
    first.round(bits);
    second.round(bits);
    if (first.group.count == 0) {
      first.base = second.base;
    } else if (second.group.count == 0) {
      second.base = first.base;
    } else if (!isNear(first.base, second.base)) {
      reconcile();
    }
    return first.settle(bits) + second.settle(bits);
  }

  private int shape(EtcHalf half, int[] texels) {
    half.group.selectHalf(block, texels);
    return half.shape();
  }

  /** The bases are too far apart for a difference: moves one, or gives both fewer bits. */
  private void reconcile() {
    long one = first.base;
    long other = second.base;
    long excess =
        other
            - Lanes.of(
                near(Lanes.red(one), Lanes.red(other)),
                near(Lanes.green(one), Lanes.green(other)),
                near(Lanes.blue(one), Lanes.blue(other)));
    int secondMoved = first.cost;
    int firstMoved = second.cost;
    first.force(one + excess, 5);
    second.force(other - excess, 5);
    firstMoved += first.cost;
    secondMoved += second.cost;
    first.round(4);
    second.round(4);
    if (first.cost + second.cost < Math.min(firstMoved, secondMoved)) {
      bits = 4;
    } else {
      first.force(firstMoved < secondMoved ? one + excess : one, 5);
      second.force(firstMoved < secondMoved ? other : other - excess, 5);
    }
  }

  private static int near(int from, int to) {
    return Math.max(from - 4, Math.min(from + 3, to));
  }

  private static boolean isNear(long from, long to) {
    return Lanes.fits(to + 4 * Lanes.ONES - from, 3);
  }

  /** Improves on what {@link #search} found, and returns the error. */
  int polish(int rounds) {
    EtcFit one = first.fit;
    EtcFit other = second.fit;
    for (int i = 0; i < rounds && 4 * one.error > other.error && one.refit(bits); i++) {
      if (!take(one, isNear(one.nextFirst, other.first))) {
        break;
      }
    }
    for (int i = 0; i < rounds && 4 * other.error > one.error && other.refit(bits); i++) {
      if (!take(other, isNear(one.first, other.nextFirst))) {
        break;
      }
    }
    return one.error + other.error;
  }

  private boolean take(EtcFit fit, boolean near) {
    return (near || bits == 4)
        && fit.consider(EtcFit.Mode.HALF, fit.nextFirst, fit.nextFirst, fit.nextTable, bits);
  }

  /** As {@link #polish}, by trial. */
  int wander() {
    EtcFit one = first.fit;
    EtcFit other = second.fit;
    for (long step : Lanes.STEPS) {
      if (bits == 4 || isNear(one.first + step, other.first)) {
        one.step(bits, step, false);
      }
      if (bits == 4 || isNear(one.first, other.first + step)) {
        other.step(bits, step, false);
      }
    }
    return one.error + other.error;
  }

  long bits() {
    EtcFit one = first.fit;
    EtcFit other = second.fit;
    long bases =
        bits == 4
            ? one.first << 4 | other.first
            : one.first << 3 | ((other.first + 32 * Lanes.ONES - one.first) & (7 * Lanes.ONES));
    long header = (long) Lanes.red(bases) << 56 | (long) Lanes.green(bases) << 48;
    header |= (long) Lanes.blue(bases) << 40 | (long) one.table << 37 | (long) other.table << 34;
    header |= (bits == 5 ? 1L << Etc.MODE_BIT : 0) | (first == top ? 1L << Etc.FLIP_BIT : 0);
    return header | block.withClearCodes(one.codes | other.codes, DARKEST_CODE);
  }
}
