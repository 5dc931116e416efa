package dev.saggar.pipeline.internal;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;

/** A limit that was passed in code which does not know the file. The build adds that. */
public final class LimitException extends RuntimeException {
  public LimitException(String message) {
    super(message);
  }

  /** The same problem, as the error of a file. */
  public ContentException in(Location location) {
    return new ContentException(
        "too-large", location, String.valueOf(getMessage()), "split it into several smaller ones");
  }
}
