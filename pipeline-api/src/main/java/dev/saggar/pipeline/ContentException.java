package dev.saggar.pipeline;

/** Stops one asset with an error. The build reports it and goes on with the other files. */
public final class ContentException extends RuntimeException {
  private final transient Diagnostic diagnostic;

  /** The arguments are those of {@link Diagnostic#error}. */
  public ContentException(String code, Location location, String message, String hint) {
    super(location + ": " + message);
    this.diagnostic = Diagnostic.error(code, location, message, hint);
  }

  /** The error that the build reports. */
  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
