package dev.saggar.pack;

/**
 * A pack cannot give what was asked of it: it is damaged, is not a pack, needs a newer runtime, or
 * has pages that this GPU cannot take. Whatever has happened to a pack's bytes, the loader and the
 * renderer throw nothing else.
 */
public class PackException extends RuntimeException {
  /** The message names the pack and the cause. */
  public PackException(String message) {
    super(message);
  }

  /** With the failure that led to it. */
  public PackException(String message, Throwable cause) {
    super(message, cause);
  }
}
