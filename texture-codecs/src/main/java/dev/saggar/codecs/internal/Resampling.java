package dev.saggar.codecs.internal;

import java.util.Arrays;

/**
 * Changes the size of premultiplied pixels, with the same result on every machine. Flat areas stay
 * exactly flat, an opaque picture stays opaque, and the edge counts as going on for ever.
 */
public final class Resampling {
  private Resampling() {}

  /**
   * Scales up or down with the Catmull-Rom filter: the sharpest of the Mitchell-Netravali cubics
   * that is exact for gradients, and without the second ring that Lanczos draws around a sprite.
   * Colour never comes out above alpha.
   */
  public static Pixels smooth(Pixels source, int width, int height) {
    checkSize(width, height);
    return filter(source, Taps.cubic(source.width(), width), Taps.cubic(source.height(), height));
  }

  /** Gives each pixel the colour that lies under its centre, as pixel art needs. */
  public static Pixels nearest(Pixels source, int width, int height) {
    checkSize(width, height);
    int[] columns = new int[width];
    for (int x = 0; x < width; x++) {
      columns[x] = under(x, width, source.width());
    }
    int[] row = new int[source.width()];
    int[] pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      source.read(0, under(y, height, source.height()), row.length, row, 0);
      for (int x = 0; x < width; x++) {
        pixels[y * width + x] = row[columns[x]];
      }
    }
    return Pixels.of(pixels, width, height);
  }

  private static int under(int index, int length, int sourceLength) {
    return (int) ((2L * index + 1) * sourceLength / (2L * length));
  }

  /**
   * The next mipmap level: each side is halved, rounding down but not below 1. A pixel is the mean
   * of the area that it covers, which is 2 by 2 unless a side is odd.
   */
  public static Pixels halve(Pixels source) {
    int width = Math.max(1, source.width() / 2);
    int height = Math.max(1, source.height() / 2);
    if (source.width() % 2 != 0 || source.height() % 2 != 0) {
      return filter(source, Taps.box(source.width(), width), Taps.box(source.height(), height));
    }
    int[] rows = new int[4 * width];
    int[] pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      source.readPadded(2 * y, 2, 2 * width, rows);
      for (int x = 0; x < width; x++) {
        int below = 2 * (width + x);
        pixels[y * width + x] = mean(rows[2 * x], rows[2 * x + 1], rows[below], rows[below + 1]);
      }
    }
    return Pixels.of(pixels, width, height);
  }

  /** Two channels at a time, with a byte of room above each. */
  private static int mean(int a, int b, int c, int d) {
    int mask = 0xFF00FF;
    int even = (a & mask) + (b & mask) + (c & mask) + (d & mask) + 0x20002;
    int odd =
        ((a >> 8) & mask) + ((b >> 8) & mask) + ((c >> 8) & mask) + ((d >> 8) & mask) + 0x20002;
    return Rgba.clampedToAlpha(((even >> 2) & mask) | ((odd >> 2) & mask) << 8);
  }

  private static void checkSize(int width, int height) {
    if (width <= 0 || height <= 0 || (long) width * height > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("cannot scale to " + width + " by " + height);
    }
  }

  /** Filters down and then across, a row at a time, and rounds only at the end. */
  private static Pixels filter(Pixels source, Taps[] across, Taps[] down) {
    int[] row = new int[source.width()];
    int[] sums = new int[4 * row.length];
    int[] pixels = new int[across.length * down.length];
    int at = 0;
    for (Taps rows : down) {
      Arrays.fill(sums, 0);
      for (int i = 0; i < rows.weights().length; i++) {
        source.read(0, rows.first() + i, row.length, row, 0);
        add(row, rows.weights()[i], sums);
      }
      for (Taps columns : across) {
        pixels[at++] = pixel(sums, columns);
      }
    }
    return Pixels.of(pixels, across.length, down.length);
  }

  private static void add(int[] row, int weight, int[] sums) {
    for (int x = 0; x < row.length; x++) {
      int pixel = row[x];
      if (pixel != 0) {
        sums[4 * x] += (pixel & 0xFF) * weight;
        sums[4 * x + 1] += ((pixel >> 8) & 0xFF) * weight;
        sums[4 * x + 2] += ((pixel >> 16) & 0xFF) * weight;
        sums[4 * x + 3] += (pixel >>> 24) * weight;
      }
    }
  }

  private static int pixel(int[] sums, Taps columns) {
    long red = 0;
    long green = 0;
    long blue = 0;
    long alpha = 0;
    int at = 4 * columns.first();
    for (long weight : columns.weights()) {
      red += sums[at] * weight;
      green += sums[at + 1] * weight;
      blue += sums[at + 2] * weight;
      alpha += sums[at + 3] * weight;
      at += 4;
    }
    if (rounded(alpha) > 255) {
      // Colour overshot along with alpha. Cutting off alpha alone would leave a bright rim.
      return Rgba.clamped(share(red, alpha), share(green, alpha), share(blue, alpha), 255);
    }
    return Rgba.clampedToAlpha(
        Rgba.clamped(rounded(red), rounded(green), rounded(blue), rounded(alpha)));
  }

  private static int rounded(long sum) {
    return (int) ((sum + (1L << (2 * Taps.BITS - 1))) >> (2 * Taps.BITS));
  }

  private static int share(long colour, long alpha) {
    return (int) ((colour * 255 + alpha / 2) / alpha);
  }
}
