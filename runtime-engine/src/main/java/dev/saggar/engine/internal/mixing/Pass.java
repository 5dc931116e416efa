package dev.saggar.engine.internal.mixing;

import java.io.IOException;
import java.nio.Buffer;
import java.nio.ShortBuffer;

/** One way through a sound, as frames that each hold a left sample above a right one. */
final class Pass implements AutoCloseable {
  private final Decoder decoder;
  private ShortBuffer piece = ShortBuffer.allocate(0);
  private long position;
  private boolean ended;

  Pass(Decoder decoder) {
    this.decoder = decoder;
  }

  int rate() {
    return decoder.rate();
  }

  /** The frames that have been read. */
  long position() {
    return position;
  }

  /**
   * Fills an array, unless the sound or the frames before {@code end} run out first. Returns how
   * many.
   */
  int read(int[] into, long end) throws IOException {
    int count = 0;
    while (count < into.length && position < end && !ended) {
      int channels = Math.max(1, decoder.channels());
      if (piece.remaining() >= channels) {
        int at = piece.position();
        into[count++] = piece.get(at) << 16 | (piece.get(channels == 1 ? at : at + 1) & 0xffff);
        ((Buffer) piece).position(at + channels);
        position++;
      } else {
        ShortBuffer next = decoder.next();
        ended = next == null;
        piece = next == null ? piece : next;
      }
    }
    return count;
  }

  @Override
  public void close() {
    decoder.close();
  }
}
