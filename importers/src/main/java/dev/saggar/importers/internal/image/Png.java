package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ImportContext;

/** Reads PNG through stb. Most builds spend their time here, so it loads as little as it can. */
final class Png {
  /** Data that cannot inflate past its rows by this much is left to stb as it is. */
  private static final int HARMLESS_SURPLUS = 128 << 20;

  private Png() {}

  static Bitmap read(PictureFile file, ImportContext context) {
    PngChunks chunks = new PngChunks(file);
    if (chunks.isAnimated()) {
      file.warnOfFurther("frames", context);
    }
    Bitmap bitmap =
        chunks.mostInflated() <= chunks.rowsSize() + HARMLESS_SURPLUS
            ? decode(chunks, file)
            : PngRows.decode(chunks, file);
    return chunks.isAppleColour() ? fromApple(bitmap) : bitmap;
  }

  private static Bitmap decode(PngChunks chunks, PictureFile file) {
    try (Stb stb = new Stb(chunks.dataSize() + PngChunks.OVERHEAD)) {
      chunks.writePlain(stb.input());
      return stb.decode(file);
    }
  }

  private static Bitmap fromApple(Bitmap bitmap) {
    int[] pixels = bitmap.pixels();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = Pixels.swapRedAndBlue(pixels[i]);
    }
    return new Bitmap(bitmap.width(), bitmap.height(), pixels, true);
  }
}
