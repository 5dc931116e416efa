package dev.saggar.pack;

/** The pack is sound, but has nothing of the name or the type that was asked for. */
public final class LookupException extends RuntimeException {
  public LookupException(String message) {
    super(message);
  }
}
