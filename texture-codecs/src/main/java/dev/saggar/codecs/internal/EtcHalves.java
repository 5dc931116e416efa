package dev.saggar.codecs.internal;

/**
 * ETC2's individual and differential modes, where each half of a block has shades of one colour.
 */
final class EtcHalves {
  /** A base of zero, from which every texel goes down. */
  static final long BLACK = 0xFFFFFFFFL;

  private static final int LEFT = 0x00FF;
  private static final int TOP = 0x3333;

  private final EtcHalf left = new EtcHalf();
  private final EtcHalf right = new EtcHalf();
  private final EtcHalf top = new EtcHalf();
  private final EtcHalf bottom = new EtcHalf();

  private EtcHalf first = left;
  private EtcHalf second = right;

  /** Five in the differential mode, and four in the individual. */
  private int bits;

  /** Returns the error. */
  int search(EtcColours block) {
    int beside = left.shape(block, LEFT) + right.shape(block, ~LEFT);
    boolean flip = top.shape(block, TOP) + bottom.shape(block, ~TOP) < beside;
    first = flip ? top : left;
    second = flip ? bottom : right;
    bits = 5;
    first.fit(bits);
    second.fit(bits);
    if (first.colours.count == 0) {
      first.base = second.base;
    } else if (second.colours.count == 0) {
      second.base = first.base;
    } else if (!isNear(first.base, second.base)) {
      reconcile();
    }
    return first.error + second.error;
  }

  /** The bases are too far apart for a difference: moves one, or gives both fewer bits. */
  private void reconcile() {
    long firstBase = first.base;
    int firstTable = first.table;
    long near =
        Lanes.of(
            near(Lanes.red(firstBase), Lanes.red(second.base)),
            near(Lanes.green(firstBase), Lanes.green(second.base)),
            near(Lanes.blue(firstBase), Lanes.blue(second.base)));
    int secondTable = second.table;
    second.force(near, secondTable, 5);
    int moved = first.error + second.error;
    first.fit(4);
    second.fit(4);
    if (first.error + second.error < moved) {
      bits = 4;
    } else {
      first.force(firstBase, firstTable, 5);
      second.force(near, secondTable, 5);
    }
  }

  private static int near(int from, int to) {
    return Math.max(from - 4, Math.min(from + 3, to));
  }

  private static boolean isNear(long from, long to) {
    return Lanes.fits(to + 4 * Lanes.ONES - from, 3);
  }

  /** Tries the neighbours of what {@link #search} found, and returns the error. */
  int polish() {
    polish(first);
    polish(second);
    return first.error + second.error;
  }

  private void polish(EtcHalf half) {
    for (long step : Lanes.STEPS) {
      long base = half.base + step;
      boolean near = half == first ? isNear(base, second.base) : isNear(first.base, base);
      if (Lanes.fits(base, bits) && (near || bits == 4)) {
        half.consider(base, half.table, bits);
      }
    }
    int table = half.table;
    if (table > 0) {
      half.consider(half.base, table - 1, bits);
    }
    if (table + 1 < Etc.MODIFIERS.length) {
      half.consider(half.base, table + 1, bits);
    }
  }

  long bits() {
    long bases =
        bits == 4
            ? first.base << 4 | second.base
            : first.base << 3 | ((second.base + 32 * Lanes.ONES - first.base) & (7 * Lanes.ONES));
    long header = (long) Lanes.red(bases) << 56 | (long) Lanes.green(bases) << 48;
    header |= (long) Lanes.blue(bases) << 40 | (long) first.table << 37 | (long) second.table << 34;
    header |= (bits == 5 ? 1L << Etc.MODE_BIT : 0) | (first == top ? 1L << Etc.FLIP_BIT : 0);
    return header | first.indexBits() | second.indexBits();
  }
}
