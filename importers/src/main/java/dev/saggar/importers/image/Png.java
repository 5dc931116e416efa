package dev.saggar.importers.image;

import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ImportContext;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Reads PNG through stb. Most builds spend their time here, so it loads as little as it can. */
final class Png {
  /** Room before the file for the width, height and channel count that stb reports. */
  private static final int RESULTS = 16;

  private Png() {}

  static Bitmap read(PictureFile file, ImportContext context) {
    PngChunks chunks = new PngChunks(file);
    int[] pixels = inflate(file, chunks);
    if (chunks.isAppleColour()) {
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = Integer.rotateRight(Integer.reverseBytes(pixels[i]), 8);
      }
    }
    return new Bitmap(chunks.width(), chunks.height(), pixels, chunks.isAppleColour());
  }

  private static int[] inflate(PictureFile file, PngChunks chunks) {
    long memory = MemoryUtil.nmemAllocChecked((long) RESULTS + chunks.plainSize());
    long decoded = MemoryUtil.NULL;
    try {
      ByteBuffer plain = MemoryUtil.memByteBuffer(memory + RESULTS, chunks.plainSize());
      chunks.writePlain(plain);
      decoded =
          STBImage.nstbi_load_from_memory(
              memory + RESULTS, plain.position(), memory, memory + 4, memory + 8, 4);
      if (decoded == MemoryUtil.NULL) {
        // stb's own reason can be left over from an earlier file on this thread.
        throw file.damaged("its compressed pixels are incomplete or invalid");
      }
      int[] pixels = new int[chunks.width() * chunks.height()];
      MemoryUtil.memIntBuffer(decoded, pixels.length).get(pixels);
      return pixels;
    } finally {
      STBImage.nstbi_image_free(decoded);
      MemoryUtil.nmemFree(memory);
    }
  }
}
