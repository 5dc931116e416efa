package dev.saggar.audio;

import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What a format's reader finds in a file.
 *
 * @param skip the frames that a decoder gives before the sound begins
 * @param loop as the file states it, right or wrong
 * @param flaw damage that players pass over, or empty
 */
record Track(
    SoundFile.Format format,
    int rate,
    int channels,
    long skip,
    long frames,
    @Nullable Loop loop,
    String flaw,
    Opener opener) {
  /** Decodes a piece at a time. */
  interface Decoder {
    /** The next samples, which may be none, or null at the end. */
    @Nullable ShortBuffer next() throws Exception;
  }

  /** Starts to decode from the beginning. */
  interface Opener {
    Decoder open() throws Exception;
  }
}
