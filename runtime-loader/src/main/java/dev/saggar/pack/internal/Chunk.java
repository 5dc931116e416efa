package dev.saggar.pack.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * The streams of one chunk after another. Damage may end in an {@link IndexOutOfBoundsException}.
 */
final class Chunk {
  byte[] data = new byte[0];

  /** Where each stream goes on. */
  final int[] next = new int[CellLayout.STREAMS];

  private final int[] ends = new int[CellLayout.STREAMS];
  private byte[] input = new byte[0];

  /** Inflates the chunk at a buffer's position, and returns whether it is sound. */
  boolean read(ByteBuffer stored, Inflater inflater) throws DataFormatException {
    int length = stored.getInt();
    int size = stored.getInt();
    int table = size - 4 * CellLayout.STREAMS;
    if (length < 0 || length > stored.remaining() || table < 0 || size > CellLayout.MAX_CHUNK) {
      return false;
    }
    input = input.length < length ? new byte[Math.max(length, 2 * input.length)] : input;
    // A byte more, so that the inflater can reach the end of its stream.
    data = data.length <= size ? new byte[Math.max(size + 1, 2 * data.length)] : data;
    stored.get(input, 0, length);
    inflater.reset();
    inflater.setInput(input, 0, length);
    if (inflater.inflate(data, 0, size + 1) != size || !inflater.finished()) {
      return false;
    }
    ByteBuffer lengths = ByteBuffer.wrap(data, table, size - table);
    int end = 0;
    for (int stream = 0; stream < CellLayout.STREAMS; stream++) {
      next[stream] = end;
      int more = lengths.getInt();
      if (more < 0 || more > table - end) {
        return false;
      }
      end += more;
      ends[stream] = end;
    }
    return end == table;
  }

  /** Reads up to four bytes, the highest first. */
  int take(int stream, int bytes) {
    int at = next[stream];
    int value = 0;
    for (int i = 0; i < bytes; i++) {
      value = value << 8 | (data[at++] & 0xff);
    }
    next[stream] = at;
    return value;
  }

  int left(int stream) {
    return ends[stream] - next[stream];
  }

  boolean isSpent() {
    return Arrays.equals(next, ends);
  }
}
