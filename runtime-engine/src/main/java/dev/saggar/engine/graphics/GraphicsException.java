package dev.saggar.engine.graphics;

/** The GPU cannot do what was asked, or there is no OpenGL to ask. */
public final class GraphicsException extends RuntimeException {
  public GraphicsException(String message) {
    super(message);
  }

  public GraphicsException(String message, Throwable cause) {
    super(message, cause);
  }
}
