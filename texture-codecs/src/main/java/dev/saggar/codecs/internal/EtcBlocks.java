package dev.saggar.codecs.internal;

import java.util.Arrays;

/**
 * Encodes ETC2 blocks on one thread. A block's bytes depend on its texels alone, so recent ones are
 * remembered: that serves clear and solid areas, straight edges and repeated patterns alike.
 */
final class EtcBlocks {
  private static final int MAX_SLOTS = 2048;

  /** A squared error at which no further mode is tried: about one level in each channel. */
  private static final int GOOD_ENOUGH = 48;

  private final boolean hasAlpha;
  private final int slots;
  private final int[] knownTexels;
  private final long[] knownAlphas;
  private final long[] knownColours;

  /** Down columns, as a block numbers them. */
  private final int[] texels = new int[16];

  private final int[] decodedAlphas = new int[16];
  private final EacSearch alpha = new EacSearch();
  private final EtcColours colours = new EtcColours();
  private final EtcHalves halves = new EtcHalves();
  private final EtcPairs pairs = new EtcPairs();
  private final EtcPlane plane = new EtcPlane();

  EtcBlocks(boolean hasAlpha, int blockCount) {
    this.hasAlpha = hasAlpha;
    slots = Math.min(MAX_SLOTS, Integer.highestOneBit(blockCount));
    knownTexels = new int[16 * slots];
    knownAlphas = new long[slots];
    knownColours = new long[slots];
    // Every slot starts as the block of zeros.
    Arrays.fill(decodedAlphas, 255);
    search(0);
    Arrays.fill(knownAlphas, knownAlphas[0]);
    Arrays.fill(knownColours, knownColours[0]);
  }

  /** Encodes four rows of texels to words that are to be stored little-endian. */
  void encode(int[] strip, int across, long[] words) {
    int at = 0;
    int slot = 0;
    for (int left = 0; left < 4 * across; left += 4) {
      if (left == 0 || !repeats(strip, left, 4 * across)) {
        slot = find(strip, left, 4 * across);
      }
      if (hasAlpha) {
        words[at++] = knownAlphas[slot];
      }
      words[at++] = knownColours[slot];
    }
  }

  private static boolean repeats(int[] strip, int left, int stride) {
    for (int i = left; i < strip.length; i += stride) {
      if (strip[i] != strip[i - 4]
          || strip[i + 1] != strip[i - 3]
          || strip[i + 2] != strip[i - 2]
          || strip[i + 3] != strip[i - 1]) {
        return false;
      }
    }
    return true;
  }

  /** The slot that holds a block's bytes, which are searched for if none did. */
  private int find(int[] strip, int left, int stride) {
    int[] block = texels;
    int hash = 0;
    for (int i = 0; i < 16; i++) {
      int texel = strip[(i & 3) * stride + left + (i >> 2)];
      block[i] = texel;
      hash = (hash + texel) * 0x9E3779B1 + (hash >>> 15);
    }
    int slot = (hash >>> 16) & (slots - 1);
    for (int i = 0; i < 16; i++) {
      if (knownTexels[16 * slot + i] != block[i]) {
        System.arraycopy(block, 0, knownTexels, 16 * slot, 16);
        search(slot);
        break;
      }
    }
    return slot;
  }

  private void search(int slot) {
    if (hasAlpha) {
      knownAlphas[slot] = Long.reverseBytes(alpha.encode(texels, decodedAlphas));
    }
    colours.load(texels, decodedAlphas);
    knownColours[slot] = Long.reverseBytes(searchColour());
  }

  private long searchColour() {
    if (colours.count == 0) {
      return EtcHalves.BLACK;
    }
    int halvesError = halves.search(colours);
    if (halvesError == 0) {
      return halves.bits();
    }
    int planeError = plane.search(colours, halvesError);
    if (Math.min(halvesError, planeError) <= GOOD_ENOUGH) {
      return planeError < halvesError ? plane.bits() : halves.bits();
    }
    int pairsError = pairs.search(colours);
    // Polishing seldom takes off a third of an error.
    int hopeless = Math.min(Math.min(halvesError, planeError), pairsError) * 3 / 2;
    if (halvesError <= hopeless) {
      halvesError = halves.polish();
    }
    if (pairsError <= hopeless) {
      pairsError = pairs.polish();
    }
    if (planeError < Math.min(halvesError, pairsError)) {
      return plane.bits();
    }
    return pairsError < halvesError ? pairs.bits() : halves.bits();
  }
}
