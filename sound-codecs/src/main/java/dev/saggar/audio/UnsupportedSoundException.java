package dev.saggar.audio;

import java.io.IOException;

/** A file that may be whole, but holds its sound in a way that is not read here. */
public final class UnsupportedSoundException extends IOException {
  UnsupportedSoundException(String cause) {
    super(cause);
  }
}
