package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * A view of premultiplied RGBA pixels, row by row from the top. It neither copies nor changes them,
 * and many threads may read it at once.
 */
public final class Pixels {
  private final IntBuffer words;
  private final int width;
  private final int height;

  private Pixels(IntBuffer words, int width, int height) {
    if (width <= 0 || height <= 0 || words.remaining() < (long) width * height) {
      throw new IllegalArgumentException(
          words.remaining() + " pixels for " + width + " by " + height);
    }
    this.words = words;
    this.width = width;
    this.height = height;
  }

  /** The bytes from the buffer's position on: red, green, blue and alpha, whatever its order. */
  public static Pixels of(ByteBuffer bytes, int width, int height) {
    return new Pixels(bytes.slice().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer(), width, height);
  }

  /** Pixels that are each 0xAABBGGRR. */
  public static Pixels of(int[] pixels, int width, int height) {
    return new Pixels(IntBuffer.wrap(pixels), width, height);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** A copy of the pixels, each 0xAABBGGRR. */
  public int[] toArray() {
    int[] pixels = new int[width * height];
    words.get(0, pixels);
    return pixels;
  }

  /** Copies part of a row. */
  void read(int x, int y, int count, int[] into, int at) {
    words.get(y * width + x, into, at, count);
  }

  /** Fills {@code rows} rows of {@code stride}, repeating the edge where the picture ends. */
  void readPadded(int top, int rows, int stride, int[] into) {
    for (int y = 0; y < rows; y++) {
      int end = y * stride + width;
      read(0, Math.min(top + y, height - 1), width, into, y * stride);
      Arrays.fill(into, end, (y + 1) * stride, into[end - 1]);
    }
  }

  /** Whole rows, in place. */
  IntBuffer rows(int top, int count) {
    return words.slice(top * width, count * width);
  }
}
