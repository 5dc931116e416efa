package dev.saggar.engine.game;

import dev.saggar.engine.graphics.Graphics;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.InputQueue;
import dev.saggar.engine.services.Services;
import dev.saggar.pack.Pack;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * For hosts that have a loop of their own, such as tests: runs a game on the caller's thread, a
 * call at a time.
 */
public final class GameStepper {
  private final InputQueue input = new InputQueue();
  private final Consumer<InputEvent> listener;
  private final RunningGame running;
  private volatile boolean exited;

  /** Starts the game, and tells it the size of the graphics. */
  public GameStepper(
      Game game,
      Graphics graphics,
      Services services,
      List<Pack> packs,
      byte @Nullable [] savedState) {
    listener = game::input;
    running =
        new RunningGame(
            game,
            new GameContext(
                graphics, input.state(), services, savedState, () -> {}, () -> exited = true),
            packs);
    running.resize(graphics.width(), graphics.height());
  }

  /** What the game was given. */
  public GameContext context() {
    return running.context;
  }

  /** Where the host puts the player's input. */
  public InputQueue input() {
    return input;
  }

  /** Whether the game has asked to end. */
  public boolean hasExited() {
    return exited;
  }

  /** The surface has a new size in pixels. */
  public void resize(int width, int height) {
    running.resize(width, height);
  }

  /**
   * Hands over the waiting input, resumes the game if it is paused, and updates it, unless it has
   * asked to end.
   */
  public void update(float seconds) {
    if (!exited) {
      input.drain(listener);
    }
    if (!exited) {
      running.update(running.resume() ? 0 : seconds);
    }
  }

  /** Draws a frame. */
  public void draw() {
    running.draw();
  }

  /** Pauses the game until the next update. */
  public void pause() {
    running.pause();
  }

  /** Ends the game. The graphics are still the host's to dispose of. */
  public void stop() {
    running.stop();
  }
}
