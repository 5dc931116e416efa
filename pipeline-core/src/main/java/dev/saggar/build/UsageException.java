package dev.saggar.build;

/** The options make no sense, so no build was started. */
public final class UsageException extends RuntimeException {
  public UsageException(String message) {
    super(message);
  }
}
