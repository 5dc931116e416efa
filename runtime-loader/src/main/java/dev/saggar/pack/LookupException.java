package dev.saggar.pack;

/**
 * The pack has nothing of the name or the type that was asked for. It is a {@link PackException},
 * because in a pack that has not been verified the cause may as well be a damaged name.
 */
public final class LookupException extends PackException {
  /** The message says what was asked for, and where. */
  public LookupException(String message) {
    super(message);
  }
}
