package dev.saggar.codecs.internal;

import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * The best four colours that have been tried for a group of texels: two bases, or one twice, and a
 * shade of a base for each code.
 */
final class EtcFit {
  /** How a mode makes its colours. */
  enum Mode {
    /** Four shades of the first base. */
    HALF(4, table -> shades(Etc.MODIFIERS[table][0], Etc.MODIFIERS[table][1])),
    /** The first base, and three shades of the second. */
    T(1, table -> new int[] {0, Etc.DISTANCES[table], 0, -Etc.DISTANCES[table]}),
    /** Two shades of each. */
    H(
        2,
        table ->
            new int[] {
              Etc.DISTANCES[table],
              -Etc.DISTANCES[table],
              Etc.DISTANCES[table],
              -Etc.DISTANCES[table]
            });

    private final int firstCodes;

    /** For each table, what each code adds to its base. */
    @SuppressWarnings("ImmutableEnumChecker") // Never written.
    private final int[][] offsets = new int[TABLES][];

    Mode(int firstCodes, IntFunction<int[]> offsetsOf) {
      this.firstCodes = firstCodes;
      Arrays.setAll(offsets, offsetsOf);
    }

    private static int[] shades(int small, int large) {
      return new int[] {small, large, -small, -large};
    }
  }

  private static final int TABLES = 8;

  Mode mode = Mode.HALF;
  long first;
  long second;
  int table;
  int error;

  /** As they stand in the lower half of a block. */
  int codes;

  // What refit proposes.
  long nextFirst;
  long nextSecond;
  int nextTable;

  private final EtcTexels block;
  private final EtcGroup group;
  private long[] palette = new long[4];
  private long[] trial = new long[4];

  /** For each code, the sum of the colours that took it, and their number, channel by channel. */
  private final long[] sums = new long[4];

  private final long[] counts = new long[4];
  private long moved;

  EtcFit(EtcTexels block, EtcGroup group) {
    this.block = block;
    this.group = group;
  }

  void clear() {
    error = Integer.MAX_VALUE;
  }

  /** Takes some colours if their true error is the least so far, and returns whether it did. */
  boolean consider(Mode newMode, long newFirst, long newSecond, int newTable, int bits) {
    // H keeps the lowest bit of its distance in the order of its colours, and equal ones mean 1.
    if (newMode == Mode.H && newFirst == newSecond && (newTable & 1) == 0) {
      return false;
    }
    long one = Lanes.widen(newFirst, bits);
    long other = Lanes.widen(newSecond, bits);
    int[] offsets = newMode.offsets[newTable];
    long[] colours = trial;
    for (int code = 0; code < 4; code++) {
      long base = code < newMode.firstCodes ? one : other;
      int offset = offsets[code];
      colours[code] = offset < 0 ? Lanes.darker(base, -offset) : Lanes.lighter(base, offset);
    }
    int newError = block.error(group, colours);
    if (newError >= error) {
      return false;
    }
    error = newError;
    codes = block.codes;
    mode = newMode;
    first = newFirst;
    second = newSecond;
    table = newTable;
    trial = palette;
    palette = colours;
    return true;
  }

  /**
   * Proposes bases and a table that suit the texels' codes better, and returns whether it found
   * any. With the codes fixed each channel stands alone, so this sees what {@link EtcGroup} cannot:
   * a shade that stops at 0, at 255 or at a texel's alpha.
   */
  boolean refit(int bits) {
    gather();
    int least = Integer.MAX_VALUE;
    // Clamping only ever makes a wider table fit.
    for (int wider = table; wider <= table + 1 && wider < TABLES; wider++) {
      int[] offsets = mode.offsets[wider];
      int cost = move(first, bits, offsets, 0, mode.firstCodes);
      long movedFirst = moved;
      cost += mode == Mode.HALF ? 0 : move(second, bits, offsets, mode.firstCodes, 4);
      if (cost < least) {
        least = cost;
        nextFirst = movedFirst;
        nextSecond = moved;
        nextTable = wider;
      }
    }
    return nextFirst != first || nextSecond != second || nextTable != table;
  }

  /**
   * Tries one step of a base. That is slow, but finds what only a change of codes makes possible.
   */
  void step(int bits, long step, boolean ofSecond) {
    long movedFirst = ofSecond ? first : first + step;
    long movedSecond = ofSecond || mode == Mode.HALF ? second + step : second;
    if (Lanes.fits(movedFirst, bits) && Lanes.fits(movedSecond, bits)) {
      consider(mode, movedFirst, movedSecond, table, bits);
    }
  }

  private void gather() {
    sums[0] = sums[1] = sums[2] = sums[3] = 0;
    counts[0] = counts[1] = counts[2] = counts[3] = 0;
    for (int k = 0; k < group.count; k++) {
      int i = group.members[k];
      int code = (codes >> i & 1) | (codes >> (i + 15) & 2);
      // A channel that its alpha holds down pulls neither way.
      long free = ~Lanes.reaching(palette[code], block.alphas[i] + 1);
      sums[code] += block.colours[i] & free;
      counts[code] += Lanes.ONES & free;
    }
  }

  /**
   * Tries a step either way in each channel of a base, which serves some of the codes.
   *
   * @return the error, less a part that no base changes
   */
  private int move(long base, int bits, int[] offsets, int from, int to) {
    long found = 0;
    int total = 0;
    int max = (1 << bits) - 1;
    for (int shift = 0; shift < 60; shift += 20) {
      int level = (int) (base >> shift) & max;
      int down = Math.max(0, level - 1);
      int up = Math.min(max, level + 1);
      int lower = down << (8 - bits) | down >> (2 * bits - 8);
      int same = level << (8 - bits) | level >> (2 * bits - 8);
      int higher = up << (8 - bits) | up >> (2 * bits - 8);
      int lowerCost = 0;
      int sameCost = 0;
      int higherCost = 0;
      for (int code = from; code < to; code++) {
        int twice = 2 * ((int) (sums[code] >> shift) & Lanes.MASK);
        int count = (int) (counts[code] >> shift) & Lanes.MASK;
        int value = Math.max(0, Math.min(255, lower + offsets[code]));
        lowerCost += value * (count * value - twice);
        value = Math.max(0, Math.min(255, same + offsets[code]));
        sameCost += value * (count * value - twice);
        value = Math.max(0, Math.min(255, higher + offsets[code]));
        higherCost += value * (count * value - twice);
      }
      int least = Math.min(sameCost, Math.min(lowerCost, higherCost));
      total += least;
      found |= (long) (least == sameCost ? level : least == lowerCost ? down : up) << shift;
    }
    moved = found;
    return total;
  }
}
