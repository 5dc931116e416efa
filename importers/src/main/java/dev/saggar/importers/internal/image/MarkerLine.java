package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;

/**
 * The marks along one edge of a nine-patch, without its corners.
 *
 * @param runs how many separate marks there are
 * @param before the pixels before the first mark; 0 if there is none
 * @param after the pixels after the last mark; 0 if there is none
 * @param fault why this is no marker line, or empty
 */
record MarkerLine(int runs, int before, int after, String fault) {
  /** A palette optimiser can leave a mark only nearly black, which cocos2d still takes. */
  private static final int HIGH_BITS = 0xE0E0E0E0;

  private static final int WHITE = 0xFFFFFFFF;

  /** Marks Android's optical bounds, which do not affect drawing. */
  private static final int RED = 0xFF0000FF;

  static MarkerLine row(Bitmap bitmap, int y) {
    return scan(bitmap, y * bitmap.width() + 1, 1, bitmap.width() - 2);
  }

  static MarkerLine column(Bitmap bitmap, int x) {
    return scan(bitmap, bitmap.width() + x, bitmap.width(), bitmap.height() - 2);
  }

  private static MarkerLine scan(Bitmap bitmap, int start, int step, int length) {
    // Android allows a white border in place of a transparent one, going by the first corner.
    boolean white = bitmap.pixels()[0] == WHITE;
    int runs = 0;
    int first = 0;
    int end = length;
    for (int i = 0; i < length; i++) {
      int at = start + i * step;
      int pixel = bitmap.pixels()[at];
      if ((pixel & HIGH_BITS) == (Pixels.OPAQUE & HIGH_BITS)) {
        first = runs == 0 ? i : first;
        runs += runs == 0 || end < i ? 1 : 0;
        end = i + 1;
      } else if ((pixel & Pixels.OPAQUE) != 0 && pixel != RED && !(white && pixel == WHITE)) {
        String place = at % bitmap.width() + "," + at / bitmap.width();
        return new MarkerLine(
            0, 0, 0, "the border pixel at " + place + " is neither black nor transparent");
      }
    }
    return new MarkerLine(runs, first, length - end, "");
  }
}
