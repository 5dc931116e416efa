package dev.saggar.audio;

import java.io.IOException;

/** A sound's 16-bit samples in order, with the channels in turn. It belongs to one thread. */
public interface Samples {
  /**
   * Fills an array, whose length is a multiple of the channels, as far as the sound goes.
   *
   * @return the number of samples, which is 0 at the end
   * @throws IOException if the sound is damaged
   */
  int read(short[] into) throws IOException;
}
