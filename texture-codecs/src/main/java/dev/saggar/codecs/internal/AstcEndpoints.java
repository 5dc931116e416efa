package dev.saggar.codecs.internal;

import org.jspecify.annotations.Nullable;

/** The two colours between which an ASTC partition's texels lie. */
record AstcEndpoints(int from, int to) {
  static int valueCount(int mode) {
    return mode / 4 * 2 + 2;
  }

  /** Null for the HDR modes. It changes the values that it is given. */
  static @Nullable AstcEndpoints of(int mode, int[] v) {
    if (mode == 5 || mode == 9 || mode == 13) {
      addOffsets(v);
    }
    return switch (mode) {
      case 0 -> new AstcEndpoints(grey(v[0], 255), grey(v[1], 255));
      case 1 -> {
        int dark = v[0] >> 2 | (v[1] & 0xC0);
        yield new AstcEndpoints(grey(dark, 255), grey(dark + (v[1] & 0x3F), 255));
      }
      case 4, 5 -> new AstcEndpoints(grey(v[0], v[2]), grey(v[1], v[3]));
      case 6 -> scaled(v, 255, 255);
      case 10 -> scaled(v, v[4], v[5]);
      case 8, 9 -> direct(v, 255, 255);
      case 12, 13 -> direct(v, v[6], v[7]);
      default -> null;
    };
  }

  /** Turns each pair from a base and a signed offset, which lends it a bit, into two values. */
  private static void addOffsets(int[] v) {
    for (int i = 0; i < v.length; i += 2) {
      v[i] = v[i] >> 1 | (v[i + 1] & 0x80);
      v[i + 1] = v[i] + (Bits.field(v[i + 1], 1, 6) ^ 0x20) - 0x20;
    }
  }

  private static int grey(int level, int alpha) {
    return Rgba.clamped(level, level, level, alpha);
  }

  private static AstcEndpoints scaled(int[] v, int fromAlpha, int toAlpha) {
    return new AstcEndpoints(
        Rgba.of((v[0] * v[3]) >> 8, (v[1] * v[3]) >> 8, (v[2] * v[3]) >> 8, fromAlpha),
        Rgba.of(v[0], v[1], v[2], toAlpha));
  }

  /**
   * With the brighter colour first, red and green are stored at double their distance from blue.
   */
  private static AstcEndpoints direct(int[] v, int firstAlpha, int secondAlpha) {
    if (v[1] + v[3] + v[5] >= v[0] + v[2] + v[4]) {
      return new AstcEndpoints(
          Rgba.clamped(v[0], v[2], v[4], firstAlpha), Rgba.clamped(v[1], v[3], v[5], secondAlpha));
    }
    return new AstcEndpoints(
        Rgba.clamped((v[1] + v[5]) >> 1, (v[3] + v[5]) >> 1, v[5], secondAlpha),
        Rgba.clamped((v[0] + v[4]) >> 1, (v[2] + v[4]) >> 1, v[4], firstAlpha));
  }

  /** The colour at a weight from 0 to 64: the top byte of a 16-bit interpolation. */
  int at(int weight) {
    return pair(from, to, weight) | pair(from >> 8, to >> 8, weight) << 8;
  }

  /** Interpolates the first and third bytes at once, each in half of a long. */
  private static int pair(int from, int to, int weight) {
    long sum = apart(from) * (64 - weight) + apart(to) * weight;
    long both = (sum * 257 + (32L << 32 | 32)) >> 14;
    return (int) ((both & 0xFF) | ((both >> 16) & 0xFF0000));
  }

  private static long apart(int pixel) {
    return (pixel & 0xFFL) | (pixel & 0xFF0000L) << 16;
  }
}
