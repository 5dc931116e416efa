package dev.saggar.build.internal.region;

import java.util.Arrays;

/**
 * Identifies a rectangle of pixels: the rounds of MurmurHash3's 128-bit form, seeded with the size.
 * Two different pictures collide by chance about once in 2^128, so equal hashes count as equal
 * pixels. It is not proof against pictures made to collide.
 */
public record PixelHash(long high, long low) implements Comparable<PixelHash> {
  private static final long C1 = 0x87c37b91114253d5L;
  private static final long C2 = 0x4cf5ad432745937fL;

  static PixelHash of(int[] pixels, int width, int height) {
    long h1 = width;
    long h2 = height;
    int whole = pixels.length & -4;
    int[] tail = Arrays.copyOfRange(pixels, whole, whole + 4);
    for (int i = 0; i <= whole; i += 4) {
      int[] block = i < whole ? pixels : tail;
      int at = i < whole ? i : 0;
      long k1 = (((long) block[at + 1] << 32) | (block[at] & 0xffffffffL)) * C1;
      long k2 = (((long) block[at + 3] << 32) | (block[at + 2] & 0xffffffffL)) * C2;
      h1 = (Long.rotateLeft(h1 ^ (Long.rotateLeft(k1, 31) * C2), 27) + h2) * 5 + 0x52dce729;
      h2 = (Long.rotateLeft(h2 ^ (Long.rotateLeft(k2, 33) * C1), 31) + h1) * 5 + 0x38495ab5;
    }
    long first = mix(h1 + h2);
    long second = mix(h1 + 2 * h2);
    return new PixelHash(first + second, first + 2 * second);
  }

  @Override
  public int compareTo(PixelHash other) {
    return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
  }

  private static long mix(long value) {
    long x = (value ^ (value >>> 33)) * 0xff51afd7ed558ccdL;
    x = (x ^ (x >>> 33)) * 0xc4ceb9fe1a85ec53L;
    return x ^ (x >>> 33);
  }
}
