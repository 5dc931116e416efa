package dev.saggar.codecs.internal;

import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * The levels worth trying for alphas that span some range, with each one's error for each alpha
 * worked out beforehand. Alphas count from the lowest of their block.
 */
final class EacFits {
  /**
   * Which ends of the range must come out exactly. A decoder clamps levels that lie beyond those.
   */
  enum Ends {
    NEITHER,
    LOWER,
    BOTH
  }

  private static final int TABLES = Etc.ALPHA_STEPS.length;
  private static final int MAX_MULTIPLIER = 15;

  /** Of errors, each with four lanes of 16 bits, for one alpha. */
  private static final int WORDS = 16;

  /** So that a lane holds the sum of sixteen. */
  private static final int MOST = 4095;

  /** Wider ranges than this share their fits with the three next to them. */
  private static final int EXACT_RANGES = 32;

  private static final AtomicReferenceArray<EacFits> KNOWN = new AtomicReferenceArray<>(3 * 256);

  /** Each is a base, above four bits of multiplier and four of table. */
  private final int[] fits = new int[4 * WORDS];

  private final long[] errors;

  private EacFits(int range, Ends ends) {
    for (int table = 0; table < TABLES; table++) {
      int up = Etc.ALPHA_STEPS[table][3];
      int wide = Math.max(1, Math.min(MAX_MULTIPLIER, (range + 2 * up) / (2 * up + 1)));
      int tight = ends == Ends.BOTH ? wide : Math.max(1, wide - 1);
      int fromLowest = (up + 1) * tight;
      int centred = (fromLowest + range - up * tight) / 2;
      fit(4 * table, (up + 1) * wide, wide, range, ends);
      fit(4 * table + 1, range - up * wide, wide, range, ends);
      fit(4 * table + 2, (range + wide) / 2, wide, range, ends);
      if (ends == Ends.BOTH) {
        int wider = Math.min(MAX_MULTIPLIER, wide + 1);
        fit(4 * table + 3, (range + wider) / 2, wider, range, ends);
      } else {
        fit(
            4 * table + 3,
            ends == Ends.LOWER ? Math.min(fromLowest, centred) : centred,
            tight,
            range,
            ends);
      }
    }
    errors = new long[WORDS * (range + 1)];
    int[] levels = new int[8];
    for (int i = 0; i < fits.length; i++) {
      levels(fits[i], ends == Ends.NEITHER ? -255 : 0, ends == Ends.BOTH ? 255 : 510, levels);
      for (int alpha = 0, rank = 0; alpha <= range; alpha++) {
        while (rank < 7 && 2 * alpha > levels[rank] + levels[rank + 1]) {
          rank++;
        }
        int gap = alpha - levels[rank];
        errors[WORDS * alpha + i / 4] |= (long) Math.min(MOST, gap * gap) << (i % 4 * 16);
      }
    }
  }

  /** The base stays where it is a byte, whether it counts up from an alpha or down from 255. */
  private void fit(int number, int base, int multiplier, int range, Ends ends) {
    int kept = Math.max(ends == Ends.LOWER ? multiplier : 0, Math.min(base, range));
    fits[number] = kept << 8 | multiplier << 4 | number / 4;
  }

  static EacFits of(int range, Ends ends) {
    int shared = range < EXACT_RANGES ? range : range | 3;
    int index = 3 * shared + ends.ordinal();
    EacFits fits = KNOWN.get(index);
    if (fits == null) {
      fits = new EacFits(shared, ends);
      KNOWN.set(index, fits);
    }
    return fits;
  }

  /** A fit's levels in rising order. */
  static void levels(int fit, int floor, int ceiling, int[] levels) {
    int[] steps = Etc.ALPHA_STEPS[fit & 15];
    int multiplier = fit >> 4 & 15;
    int base = fit >> 8;
    for (int i = 0; i < 4; i++) {
      levels[3 - i] = Math.max(floor, base + ~steps[i] * multiplier);
      levels[4 + i] = Math.min(ceiling, base + steps[i] * multiplier);
    }
  }

  /** The fit with the least error for the first so many of some alphas. */
  int best(int[] alphas, int count) {
    long[] table = errors;
    int least = Integer.MAX_VALUE;
    for (int word = 0; word < WORDS; word += 4) {
      long first = 0;
      long second = 0;
      long third = 0;
      long fourth = 0;
      for (int i = 0; i < count; i++) {
        int at = WORDS * alphas[i] + word;
        first += table[at];
        second += table[at + 1];
        third += table[at + 2];
        fourth += table[at + 3];
      }
      least = Math.min(least, Math.min(ranked(first, word), ranked(second, word + 1)));
      least = Math.min(least, Math.min(ranked(third, word + 2), ranked(fourth, word + 3)));
    }
    return fits[least & 63];
  }

  /** The least of four errors, above six bits of its fit's number. */
  private static int ranked(long errors, int word) {
    int least = EtcShades.least(errors);
    return least >> 2 << 6 | word << 2 | (least & 3);
  }
}
