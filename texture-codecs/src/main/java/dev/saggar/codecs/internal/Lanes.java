package dev.saggar.codecs.internal;

/**
 * A colour as three 20-bit lanes of a long, red lowest, so that one operation serves all three. The
 * first-tier compiler, which short builds run on, does not vectorise.
 */
final class Lanes {
  /** One in each lane. */
  static final long ONES = 1L | 1L << 20 | 1L << 40;

  static final int MASK = 0xFFFFF;

  private static final long CARRIES = ONES << 8;

  /** The moves that a search tries from a colour. */
  static final long[] STEPS = {ONES, -ONES, 1, -1, 1L << 20, -(1L << 20), 1L << 40, -(1L << 40)};

  private Lanes() {}

  static long of(int red, int green, int blue) {
    return red | (long) green << 20 | (long) blue << 40;
  }

  static long ofPixel(int pixel) {
    return (pixel & 0xFFL) | (pixel & 0xFF00L) << 12 | (pixel & 0xFF0000L) << 24;
  }

  static int red(long colour) {
    return (int) colour & MASK;
  }

  static int green(long colour) {
    return (int) (colour >> 20) & MASK;
  }

  static int blue(long colour) {
    return (int) (colour >> 40);
  }

  /** The three channels added up, which is what ETC2's modifiers move. */
  static int brightness(long colour) {
    return (int) ((colour * ONES) >> 40) & MASK;
  }

  /** With red and blue swapped, for {@link #dot}. */
  static long reversed(long colour) {
    return (colour & MASK) << 40 | (colour & (long) MASK << 20) | colour >> 40;
  }

  static int dot(long colour, long reversed) {
    return (int) ((colour * reversed) >> 40) & MASK;
  }

  /** The squared distance between two colours of bytes. */
  static int distance(long colour, long other) {
    return norm((colour | CARRIES) - other);
  }

  private static int norm(long biased) {
    int red = red(biased) - 256;
    int green = green(biased) - 256;
    int blue = blue(biased) - 256;
    return red * red + green * green + blue * blue;
  }

  /** Adds to each channel, stopping at 255. */
  static long lighter(long colour, int amount) {
    return saturated(colour + amount * ONES);
  }

  private static long saturated(long sum) {
    return (sum | filled(sum)) & (255 * ONES);
  }

  /** Takes from each channel, stopping at 0. */
  static long darker(long colour, int amount) {
    long difference = (colour | CARRIES) - amount * ONES;
    return difference & filled(difference);
  }

  /** Lowers each channel that is above a limit to it. */
  static long atMost(long colour, int limit) {
    return colour - darker(colour, limit);
  }

  static long max(long colour, long other) {
    long difference = (colour | CARRIES) - other;
    return other + (difference & filled(difference));
  }

  /** 255 in each channel that is at least {@code level}, and 0 in the others. */
  static long reaching(long colour, int level) {
    return filled((colour | CARRIES) - level * ONES);
  }

  /** 255 in each lane that has its ninth bit set. */
  private static long filled(long lanes) {
    long carries = lanes & CARRIES;
    return carries - (carries >> 8);
  }

  /** Widens channels of 4 or 5 bits to bytes. */
  static long widen(long colour, int bits) {
    return (colour << (8 - bits) | colour >> (2 * bits - 8)) & (255 * ONES);
  }

  /** Whether each channel, after a step up or down, still has only so many bits. */
  static boolean fits(long colour, int bits) {
    return (colour & ~(ONES * ((1 << bits) - 1))) == 0;
  }
}
