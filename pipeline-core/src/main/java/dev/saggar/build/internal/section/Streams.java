package dev.saggar.build.internal.section;

import dev.saggar.pack.internal.CellLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The streams of one chunk of a page, as they are written. */
final class Streams {
  private final byte[][] bytes = new byte[CellLayout.STREAMS][256];
  private final int[] sizes = new int[CellLayout.STREAMS];

  /** Writes up to four bytes, the highest first. */
  void put(int stream, int value, int count) {
    int at = grow(stream, count);
    byte[] into = bytes[stream];
    for (int shift = 8 * count - 8; shift >= 0; shift -= 8) {
      into[at++] = (byte) (value >> shift);
    }
  }

  /** Makes a stream longer, and returns where the new bytes start in its {@link #array}. */
  int grow(int stream, int count) {
    int at = sizes[stream];
    sizes[stream] = at + count;
    if (at + count > bytes[stream].length) {
      bytes[stream] = Arrays.copyOf(bytes[stream], Math.max(at + count, 2 * at));
    }
    return at;
  }

  byte[] array(int stream) {
    return bytes[stream];
  }

  /** Says where the next elements go. */
  void cell(Cell cell, int mode) {
    put(CellLayout.CELLS, cell.start(), 4);
    put(CellLayout.CELLS, cell.stride(), 2);
    put(CellLayout.CELLS, cell.width(), 2);
    put(CellLayout.CELLS, cell.height(), 2);
    put(CellLayout.CELLS, mode, 1);
  }

  /** The chunk as it is stored. */
  ByteBuffer compress(int level) {
    ByteBuffer lengths = ByteBuffer.allocate(4 * CellLayout.STREAMS);
    try (Zlib zlib = new Zlib(level, CellLayout.CHUNK_HEADER)) {
      int size = lengths.capacity();
      for (int stream = 0; stream < CellLayout.STREAMS; stream++) {
        // Each stream that is worth it gets a Huffman code of its own.
        zlib.add(ByteBuffer.wrap(bytes[stream], 0, sizes[stream]), sizes[stream] >= 200);
        lengths.putInt(sizes[stream]);
        size += sizes[stream];
      }
      zlib.add(lengths.flip(), false);
      ByteBuffer chunk = zlib.finish().order(ByteOrder.LITTLE_ENDIAN);
      return chunk.putInt(0, chunk.remaining() - CellLayout.CHUNK_HEADER).putInt(4, size);
    }
  }
}
