package dev.saggar.engine.graphics;

/** The GPU cannot do what was asked, or there is no OpenGL to ask. */
public final class GraphicsException extends RuntimeException {
  /** The message says what failed, and if possible what to do about it. */
  public GraphicsException(String message) {
    super(message);
  }

  /** With the failure that led to it. */
  public GraphicsException(String message, Throwable cause) {
    super(message, cause);
  }
}
