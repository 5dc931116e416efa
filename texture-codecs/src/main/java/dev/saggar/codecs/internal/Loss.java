package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;

/**
 * How far encoded pixels are from their source, in premultiplied RGBA. Losses add up, so an atlas
 * may be measured region by region, on any number of threads.
 *
 * @param squaredError the sum over all four channels of every pixel
 * @param pixelCount only the visible ones, so that clear space cannot hide an error
 */
public record Loss(long squaredError, long pixelCount) {
  /** The start of a sum. */
  public static final Loss NONE = new Loss(0, 0);

  /**
   * Measures a rectangle of a picture as it is drawn: decoded, with colour clamped to alpha. Only
   * the blocks under the rectangle are decoded.
   *
   * @param encoded the whole picture as this encoder wrote it, from the buffer's position on
   */
  public static Loss measure(
      Encoder encoder, Pixels source, ByteBuffer encoded, int x, int y, int width, int height) {
    boolean across = x >= 0 && width >= 0 && width <= source.width() - x;
    if (!across || y < 0 || height < 0 || height > source.height() - y) {
      throw new IllegalArgumentException(
          width
              + " by "
              + height
              + " at "
              + x
              + ", "
              + y
              + " of "
              + source.width()
              + " by "
              + source.height());
    }
    long size = encoder.format().byteCount(source.width(), source.height());
    if (encoded.remaining() < size) {
      throw new IllegalArgumentException(encoded.remaining() + " of " + size + " bytes");
    }
    if (width == 0 || height == 0) {
      return NONE;
    }
    int side = encoder.blockSide();
    int skipped = x % side;
    int stride = Blocks.count(skipped + width, side) * side;
    byte[] bytes = new byte[(int) encoder.format().byteCount(stride, 1)];
    int[] decoded = new int[stride * side];
    int[] row = new int[width];
    int rowSize = (int) encoder.format().byteCount(source.width(), 1);
    int start = encoded.position() + (int) encoder.format().byteCount(x - skipped, 1);
    Strips strips = Strips.of(encoder.format());
    long error = 0;
    long visible = 0;
    for (int line = y; line < y + height; line++) {
      if (line == y || line % side == 0) {
        encoded.get(start + line / side * rowSize, bytes);
        strips.decode(bytes, 0, stride, side, decoded, 0);
      }
      source.read(x, line, width, row, 0);
      error += compare(row, decoded, line % side * stride + skipped);
      for (int pixel : row) {
        visible += pixel >>> 24 == 0 ? 0 : 1;
      }
    }
    return new Loss(error, visible);
  }

  private static long compare(int[] row, int[] decoded, int start) {
    long total = 0;
    // Flat art repeats a pair of pixels many times over.
    int wanted = 0;
    int got = 0;
    int error = 0;
    for (int i = 0; i < row.length; i++) {
      if (row[i] != wanted || decoded[start + i] != got) {
        wanted = row[i];
        got = decoded[start + i];
        error = error(wanted, got);
      }
      total += error;
    }
    return total;
  }

  /** The squared error of one pixel, as it is drawn. */
  static int error(int wanted, int decoded) {
    int drawn = Rgba.clampedToAlpha(decoded);
    int red = (drawn & 0xFF) - (wanted & 0xFF);
    int green = ((drawn >> 8) & 0xFF) - ((wanted >> 8) & 0xFF);
    int blue = ((drawn >> 16) & 0xFF) - ((wanted >> 16) & 0xFF);
    int alpha = (drawn >>> 24) - (wanted >>> 24);
    return red * red + green * green + blue * blue + alpha * alpha;
  }

  /** The loss over the pixels of both. */
  public Loss plus(Loss other) {
    return new Loss(squaredError + other.squaredError, pixelCount + other.pixelCount);
  }

  /** The peak signal-to-noise ratio in decibels: infinite where nothing was lost. */
  public double psnr() {
    return squaredError == 0
        ? Double.POSITIVE_INFINITY
        : 10 * StrictMath.log10(255.0 * 255 * 4 * pixelCount / squaredError);
  }
}
