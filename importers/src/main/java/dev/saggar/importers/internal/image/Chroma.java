package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;

/**
 * Lossy WebP stores one hue for each 2 by 2 pixels. TwelveMonkeys repeats it, which leaves steps
 * along coloured edges, whereas libwebp, and so every browser and engine, interpolates it.
 */
final class Chroma {
  private final int[] pixels;
  private final int width;
  private final int height;
  private final int columns;

  /** For each cell, how far red, green and blue lie from the brightness. */
  private final float[] hues;

  private Chroma(Bitmap bitmap) {
    pixels = bitmap.pixels();
    width = bitmap.width();
    height = bitmap.height();
    columns = (width + 1) / 2;
    hues = new float[3 * columns * ((height + 1) / 2)];
  }

  /** Changes the pixels in place. */
  static void interpolate(Bitmap bitmap) {
    Chroma chroma = new Chroma(bitmap);
    chroma.measure();
    chroma.spread();
  }

  private void measure() {
    for (int y = 0; y < height + height % 2; y++) {
      int row = Math.min(y, height - 1) * width;
      int cells = cell(0, y);
      for (int x = 0; x < width + width % 2; x++) {
        int pixel = pixels[row + Math.min(x, width - 1)];
        float red = pixel & 0xFF;
        float green = pixel >> 8 & 0xFF;
        float blue = pixel >> 16 & 0xFF;
        float luma = 0.299f * red + 0.587f * green + 0.114f * blue;
        int at = cells + 3 * (x >> 1);
        hues[at] += (red - luma) * 0.25f;
        hues[at + 1] += (green - luma) * 0.25f;
        hues[at + 2] += (blue - luma) * 0.25f;
      }
    }
  }

  /** The four nearest cells weigh 9, 3, 3 and 1, and the pixel already holds 16 of the first. */
  private void spread() {
    for (int y = 0; y < height; y++) {
      int near = cell(0, y);
      int far = cell(0, neighbour(y, height));
      for (int x = 0; x < width; x++) {
        int own = 3 * (x >> 1);
        int other = 3 * (neighbour(x, width) >> 1);
        int old = pixels[y * width + x];
        int pixel = Pixels.OPAQUE;
        for (int c = 0; c < 3; c++) {
          float sides = hues[near + other + c] + hues[far + own + c];
          float change = 3 * sides + hues[far + other + c] - 7 * hues[near + own + c];
          // Rounds, by way of a number that is never negative.
          int level = (old >> (8 * c) & 0xFF) + (int) (change * 0.0625f + 512.5f) - 512;
          pixel |= Pixels.clamp(level) << (8 * c);
        }
        pixels[y * width + x] = pixel;
      }
    }
  }

  private static int neighbour(int position, int length) {
    return Math.max(0, Math.min(length - 1, position + ((position & 1) == 0 ? -1 : 1)));
  }

  private int cell(int x, int y) {
    return 3 * (y / 2 * columns + x / 2);
  }
}
