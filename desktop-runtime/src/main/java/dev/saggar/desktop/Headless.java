package dev.saggar.desktop;

import dev.saggar.engine.gl.Gl;
import dev.saggar.engine.graphics.Graphics;
import org.lwjgl.system.Platform;

/**
 * A GL context with an off-screen surface. It belongs to the thread that opened it. On Linux it
 * goes through EGL, and needs no display. On Windows and macOS it has a hidden window, so on macOS
 * it needs the first thread, as a {@link GameWindow} does.
 */
public final class Headless implements AutoCloseable {
  private final Offscreen surface;
  private final Gl gl;
  private final Graphics graphics;

  private Headless(Offscreen surface, int width, int height) {
    this.surface = surface;
    try {
      gl = surface.makeContext();
      graphics = new Graphics(gl, width, height);
    } catch (RuntimeException | LinkageError e) {
      surface.destroy();
      throw e;
    }
  }

  /**
   * Opens OpenGL ES 3.0, or else OpenGL 3.3 core, with a surface of this size.
   *
   * @throws dev.saggar.engine.graphics.GraphicsException if there is neither; its message says what
   *     to install
   */
  public static Headless open(int width, int height) {
    if (Platform.get() == Platform.WINDOWS || Platform.get() == Platform.MACOSX) {
      return new Headless(new WindowOffscreen(width, height), width, height);
    }
    return Flavor.firstThatOpens(
        "libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri",
        flavor -> new Headless(new EglOffscreen(flavor, width, height), width, height));
  }

  /** What draws to the surface. It stays the same object through {@link #loseContext}. */
  public Graphics graphics() {
    return graphics;
  }

  /** The context's calls, for a {@link dev.saggar.engine.game.Host} that runs a game on it. */
  public Gl gl() {
    return gl;
  }

  /** Destroys the context and makes another, as a phone may at any time. */
  public void loseContext() {
    surface.destroyContext();
    graphics.contextLost();
    surface.makeContext();
    graphics.contextRestored();
  }

  @Override
  public void close() {
    graphics.dispose();
    surface.destroy();
  }
}
