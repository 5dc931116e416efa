package dev.saggar.engine.game;

import dev.saggar.engine.input.InputEvent;
import org.jspecify.annotations.Nullable;

/**
 * A game, on any host. Every method is called on the game thread, with the GL context current. An
 * exception from any of them ends the game, with no further call, and goes to the host.
 */
public interface Game {
  /**
   * Called once, first, when there is a window. It may take as long as it needs. Nothing that it
   * draws to the screen is shown.
   */
  void start(GameContext context);

  /** Moves the game on, before each {@link #draw}: by 0 seconds after a pause, and at most 0.1. */
  void update(float seconds);

  /** Draws the whole frame. */
  void draw();

  /** Each event in order, before the frame's update, and while paused too. */
  default void input(InputEvent event) {}

  /** The size in pixels, before the first frame in each window and whenever it changes. */
  default void resize(int width, int height) {}

  /** Frames are about to run, for the first time or after a pause. */
  default void resume() {}

  /** Frames have stopped: the game is hidden, has no window, or is ending. */
  default void pause() {}

  /** Called a few times a second while no frames run. It must not draw to the screen. */
  default void idle() {}

  /** Whether the player's input comes here. Frames go on without it, as beside another app. */
  default void focusChanged(boolean focused) {}

  /** A pack was replaced. What was looked up before still draws the old content: ask again. */
  default void contentChanged() {}

  /** What {@link GameContext#savedState} should give if the system ends and restores the game. */
  default byte @Nullable [] saveState() {
    return null;
  }

  /** How many pixels along each edge the system's bars and cut-outs cover. They start at 0. */
  default void insetsChanged(int left, int top, int right, int bottom) {}

  /** A setting of the device has changed, such as its language or orientation. */
  default void configurationChanged() {}

  /** Memory is short. If it is {@code critical}, the system is about to end processes. */
  default void trimMemory(boolean critical) {}

  /** Called once, last. The engine frees its own GL objects afterwards. */
  default void stop() {}
}
