package dev.saggar.audio;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;

/** Reads buffers one after another, for decoders that want a stream. */
final class BufferStream extends InputStream {
  private final Iterator<ByteBuffer> parts;
  private ByteBuffer part = ByteBuffer.allocate(0);

  BufferStream(List<ByteBuffer> parts) {
    this.parts = parts.iterator();
  }

  @Override
  public int read() {
    return hasMore() ? part.get() & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    if (!hasMore()) {
      return length == 0 ? 0 : -1;
    }
    int count = Math.min(length, part.remaining());
    part.get(into, offset, count);
    return count;
  }

  private boolean hasMore() {
    while (!part.hasRemaining() && parts.hasNext()) {
      part = parts.next().duplicate();
    }
    return part.hasRemaining();
  }
}
