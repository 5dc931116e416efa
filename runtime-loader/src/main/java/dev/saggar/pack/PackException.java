package dev.saggar.pack;

/**
 * A pack cannot give what was asked of it: it is damaged, is not a pack, needs a newer runtime, or
 * has pages that this GPU cannot take. Whatever has happened to a pack's bytes, the loader and the
 * renderer throw nothing else.
 */
public class PackException extends RuntimeException {
  public PackException(String message) {
    super(message);
  }

  public PackException(String message, Throwable cause) {
    super(message, cause);
  }
}
