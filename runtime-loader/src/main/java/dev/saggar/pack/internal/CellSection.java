package dev.saggar.pack.internal;

import java.nio.Buffer;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Puts a page together from its {@linkplain CellLayout cells}. */
public final class CellSection {
  /** Reads one kind of element from a chunk into a page. */
  interface Rows {
    /** Starts a cell, and returns whether its streams can hold so many elements. */
    boolean start(Chunk chunk, int mode, int width, int count);

    /** Reads the cell's next row to an element of the page. */
    void read(Chunk chunk, int width, int at);
  }

  private CellSection() {}

  /** Returns null unless the cells are sound, and lie within {@code size} bytes. */
  public static @Nullable ByteBuffer inflate(ByteBuffer section, int size) {
    ByteBuffer stored = section.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    if (stored.remaining() < CellLayout.HEADER
        || size > stored.remaining() * CellLayout.BEST_RATIO) {
      return null;
    }
    int element = stored.getInt();
    byte[] between = new byte[16];
    stored.get(between);
    if ((element != 4 && element != 8 && element != 16) || size % element != 0) {
      return null;
    }
    ByteBuffer page = ByteBuffer.allocateDirect(size);
    Rows rows = element == 4 ? new PixelRows(page) : new BlockRows(page, element == 16);
    if (element != 4) {
      fill(page, between, element);
    }
    Inflater inflater = new Inflater();
    try {
      for (Chunk chunk = new Chunk(); stored.hasRemaining(); ) {
        if (!chunk.read(stored, inflater) || !readCells(chunk, rows, size / element)) {
          return null;
        }
      }
      return page;
    } catch (DataFormatException | BufferUnderflowException | IndexOutOfBoundsException e) {
      return null;
    } finally {
      inflater.end();
    }
  }

  private static void fill(ByteBuffer page, byte[] between, int element) {
    byte[] many = new byte[Math.min(page.capacity(), 1 << 14)];
    for (int at = 0; at < many.length; at += element) {
      System.arraycopy(between, 0, many, at, element);
    }
    while (page.hasRemaining()) {
      page.put(many, 0, Math.min(many.length, page.remaining()));
    }
    ((Buffer) page).clear();
  }

  private static boolean readCells(Chunk chunk, Rows rows, int elements) {
    while (chunk.left(CellLayout.CELLS) > 0) {
      int start = chunk.take(CellLayout.CELLS, 4);
      int stride = chunk.take(CellLayout.CELLS, 2);
      int width = chunk.take(CellLayout.CELLS, 2);
      int height = chunk.take(CellLayout.CELLS, 2);
      int mode = chunk.take(CellLayout.CELLS, 1);
      long end = start + (height - 1L) * stride + width;
      if (start < 0
          || width == 0
          || height == 0
          || width > stride
          || end > elements
          || !rows.start(chunk, mode, width, width * height)) {
        return false;
      }
      for (int y = 0; y < height; y++) {
        rows.read(chunk, width, start + y * stride);
      }
    }
    return chunk.isSpent();
  }
}
