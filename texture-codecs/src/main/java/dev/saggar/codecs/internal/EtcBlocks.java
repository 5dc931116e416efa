package dev.saggar.codecs.internal;

/**
 * Encodes ETC2 blocks on one thread. A block's bytes depend on its texels alone, so recent ones are
 * remembered: that serves clear and solid areas, straight edges and repeated frames alike.
 */
final class EtcBlocks {
  private static final int SLOT_BITS = 14;

  // What is known of a block, after its texels in pairs.
  private static final int ALPHA = 8;
  private static final int COLOUR = 9;
  private static final int LOSS = 10;
  private static final int STRIDE = 11;

  /** Set in the loss of each slot that is in use. */
  private static final int FILLED = 1 << 30;

  private final long[] known = new long[STRIDE << SLOT_BITS];

  private final long[] pairs = new long[8];
  private final int[] texels = new int[16];
  private final EtcSearch search;
  private int slot;

  EtcBlocks(boolean hasAlpha, int tolerance) {
    search = new EtcSearch(hasAlpha, tolerance);
  }

  /** Moves to the block that starts at some column of four rows of texels. */
  void take(int[] strip, int left) {
    int stride = strip.length >> 2;
    long[] block = pairs;
    long[] table = known;
    long hash = 0;
    long difference = 0;
    int last = slot;
    for (int i = 0, at = left; i < 8; i += 2, at += stride) {
      long first = (long) strip[at] << 32 | (strip[at + 1] & 0xFFFFFFFFL);
      long second = (long) strip[at + 2] << 32 | (strip[at + 3] & 0xFFFFFFFFL);
      block[i] = first;
      block[i + 1] = second;
      difference |= (first ^ table[last + i]) | (second ^ table[last + i + 1]);
      hash = (hash + (hash >>> 29) + first) * 0x9E3779B97F4A7C15L + second * 0xC2B2AE3D27D4EB4FL;
    }
    if (difference == 0 && table[last + LOSS] != 0) {
      return;
    }
    int found = STRIDE * (int) (hash >>> (64 - SLOT_BITS));
    slot = found;
    difference = 0;
    for (int i = 0; i < 8; i++) {
      difference |= block[i] ^ table[found + i];
    }
    if (difference != 0 || table[found + LOSS] == 0) {
      encode(strip, left, stride);
    }
  }

  private void encode(int[] strip, int left, int stride) {
    int visible = 0;
    for (int i = 0; i < 16; i++) {
      int texel = strip[(i >> 2) * stride + left + (i & 3)];
      texels[(i & 3) << 2 | i >> 2] = texel;
      visible |= -(texel >>> 24) >>> 31 << i;
    }
    search.search(texels);
    System.arraycopy(pairs, 0, known, slot, 8);
    known[slot + ALPHA] = search.alphaBits;
    known[slot + COLOUR] = search.colourBits;
    known[slot + LOSS] =
        (long) search.error << 32 | FILLED | Integer.bitCount(visible) << 16 | visible;
  }

  long alpha() {
    return known[slot + ALPHA];
  }

  long colour() {
    return known[slot + COLOUR];
  }

  /** Squared, as the block is drawn. */
  int error() {
    return (int) (known[slot + LOSS] >> 32);
  }

  /** A bit for each texel that has any alpha, row by row. */
  int visible() {
    return (int) known[slot + LOSS] & 0xFFFF;
  }

  int visibleCount() {
    return (int) known[slot + LOSS] >> 16 & 31;
  }
}
