package dev.saggar.engine.internal.mixing;

import dev.saggar.pack.Sound;
import java.io.IOException;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** A host's decoding of one sound, from its beginning. */
public interface Decoder extends AutoCloseable {
  /** Opens decoders, on the thread that decodes. */
  interface Opener {
    Decoder open(Sound sound) throws IOException;
  }

  /** The next whole frames, which may be none and last until the next call; or null at the end. */
  @Nullable ShortBuffer next() throws IOException;

  /** Frames a second, once some have been given. */
  int rate();

  /** How many samples make a frame, once some have been given. */
  int channels();

  @Override
  default void close() {}
}
