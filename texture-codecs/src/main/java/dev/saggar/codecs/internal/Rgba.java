package dev.saggar.codecs.internal;

/** Arithmetic on pixels held as 0xAABBGGRR. */
final class Rgba {
  static final int OPAQUE_BLACK = 0xFF000000;

  private Rgba() {}

  static int of(int red, int green, int blue, int alpha) {
    return red | green << 8 | blue << 16 | alpha << 24;
  }

  static int clamped(int red, int green, int blue, int alpha) {
    return of(clamp(red), clamp(green), clamp(blue), clamp(alpha));
  }

  static int clamp(int value) {
    return value >>> 8 == 0 ? value : (~value >> 31) & 255;
  }

  /** Red is channel 0, and alpha 3. */
  static int channel(int pixel, int index) {
    return (pixel >>> (8 * index)) & 0xFF;
  }

  static int withAlpha(int pixel, int alpha) {
    return (pixel & 0xFFFFFF) | alpha << 24;
  }

  /** Lowers each colour that is above alpha to it. */
  static int clampedToAlpha(int pixel) {
    return pixel >>> 24 == 255 ? pixel : lowered(pixel, pixel >>> 24);
  }

  private static int lowered(int pixel, int alpha) {
    return Math.min(pixel & 0xFF, alpha)
        | Math.min(pixel & 0xFF00, alpha << 8)
        | Math.min(pixel & 0xFF0000, alpha << 16)
        | alpha << 24;
  }

  /** Goes {@code step} of {@code steps} from one colour to another, rounding down. */
  static int mix(int from, int to, int step, int steps) {
    int mixed = 0;
    for (int c = 0; c < 4; c++) {
      mixed |= ((channel(from, c) * (steps - step) + channel(to, c) * step) / steps) << (8 * c);
    }
    return mixed;
  }
}
