package dev.saggar.build.internal.section;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.Deflater;

/** One zlib stream, written in parts. */
final class Zlib implements AutoCloseable {
  private static final int LEAST_PART = 8 << 10;

  /** A part ends where so many bits of a hash of the last bytes are zero. */
  private static final int CUT_BITS = 13;

  private static final int[] GEAR = new SplittableRandom(1).ints(256).toArray();

  private final Deflater deflater;
  private byte[] packed = new byte[1 << 14];
  private int size;

  /** Leaves some bytes free before the stream. */
  Zlib(int level, int room) {
    deflater = new Deflater(level);
    size = room;
  }

  /**
   * Compresses content so that a change stays local. A part ends on a whole byte, at a place that
   * the content chooses, so soon after a change the compressed bytes are again what they were.
   */
  static ByteBuffer compress(ByteBuffer content) {
    try (Zlib zlib = new Zlib(Deflater.DEFAULT_COMPRESSION, 0)) {
      int start = content.position();
      int hash = 0;
      for (int at = start + LEAST_PART; at < content.limit(); at++) {
        hash = (hash << 1) + GEAR[content.get(at) & 0xff];
        if (hash >>> (32 - CUT_BITS) == 0) {
          zlib.add(content.slice(start, at - start), true);
          start = at;
          at += LEAST_PART;
        }
      }
      zlib.add(content.slice(start, content.limit() - start), false);
      return zlib.finish();
    }
  }

  /** With {@code flush}, the part ends a block. */
  void add(ByteBuffer part, boolean flush) {
    deflater.setInput(part);
    do {
      drain(flush ? Deflater.SYNC_FLUSH : Deflater.NO_FLUSH);
    } while (part.hasRemaining() || size == packed.length);
  }

  ByteBuffer finish() {
    deflater.finish();
    while (!deflater.finished()) {
      drain(Deflater.NO_FLUSH);
    }
    return ByteBuffer.wrap(packed, 0, size);
  }

  private void drain(int flush) {
    if (packed.length - size < 64) {
      packed = Arrays.copyOf(packed, (int) Math.min(Integer.MAX_VALUE - 8, 2L * packed.length));
    }
    size += deflater.deflate(packed, size, packed.length - size, flush);
  }

  @Override
  public void close() {
    deflater.end();
  }
}
