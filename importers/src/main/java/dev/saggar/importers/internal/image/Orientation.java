package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;

/**
 * How stored pixels differ from the upright picture.
 *
 * @param rightToLeft whether each stored row is reversed
 * @param bottomUp whether the order of the stored rows is reversed
 * @param transposed whether the stored rows are the picture's columns
 */
record Orientation(boolean rightToLeft, boolean bottomUp, boolean transposed) {
  static final Orientation UPRIGHT = new Orientation(false, false, false);

  Orientation(boolean rightToLeft, boolean bottomUp) {
    this(rightToLeft, bottomUp, false);
  }

  /** Like viewers, this takes an unknown code to mean upright. */
  static Orientation ofExif(int code) {
    return switch (code) {
      case 2 -> new Orientation(true, false);
      case 3 -> new Orientation(true, true);
      case 4 -> new Orientation(false, true);
      case 5 -> new Orientation(false, false, true);
      case 6 -> new Orientation(false, true, true);
      case 7 -> new Orientation(true, true, true);
      case 8 -> new Orientation(true, false, true);
      default -> UPRIGHT;
    };
  }

  Bitmap upright(Bitmap stored) {
    if (!rightToLeft && !bottomUp && !transposed) {
      return stored;
    }
    int width = stored.width();
    int height = stored.height();
    int[] pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      int row = (bottomUp ? height - 1 - y : y) * width;
      for (int x = 0; x < width; x++) {
        pixels[transposed ? x * height + y : y * width + x] =
            stored.pixels()[row + (rightToLeft ? width - 1 - x : x)];
      }
    }
    return new Bitmap(
        transposed ? height : width, transposed ? width : height, pixels, stored.premultiplied());
  }
}
