package dev.saggar.codecs.internal;

import java.util.HashSet;
import java.util.Set;

/**
 * Tells pixel art from other art: it has few colours and hard edges. Its single pixels are meant to
 * be seen, so an error that would pass in a painting shows.
 */
public final class PixelArt {
  /** Paintings that were reduced to a palette use nearly all of its 256. */
  private static final int MAX_COLOURS = 128;

  /** Levels of alpha between clear and opaque. A shadow takes one, and a smoothed edge dozens. */
  private static final int MAX_ALPHAS = 4;

  /** A smaller step between neighbours is part of a gradient. */
  private static final int LEAST_HARD_STEP = 4;

  /** One colour over more than this is a fill, and has no pixels to be seen. */
  private static final int LARGEST_PLAIN_TILE = 64 * 64;

  /**
   * Of a larger picture only every so many rows and columns are followed, if they have enough
   * steps.
   */
  private static final int SAMPLED = 128 * 128;

  /** A prime, so that no grid of frames or of enlarged pixels hides from it. */
  private static final int SAMPLING = 13;

  private static final int ENOUGH_STEPS = 500;

  private long steps;
  private long hardSteps;

  private PixelArt() {}

  /** Judges a rectangle of a picture. */
  public static boolean isAt(Pixels source, int x, int y, int width, int height) {
    if (!hasFewColours(source, x, y, width, height)) {
      return false;
    }
    int[] pixels = new int[width * height];
    for (int line = 0; line < height; line++) {
      source.read(x, y + line, width, pixels, line * width);
    }
    PixelArt edges = of(pixels, width, height, pixels.length > SAMPLED ? SAMPLING : 1);
    if (pixels.length > SAMPLED && edges.steps < ENOUGH_STEPS) {
      edges = of(pixels, width, height, 1);
    }
    // Smoothed drawings with flat colours have under a tenth, and pixel art mostly over half.
    return edges.steps == 0
        ? (long) width * height <= LARGEST_PLAIN_TILE
        : edges.hardSteps * 4 >= edges.steps;
  }

  private static PixelArt of(int[] pixels, int width, int height, int every) {
    PixelArt edges = new PixelArt();
    for (int line = 0; line < height; line += every) {
      edges.follow(pixels, line * width, 1, width);
    }
    for (int column = 0; column < width; column += every) {
      edges.follow(pixels, column, width, height);
    }
    return edges;
  }

  private static boolean hasFewColours(Pixels source, int x, int y, int width, int height) {
    Set<Integer> colours = new HashSet<>();
    Set<Integer> alphas = new HashSet<>(Set.of(0, 255));
    int[] row = new int[width];
    // Spares the set most look-ups. It starts with the clear pixel, which is no colour.
    int[] recent = new int[1024];
    for (int line = y; line < y + height; line++) {
      source.read(x, line, width, row, 0);
      for (int pixel : row) {
        int slot = (pixel * 0x9E3779B1) >>> 22;
        if (recent[slot] != pixel && pixel != 0) {
          recent[slot] = pixel;
          colours.add(pixel);
          alphas.add(pixel >>> 24);
          if (colours.size() > MAX_COLOURS || alphas.size() > 2 + MAX_ALPHAS) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Counts the steps along a row or a column. */
  private void follow(int[] pixels, int start, int stride, int count) {
    for (int i = 1, at = start + stride; i < count; i++, at += stride) {
      int from = pixels[at - stride];
      int to = pixels[at];
      if (from != to) {
        boolean smoothed =
            (i > 1 && isMix(pixels[at - 2 * stride], from, to))
                || (i + 1 < count && isMix(from, to, pixels[at + stride]));
        steps++;
        hardSteps += !smoothed && step(from, to) >= LEAST_HARD_STEP ? 1 : 0;
      }
    }
  }

  private static int step(int from, int to) {
    int largest = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      largest = Math.max(largest, Math.abs(difference(from, to, shift)));
    }
    return largest;
  }

  /** Whether a colour lies on the line between two others, but for rounding. */
  private static boolean isMix(int first, int middle, int last) {
    long toMiddle = 0;
    long toLast = 0;
    long along = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      long part = difference(first, middle, shift);
      long whole = difference(first, last, shift);
      toMiddle += part * part;
      toLast += whole * whole;
      along += part * whole;
    }
    return along > 0 && along < toLast && toMiddle * toLast - along * along <= 3 * toLast;
  }

  private static int difference(int from, int to, int shift) {
    return ((to >> shift) & 0xFF) - ((from >> shift) & 0xFF);
  }
}
