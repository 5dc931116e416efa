package dev.saggar.codecs.internal;

/**
 * How much of each source row or column, from {@code first} on, goes into a new one. The weights
 * add up to exactly one, which keeps flat areas flat.
 */
record Taps(int first, int[] weights) {
  /** How many bits of a weight are its fraction. */
  static final int BITS = 20;

  /** Catmull-Rom, stretched when it shrinks so that no source pixel is skipped. */
  static Taps[] cubic(int from, int to) {
    Taps[] taps = new Taps[to];
    // Positions are whole numbers of 1 / (2 * to) source pixels.
    long pixel = 2L * to;
    long unit = 2L * Math.max(from, to);
    for (int i = 0; i < to; i++) {
      long centre = (2L * i + 1) * from - to;
      long low = Math.floorDiv(centre - 2 * unit, pixel) + 1;
      long high = Math.floorDiv(centre + 2 * unit - 1, pixel);
      int first = (int) Math.max(0, low);
      long[] shares = new long[(int) Math.min(from - 1, high) - first + 1];
      for (long at = low; at <= high; at++) {
        int index = (int) Math.max(0, Math.min(shares.length - 1, at - first));
        shares[index] += catmullRom((Math.abs(at * pixel - centre) << BITS) / unit);
      }
      taps[i] = normalised(first, shares);
    }
    return taps;
  }

  /** Twice the curve's height, at a distance below two. */
  private static long catmullRom(long x) {
    long one = 1L << BITS;
    long square = (x * x) >> BITS;
    long cube = (square * x) >> BITS;
    return x < one ? 3 * cube - 5 * square + 2 * one : 5 * square - cube - 8 * x + 4 * one;
  }

  /** Each source pixel counts by how much of it the new one covers. */
  static Taps[] box(int from, int to) {
    Taps[] taps = new Taps[to];
    for (int i = 0; i < to; i++) {
      long start = (long) i * from;
      long end = start + from;
      int first = (int) (start / to);
      long[] shares = new long[(int) ((end - 1) / to) - first + 1];
      for (int j = 0; j < shares.length; j++) {
        long edge = (long) (first + j) * to;
        shares[j] = Math.min(end, edge + to) - Math.max(start, edge);
      }
      taps[i] = normalised(first, shares);
    }
    return taps;
  }

  /** Rounds the running total, not each share, so that no error is left over. */
  private static Taps normalised(int first, long[] shares) {
    long total = 0;
    for (long share : shares) {
      total += share;
    }
    int[] weights = new int[shares.length];
    long running = 0;
    long given = 0;
    for (int i = 0; i < shares.length; i++) {
      running += shares[i];
      weights[i] = (int) (Math.floorDiv((running << BITS) + total / 2, total) - given);
      given += weights[i];
    }
    return new Taps(first, weights);
  }
}
