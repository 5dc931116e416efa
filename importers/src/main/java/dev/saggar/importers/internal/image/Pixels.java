package dev.saggar.importers.internal.image;

/** Arithmetic on pixels held as 0xAABBGGRR. */
final class Pixels {
  static final int OPAQUE = 0xFF000000;

  private Pixels() {}

  static int of(int red, int green, int blue, int alpha) {
    return red | green << 8 | blue << 16 | alpha << 24;
  }

  static int clamp(int level) {
    return Math.max(0, Math.min(255, level));
  }

  static int withAlpha(int pixel, int alpha) {
    return (pixel & ~OPAQUE) | alpha << 24;
  }

  static int swapRedAndBlue(int pixel) {
    return Integer.rotateRight(Integer.reverseBytes(pixel), 8);
  }

  /** Many programs write a fourth byte of zeros to BMP and TGA, and mean no alpha by it. */
  static void makeOpaqueIfInvisible(int[] pixels) {
    for (int pixel : pixels) {
      if ((pixel & OPAQUE) != 0) {
        return;
      }
    }
    makeOpaque(pixels);
  }

  static void makeOpaque(int[] pixels) {
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] |= OPAQUE;
    }
  }
}
