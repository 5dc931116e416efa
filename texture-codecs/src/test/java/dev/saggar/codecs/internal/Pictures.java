package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;
import java.util.Random;
import java.util.function.IntBinaryOperator;

/** Pictures for the encoders' tests, and arithmetic that owes nothing to the code under test. */
final class Pictures {
  private Pictures() {}

  static Pixels paint(int width, int height, IntBinaryOperator colour) {
    int[] pixels = new int[width * height];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = colour.applyAsInt(i % width, i / width);
    }
    return Pixels.of(pixels, width, height);
  }

  static int opaque(int red, int green, int blue) {
    return red | green << 8 | blue << 16 | 0xFF000000;
  }

  static int premultiplied(int colour, int alpha) {
    int pixel = alpha << 24;
    for (int c = 0; c < 3; c++) {
      pixel |= (channel(colour, c) * alpha + 127) / 255 << (8 * c);
    }
    return pixel;
  }

  static int channel(int pixel, int index) {
    return (pixel >>> (8 * index)) & 0xFF;
  }

  /** Discs with smooth edges and a shaded stripe, on a clear background. */
  static Pixels sprites(int width, int height) {
    return paint(
        width,
        height,
        (x, y) -> {
          int colour = new Random(x / 40 * 7919L + y / 40).nextInt();
          double distance = StrictMath.hypot(x % 40 - 19.3, y % 40 - 20.1);
          int alpha = (int) (255 * Math.max(0, Math.min(1, 17 - distance)));
          boolean stripe = Math.abs(x % 40 - y % 40) < 6;
          return premultiplied(stripe ? opaque(240, 200 - 3 * (y % 40), 60) : colour, alpha);
        });
  }

  /** A third each of clear, opaque and translucent pixels. */
  static Pixels noise(int width, int height) {
    Random random = new Random(width);
    return paint(
        width,
        height,
        (x, y) -> premultiplied(random.nextInt(), Rgba.clamp(random.nextInt(768) - 256)));
  }

  static byte[] encode(Encoder encoder, Pixels source) {
    byte[] data = new byte[(int) encoder.format().byteCount(source.width(), source.height())];
    encoder.encode(source, ByteBuffer.wrap(data));
    return data;
  }

  /** With the decoded colour clamped to its alpha. */
  static int squaredError(int source, int decoded) {
    int sum = 0;
    for (int c = 0; c < 4; c++) {
      int error = Math.min(channel(decoded, c), channel(decoded, 3)) - channel(source, c);
      sum += error * error;
    }
    return sum;
  }

  static double psnr(Pixels source, int[] decoded) {
    int[] pixels = source.toArray();
    double sum = 0;
    for (int i = 0; i < pixels.length; i++) {
      sum += squaredError(pixels[i], decoded[i]);
    }
    return 10 * Math.log10(255.0 * 255 * 4 * pixels.length / sum);
  }

  static boolean isPremultiplied(int pixel) {
    return Math.max(channel(pixel, 0), Math.max(channel(pixel, 1), channel(pixel, 2)))
        <= channel(pixel, 3);
  }
}
