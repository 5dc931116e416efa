package dev.saggar.build.internal.region;

/** Turns a pixel, with alpha in its top byte, from straight colour to premultiplied and back. */
public final class Alpha {
  private Alpha() {}

  /** Rounds each colour times alpha over 255 exactly, red and blue in one multiplication. */
  public static int multiply(int pixel) {
    int alpha = pixel >>> 24;
    int redBlue = (pixel & 0xff00ff) * alpha + 0x800080;
    int green = ((pixel >>> 8) & 0xff) * alpha + 0x80;
    return (alpha << 24)
        | (((redBlue + ((redBlue >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff)
        | ((green + (green >>> 8)) & 0xff00);
  }

  /** Lossy formats leave premultiplied colours above their alpha, which would glow. */
  static int clamp(int pixel) {
    int alpha = pixel >>> 24;
    return (alpha << 24)
        | (Math.min((pixel >>> 16) & 0xff, alpha) << 16)
        | (Math.min((pixel >>> 8) & 0xff, alpha) << 8)
        | Math.min(pixel & 0xff, alpha);
  }

  /** The straight colour that {@link #multiply} turns into this one. */
  public static int divide(int pixel) {
    int alpha = pixel >>> 24;
    int result = alpha << 24;
    for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
      result |= Math.min(255, ((pixel >>> shift & 0xff) * 255 + alpha / 2) / alpha) << shift;
    }
    return result;
  }
}
