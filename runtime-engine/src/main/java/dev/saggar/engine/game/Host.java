package dev.saggar.engine.game;

import dev.saggar.engine.gl.Gl;
import dev.saggar.engine.services.Services;
import dev.saggar.pack.Pack;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link GameLoop} needs of a platform. Every method is called on the game thread, and an
 * exception from one ends the game.
 *
 * @param <W> the platform's window
 */
public interface Host<W> {
  /** How a call on the surface went. */
  enum Status {
    /** It worked. */
    OK,
    /** The loop lets go of the window, and tries it again shortly. */
    SURFACE_LOST,
    /** The loop makes a new context and a new surface, and the game's textures come back. */
    CONTEXT_LOST
  }

  /** The game's packs; a later one overrides an earlier one. Called once. */
  List<Pack> openPacks() throws IOException;

  /** What the device offers, which is nothing unless the host says so. Called once. */
  default Services services() {
    return new Services() {};
  }

  /**
   * Makes a context current, with no window. It stays current until it is destroyed, so that a game
   * can load at any time. The {@code Gl} of the first context is used for later ones too.
   */
  Gl createContext();

  /** Destroys the context, which has no surface by now. */
  void destroyContext();

  /** Makes a surface on a window and draws to it from now on. If that fails, it keeps nothing. */
  Status attach(W window);

  /** Shows the frame. This sets the pace, so it waits for the display. */
  Status present();

  /**
   * The game thread is about to wait for orders, or has done so. It makes no GL call in between, so
   * a host can lend the context out.
   */
  default void setWaiting(boolean waiting) {}

  /** Destroys the surface, and leaves the context current. */
  void detach();

  /**
   * The last call, when the surface and the context are gone.
   *
   * @param failure what the game or the host threw, or null after a clean exit
   */
  void ended(@Nullable Throwable failure);
}
