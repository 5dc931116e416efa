package dev.saggar.codecs.internal;

import static dev.saggar.codecs.internal.Bits.field;
import static dev.saggar.codecs.internal.Bits.widen;

/** Decodes blocks of DXT1, DXT3 and DXT5, also called S3TC and BC1 to BC3. */
final class Dxt {
  private Dxt() {}

  static void opaqueDxt1(byte[] data, int offset, int[] texels) {
    dxt1(data, offset, texels);
    for (int i = 0; i < 16; i++) {
      texels[i] |= Rgba.OPAQUE_BLACK;
    }
  }

  static void dxt1(byte[] data, int offset, int[] texels) {
    long block = Bits.littleEndian(data, offset, 8);
    colours(block, field(block, 0, 16) > field(block, 16, 16), texels);
  }

  static void dxt3(byte[] data, int offset, int[] texels) {
    colours(Bits.littleEndian(data, offset + 8, 8), true, texels);
    long block = Bits.littleEndian(data, offset, 8);
    for (int i = 0; i < 16; i++) {
      texels[i] = Rgba.withAlpha(texels[i], widen(field(block, 4 * i, 4), 4, 8));
    }
  }

  static void dxt5(byte[] data, int offset, int[] texels) {
    colours(Bits.littleEndian(data, offset + 8, 8), true, texels);
    long block = Bits.littleEndian(data, offset, 8);
    for (int i = 0; i < 16; i++) {
      int alpha = alpha(field(block, 0, 8), field(block, 8, 8), field(block, 16 + 3 * i, 3));
      texels[i] = Rgba.withAlpha(texels[i], alpha);
    }
  }

  private static int alpha(int first, int second, int code) {
    int steps = first > second ? 7 : 5;
    if (code < 2) {
      return code == 0 ? first : second;
    }
    if (code > steps) {
      return code == 6 ? 0 : 255;
    }
    return (first * (steps - code + 1) + second * (code - 1)) / steps;
  }

  private static void colours(long block, boolean fourColours, int[] texels) {
    int first = colour(field(block, 0, 16));
    int second = colour(field(block, 16, 16));
    int[] palette = {
      first,
      second,
      Rgba.mix(first, second, 1, fourColours ? 3 : 2),
      fourColours ? Rgba.mix(first, second, 2, 3) : 0
    };
    for (int i = 0; i < 16; i++) {
      texels[i] = palette[field(block, 32 + 2 * i, 2)];
    }
  }

  private static int colour(int word) {
    return Rgba.of(
        widen(field(word, 11, 5), 5, 8),
        widen(field(word, 5, 6), 6, 8),
        widen(field(word, 0, 5), 5, 8),
        255);
  }
}
