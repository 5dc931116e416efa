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
      for (int x = 0; x < width + width % 2; x++) {
        int pixel = pixels[Math.min(y, height - 1) * width + Math.min(x, width - 1)];
        float luma =
            0.299f * channel(pixel, 0) + 0.587f * channel(pixel, 1) + 0.114f * channel(pixel, 2);
        for (int c = 0; c < 3; c++) {
          hues[cell(x, y) + c] += (channel(pixel, c) - luma) / 4;
        }
      }
    }
  }

  /** The four nearest cells weigh 9, 3, 3 and 1, and the pixel already holds 16 of the first. */
  private void spread() {
    for (int y = 0; y < height; y++) {
      int otherY = neighbour(y, height);
      for (int x = 0; x < width; x++) {
        int otherX = neighbour(x, width);
        int pixel = Pixels.OPAQUE;
        for (int c = 0; c < 3; c++) {
          float sides = hues[cell(otherX, y) + c] + hues[cell(x, otherY) + c];
          float change = 3 * sides + hues[cell(otherX, otherY) + c] - 7 * hues[cell(x, y) + c];
          int level = channel(pixels[y * width + x], c) + Math.round(change / 16);
          pixel |= Pixels.clamp(level) << (8 * c);
        }
        pixels[y * width + x] = pixel;
      }
    }
  }

  private static int neighbour(int position, int length) {
    return Math.max(0, Math.min(length - 1, position + (position % 2 == 0 ? -1 : 1)));
  }

  private int cell(int x, int y) {
    return 3 * (y / 2 * columns + x / 2);
  }

  private static int channel(int pixel, int index) {
    return (pixel >> (8 * index)) & 0xFF;
  }
}
