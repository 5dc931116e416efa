package dev.saggar.importers.image;

import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ImportContext;

/** Reads PNG through stb. Most builds spend their time here, so it loads as little as it can. */
final class Png {
  private Png() {}

  static Bitmap read(PictureFile file, ImportContext context) {
    PngChunks chunks = new PngChunks(file);
    if (chunks.isAnimated()) {
      file.warnOfFurther("frames", context);
    }
    try (Stb stb = new Stb(chunks.plainSize())) {
      chunks.writePlain(stb.input());
      Bitmap bitmap = stb.decode(file);
      return chunks.isAppleColour() ? fromApple(bitmap) : bitmap;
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
