package dev.saggar.pack.internal;

/**
 * A page that is stored cell by cell, in chunks that each inflate alone. What lies between the
 * cells takes no room, and a changed cell changes one chunk. A chunk sorts its bytes into streams
 * of like values, which is what lets deflate do as well as PNG.
 */
public final class CellLayout {
  /** The size of an element, which is a pixel or an ETC2 block, and then the one between cells. */
  public static final int HEADER = 4 + 16;

  /** A stored size and an inflated one. */
  public static final int CHUNK_HEADER = 8;

  public static final int MAX_CHUNK = 4 << 20;

  /** A larger page than this many times its stored size is damage, and is never allocated. */
  public static final long BEST_RATIO = 1 << 15;

  // A chunk's streams. A byte for each element, in both kinds of page:
  public static final int CODES = 0;

  // For pixels:
  public static final int PALETTE = 1;
  public static final int PLAIN = 2;
  public static final int COLOUR_STEPS = 3;
  public static final int ALPHA_STEPS = 4;

  // For blocks:
  public static final int ALPHA_HEADS = 1;
  public static final int ALPHA_BITS = 2;
  public static final int COLOUR_HEADS = 3;
  public static final int COLOUR_BITS = 4;
  public static final int SMALL_STEPS = 5;
  public static final int LARGE_STEPS = 6;

  /** Last, so that a cell that moves leaves the other streams' compressed bytes as they were. */
  public static final int CELLS = 7;

  public static final int STREAMS = 8;

  // How a cell of pixels is stored.
  public static final int AS_PLAIN = 0;
  public static final int AS_STEPS = 1;
  public static final int AS_NEW_PALETTE = 2;
  public static final int AS_SAME_PALETTE = 3;

  // Where a block's alpha or colour comes from. Its code has the alpha's above the colour's two
  // bits.
  public static final int FROM_LEFT = 0;
  public static final int FROM_ABOVE = 1;
  public static final int FROM_STREAMS = 2;
  public static final int FROM_STEPS = 3;

  /** Among the small steps, says that the three are large. */
  public static final int ESCAPE = 255;

  private static final int HIGH_BITS = 0x80808080;

  private CellLayout() {}

  /** Adds byte by byte. */
  public static int plus(int a, int b) {
    return ((a & ~HIGH_BITS) + (b & ~HIGH_BITS)) ^ ((a ^ b) & HIGH_BITS);
  }

  /** Subtracts byte by byte. */
  public static int minus(int a, int b) {
    return ((a | HIGH_BITS) - (b & ~HIGH_BITS)) ^ ((a ^ ~b) & HIGH_BITS);
  }

  /**
   * An ETC2 block in the planar mode. Each corner has red, green and blue in its lower three bytes,
   * in 6, 7 and 6 bits. The bits that the mode leaves free must put a differential block's blue out
   * of range, and its red and green not.
   */
  public static long plane(int origin, int right, int below) {
    long red = origin >> 16 & 63;
    long green = origin >> 8 & 127;
    long blue = origin & 63;
    long block = red << 57 | (green >> 6) << 56 | (green & 63) << 49 | 1L << 33;
    block |= (blue >> 5) << 48 | (blue >> 3 & 3) << 43 | (blue & 7) << 39;
    block |= (long) (right >> 17 & 31) << 34 | (long) (right >> 16 & 1) << 32;
    block |= (long) (right >> 8 & 127) << 25 | (right & 63) << 19;
    block |= (below >> 16 & 63) << 13 | (below >> 8 & 127) << 6 | (below & 63);
    block |= second(block, 56) < 0 ? 0x80L << 56 : 0;
    block |= second(block, 48) < 0 ? 0x80L << 48 : 0;
    return block | (second(block, 40) < 4 ? 0x04L : 0xE0L) << 40;
  }

  private static int second(long block, int channel) {
    int bits = (int) (block >> channel);
    return (bits >> 3 & 31) + ((bits & 7) ^ 4) - 4;
  }

  /** Whether {@link #plane} makes this block of its corners. */
  public static boolean isPlane(long block) {
    return (second(block, 40) & ~31) != 0
        && block == plane(origin(block), right(block), below(block));
  }

  /**
   * What a plane's origin is stored against: the near corner of a neighbour that is a plane too, or
   * else about the first colour of one that is not. A missing neighbour is zero.
   */
  public static int guess(long left, long above) {
    if ((second(left, 40) & ~31) != 0) {
      return right(left);
    } else if ((second(above, 40) & ~31) != 0) {
      return below(above);
    }
    int bases = (int) ((left == 0 ? above : left) >> 40);
    return (bases >> 2 & 0x3e003e) | (bases >> 1 & 0x7c00);
  }

  /** The corners of a {@link #plane}. */
  public static int origin(long block) {
    int high = (int) (block >> 32);
    return (high >> 25 & 63) << 16
        | ((high >> 24 & 1) << 6 | (high >> 17 & 63)) << 8
        | (high >> 16 & 1) << 5
        | (high >> 11 & 3) << 3
        | (high >> 7 & 7);
  }

  public static int right(long block) {
    int bits = (int) (block >> 19);
    return ((bits >> 15 & 31) << 1 | (bits >> 13 & 1)) << 16 | (bits >> 6 & 127) << 8 | (bits & 63);
  }

  public static int below(long block) {
    int bits = (int) block;
    return (bits >> 13 & 63) << 16 | (bits >> 6 & 127) << 8 | (bits & 63);
  }
}
