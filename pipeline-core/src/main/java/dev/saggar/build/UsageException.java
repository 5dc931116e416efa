package dev.saggar.build;

/** The options make no sense, so no build was started. */
public final class UsageException extends RuntimeException {
  /** The message is shown to the user as it is. */
  public UsageException(String message) {
    super(message);
  }
}
