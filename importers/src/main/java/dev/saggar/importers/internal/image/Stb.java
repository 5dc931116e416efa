package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** A file in native memory, on its way to stb_image. */
final class Stb implements AutoCloseable {
  /** Room before the file for the width, height and channel count that stb reports. */
  private static final int RESULTS = 16;

  private final long memory;
  private final ByteBuffer input;

  Stb(int capacity) {
    memory = MemoryUtil.nmemAllocChecked((long) RESULTS + capacity);
    input = MemoryUtil.memByteBuffer(memory + RESULTS, capacity);
  }

  /** Where to put the file, which ends at the buffer's position. */
  ByteBuffer input() {
    return input;
  }

  /** Decodes the input, whose declared size the caller has checked. */
  Bitmap decode(PictureFile file) {
    long decoded = load();
    if (decoded == MemoryUtil.NULL) {
      // stb's own reason can be left over from an earlier file on this thread.
      throw file.damaged("its compressed pixels are incomplete or invalid");
    }
    try {
      int width = MemoryUtil.memGetInt(memory);
      int height = MemoryUtil.memGetInt(memory + 4);
      int[] pixels = new int[width * height];
      MemoryUtil.memIntBuffer(decoded, pixels.length).get(pixels);
      return new Bitmap(width, height, pixels, false);
    } finally {
      STBImage.nstbi_image_free(decoded);
    }
  }

  /** Whether {@link #decode} would return. */
  boolean succeeds() {
    long decoded = load();
    STBImage.nstbi_image_free(decoded);
    return decoded != MemoryUtil.NULL;
  }

  private long load() {
    return STBImage.nstbi_load_from_memory(
        memory + RESULTS, input.position(), memory, memory + 4, memory + 8, 4);
  }

  @Override
  public void close() {
    MemoryUtil.nmemFree(memory);
  }
}
