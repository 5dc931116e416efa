package dev.saggar.codecs.internal;

/** Fields of binary words. */
final class Bits {
  private Bits() {}

  static long littleEndian(byte[] data, int offset, int size) {
    long word = 0;
    for (int i = size - 1; i >= 0; i--) {
      word = word << 8 | (data[offset + i] & 0xFF);
    }
    return word;
  }

  /** The {@code count} bits, fewer than 32, from bit {@code lowest} up. */
  static int field(long word, int lowest, int count) {
    return (int) (word >>> lowest) & ((1 << count) - 1);
  }

  static boolean isSet(long word, int bit) {
    return field(word, bit, 1) != 0;
  }

  /** Widens a value by repeating its bits, so that all ones stay all ones. */
  static int widen(int value, int from, int to) {
    int wide = value << (to - from);
    for (int filled = from; filled < to; filled *= 2) {
      wide |= wide >> filled;
    }
    return wide;
  }
}
