package dev.saggar.pack;

/** A pack cannot be read: it is damaged, is not a pack, or needs a newer runtime. */
public final class PackException extends RuntimeException {
  public PackException(String message) {
    super(message);
  }

  public PackException(String message, Throwable cause) {
    super(message, cause);
  }
}
