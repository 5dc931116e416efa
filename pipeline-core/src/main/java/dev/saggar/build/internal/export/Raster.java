package dev.saggar.build.internal.export;

import dev.saggar.build.internal.region.Alpha;
import dev.saggar.pipeline.content.Rect;
import java.util.Arrays;

/** Pixels in straight colour, each 0xAABBGGRR, from the top row down. */
record Raster(int width, int height, int[] pixels) {
  /** The steps to a pixel's neighbours, the nearest first. */
  private static final int[] AROUND = {-1, 0, 1, 0, 0, -1, 0, 1, -1, -1, 1, -1, -1, 1, 1, 1};

  Raster(int width, int height) {
    this(width, height, new int[width * height]);
  }

  Rect bounds() {
    return new Rect(0, 0, width, height);
  }

  /** Draws other pixels over these, within a clip that lies inside them. */
  void draw(int[] source, int sourceWidth, int left, int top, Rect clip) {
    int right = Math.min(left + sourceWidth, clip.x() + clip.width());
    int bottom = Math.min(top + source.length / sourceWidth, clip.y() + clip.height());
    for (int y = Math.max(top, clip.y()); y < bottom; y++) {
      for (int x = Math.max(left, clip.x()); x < right; x++) {
        pixels[y * width + x] =
            over(source[(y - top) * sourceWidth + x - left], pixels[y * width + x]);
      }
    }
  }

  private static int over(int above, int below) {
    if (above == 0 || below == 0) {
      return above | below;
    }
    int showing = (below >>> 24) * (255 - (above >>> 24));
    int alpha = (above >>> 24) * 255 + showing;
    int result = ((alpha + 127) / 255) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum =
          ((above >>> shift) & 0xff) * (above >>> 24) * 255 + ((below >>> shift) & 0xff) * showing;
      result |= ((sum + alpha / 2) / alpha) << shift;
    }
    return result;
  }

  /** Repeats the edge of an area outwards. */
  void extrude(Rect area, int reach) {
    int right = area.x() + area.width();
    int bottom = area.y() + area.height();
    for (int y = Math.max(0, area.y() - reach); y < Math.min(height, bottom + reach); y++) {
      int from = Math.max(area.y(), Math.min(y, bottom - 1)) * width;
      System.arraycopy(pixels, from + area.x(), pixels, y * width + area.x(), area.width());
      Arrays.fill(
          pixels,
          y * width + Math.max(0, area.x() - reach),
          y * width + area.x(),
          pixels[from + area.x()]);
      Arrays.fill(
          pixels,
          y * width + right,
          y * width + Math.min(width, right + reach),
          pixels[from + right - 1]);
    }
  }

  void premultiply() {
    Arrays.setAll(pixels, i -> Alpha.multiply(pixels[i]));
  }

  /**
   * Gives the clear pixels near visible ones a neighbour's colour, so that filtering mixes in no
   * black. A copy compresses better than a mean. The work is done on a bit for each pixel, since
   * few pixels lie at an edge.
   */
  void bleed(int reach) {
    int words = (width + 63) / 64;
    // With an empty row above and below.
    long[][] coloured = new long[height + 2][words];
    for (int y = 0; y < height; y++) {
      markVisible(y, coloured[y + 1]);
    }
    for (int pass = 0; pass < reach; pass++) {
      long[][] next = new long[height + 2][words];
      for (int y = 0; y < height; y++) {
        bleedRow(y, coloured, next[y + 1]);
      }
      coloured = next;
    }
  }

  private void markVisible(int y, long[] bits) {
    for (int x = 0, at = y * width; x < width; x++, at++) {
      bits[x >> 6] |= (long) (((pixels[at] >>> 24) + 255) >> 8) << x;
    }
  }

  private void bleedRow(int y, long[][] coloured, long[] grown) {
    long before = 0;
    long here = column(coloured, y, 0);
    for (int word = 0; word < grown.length; word++) {
      long after = word + 1 < grown.length ? column(coloured, y, word + 1) : 0;
      long inside = -1L >>> Math.max(0, 64 * (word + 1) - width);
      grown[word] = (here | here << 1 | here >>> 1 | before >>> 63 | after << 63) & inside;
      for (long fresh = grown[word] & ~coloured[y + 1][word]; fresh != 0; fresh &= fresh - 1) {
        int x = 64 * word + Long.numberOfTrailingZeros(fresh);
        pixels[y * width + x] = neighbour(x, y, coloured) & 0xffffff;
      }
      before = here;
      here = after;
    }
  }

  private static long column(long[][] bits, int y, int word) {
    return bits[y][word] | bits[y + 1][word] | bits[y + 2][word];
  }

  private int neighbour(int x, int y, long[][] coloured) {
    for (int i = 0; ; i += 2) {
      int column = x + AROUND[i];
      int row = y + AROUND[i + 1];
      if (column >= 0 && column < width && (coloured[row + 1][column >> 6] >>> column & 1) != 0) {
        return pixels[row * width + column];
      }
    }
  }
}
