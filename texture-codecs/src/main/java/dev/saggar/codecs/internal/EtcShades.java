package dev.saggar.codecs.internal;

import java.util.function.IntBinaryOperator;

/**
 * How far a texel's brightness is from the nearest shade of a base colour, for four tables of
 * shades at once. That is the inner loop of every search, so it is one look-up.
 *
 * <p>Costs come as four 16-bit lanes, for the tables from {@link #first} on. A lane holds three
 * times a squared error, shifted right by {@link #shift}.
 */
final class EtcShades {
  private static final int WINDOWS = 5;
  private static final int REACH = 3 * 255;

  /** So that a lane holds the sum of sixteen. */
  private static final int MOST = 4095;

  /** Those of a half: two shades either way. */
  static final EtcShades[] HALF =
      of((table, away) -> nearest(away, Etc.MODIFIERS[table][0], Etc.MODIFIERS[table][1]));

  /** Those of the T mode's second colour: itself, and a shade either way. */
  static final EtcShades[] T = of((table, away) -> nearest(away, 0, Etc.DISTANCES[table]));

  /** Those of the H mode: a shade either way. */
  static final EtcShades[] H = of((table, away) -> away - 3 * Etc.DISTANCES[table]);

  final int first;
  final int shift;
  private final long[] costs = new long[2 * REACH + 1];

  private EtcShades(int first, IntBinaryOperator miss) {
    this.first = first;
    shift = first + 2;
    for (int away = 0; away <= REACH; away++) {
      long lanes = 0;
      for (int lane = 0; lane < 4; lane++) {
        int gap = miss.applyAsInt(first + lane, away);
        lanes |= (long) Math.min(MOST, (gap * gap + (1 << shift >> 1)) >> shift) << (16 * lane);
      }
      costs[REACH + away] = lanes;
      costs[REACH - away] = lanes;
    }
  }

  private static EtcShades[] of(IntBinaryOperator miss) {
    EtcShades[] windows = new EtcShades[WINDOWS];
    for (int first = 0; first < WINDOWS; first++) {
      windows[first] = new EtcShades(first, miss);
    }
    return windows;
  }

  private static int nearest(int away, int small, int large) {
    return Math.min(Math.abs(away - 3 * small), Math.abs(away - 3 * large));
  }

  /** The costs of a group's texels, for a base of this brightness. */
  long costs(EtcGroup group, int light) {
    long[] table = costs;
    int[] lights = group.lights;
    int origin = REACH - light;
    if (group.count == 8) {
      return table[origin + lights[0]]
          + table[origin + lights[1]]
          + table[origin + lights[2]]
          + table[origin + lights[3]]
          + table[origin + lights[4]]
          + table[origin + lights[5]]
          + table[origin + lights[6]]
          + table[origin + lights[7]];
    }
    long sum = 0;
    for (int i = 0, count = group.count; i < count; i++) {
      sum += table[origin + lights[i]];
    }
    return sum;
  }

  /** The least of some costs, times four, plus its lane. */
  static int least(long costs) {
    int low = (int) costs;
    int high = (int) (costs >>> 32);
    int first = Math.min((low & 0xFFFF) << 2, low >>> 16 << 2 | 1);
    return Math.min(first, Math.min((high & 0xFFFF) << 2 | 2, high >>> 16 << 2 | 3));
  }
}
