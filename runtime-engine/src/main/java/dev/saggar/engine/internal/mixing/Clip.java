package dev.saggar.engine.internal.mixing;

import dev.saggar.pack.Sound;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A short sound in memory, or the knowledge that a sound is too long for that. The thread that
 * decodes fills it.
 */
final class Clip {
  enum State {
    LOADING,
    READY,
    STREAMED,
    FAILED
  }

  /** About 11 s at 48 kHz, in 2 MB. */
  static final int MOST_FRAMES = 1 << 19;

  /** A file of unknown length and more bytes than this is taken for music. */
  private static final int MOST_UNKNOWN_BYTES = 1 << 18;

  /** The other fields may be read once this is READY. */
  volatile State state;

  int[] frames = new int[0];
  int count;
  int rate;

  private @Nullable Pass pass;

  Clip(Sound sound) {
    boolean isLong =
        sound.frames() == 0
            ? sound.file().size() > MOST_UNKNOWN_BYTES
            : sound.frames() > MOST_FRAMES;
    state = isLong ? State.STREAMED : State.LOADING;
  }

  /** Where a decoder's output is cut, since some leave an encoder's padding on. */
  static long end(Sound sound) {
    return sound.frames() == 0 ? Long.MAX_VALUE : sound.frames();
  }

  /** Decodes a little more. */
  void load(Sound sound, Decoder.Opener opener, int[] chunk) throws IOException {
    if (pass == null) {
      pass = new Pass(opener.open(sound));
      frames = new int[sound.frames()];
    }
    int read = pass.read(chunk, end(sound));
    if (count + read > frames.length) {
      frames = Arrays.copyOf(frames, 2 * count + read);
    }
    System.arraycopy(chunk, 0, frames, count, read);
    count += read;
    rate = pass.rate();
    if (count == 0) {
      throw new IOException("it is empty");
    } else if (count > MOST_FRAMES) {
      finish(State.STREAMED);
    } else if (read < chunk.length) {
      finish(State.READY);
    }
  }

  void finish(State result) {
    if (pass != null) {
      pass.close();
      pass = null;
    }
    frames = result == State.READY ? frames : new int[0];
    state = result;
  }
}
