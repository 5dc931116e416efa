package dev.saggar.pipeline;

import dev.saggar.pack.internal.IndexLayout;

/**
 * A decoded picture, as its file holds it.
 *
 * @param pixels top row first, each 0xAABBGGRR, which in little-endian memory is red, green, blue,
 *     alpha; shared, so never to be changed
 * @param premultiplied whether the colours are already multiplied by alpha
 */
public record Bitmap(int width, int height, int[] pixels, boolean premultiplied) {
  /** The longest side that a picture may have. */
  public static final int MAX_SIDE = IndexLayout.MAX_SIDE;

  /**
   * Keeps the array itself, not a copy.
   *
   * @throws IllegalArgumentException unless both sides are above 0 and there is one int a pixel
   */
  public Bitmap {
    if (width <= 0 || height <= 0 || pixels.length != (long) width * height) {
      throw new IllegalArgumentException(pixels.length + " pixels for " + width + " by " + height);
    }
  }
}
