package dev.saggar.codecs.internal;

/**
 * Marks a block as T, H or planar. Each looks like a differential block whose second colour is out
 * of range in one channel, which the bits that the mode leaves unused must bring about.
 */
final class EtcModes {
  private static final int RED = 56;
  private static final int GREEN = 48;
  private static final int BLUE = 40;
  private static final long DIFFERENTIAL = 1L << Etc.MODE_BIT;

  private EtcModes() {}

  static long asT(long block) {
    return outOfRange(block, RED) | DIFFERENTIAL;
  }

  static long asH(long block) {
    return outOfRange(inRange(block, RED), GREEN) | DIFFERENTIAL;
  }

  static long asPlanar(long block) {
    return outOfRange(inRange(inRange(block, RED), GREEN), BLUE) | DIFFERENTIAL;
  }

  /** The top bit of the channel's byte is free. */
  private static long inRange(long block, int channel) {
    return Etc.offsetChannel(block, channel) < 0 ? block | 0x80L << channel : block;
  }

  /** The top three bits of the channel's byte are free, and so is the sign of its offset. */
  private static long outOfRange(long block, int channel) {
    return block | (Etc.offsetChannel(block, channel) < 4 ? 0x04L : 0xE0L) << channel;
  }
}
