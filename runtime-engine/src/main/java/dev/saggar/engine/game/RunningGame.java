package dev.saggar.engine.game;

import dev.saggar.pack.Pack;
import java.io.IOException;
import java.util.List;

/** A game that has started: the calls that it gets, in their order, whatever drives it. */
final class RunningGame {
  final GameContext context;
  private final Game game;
  private boolean running;

  RunningGame(Game game, GameContext context, List<Pack> packs) {
    this.game = game;
    this.context = context;
    for (Pack pack : packs) {
      // Two packs may each hold art for the other.
      pack.link(packs);
      context.content().add(pack);
    }
    game.start(context);
  }

  void resize(int width, int height) {
    context.graphics().resize(width, height);
    game.resize(width, height);
  }

  /** Returns whether it was paused. */
  boolean resume() {
    boolean wasPaused = !running;
    if (wasPaused) {
      running = true;
      context.audio().setSuspended(false);
      game.resume();
    }
    return wasPaused;
  }

  void update(float seconds) {
    game.update(seconds);
    context.audio().update(seconds);
  }

  void draw() {
    game.draw();
    context.graphics().endFrame();
  }

  void pause() {
    if (running) {
      running = false;
      game.pause();
      context.audio().setSuspended(true);
      save();
      context.graphics().pause();
    }
  }

  void replacePack(Pack old, Pack fresh) {
    context.content().replace(old, fresh);
    game.contentChanged();
  }

  void stop() {
    pause();
    game.stop();
    save();
  }

  private void save() {
    try {
      context.storage().save();
    } catch (IOException e) {
      // A full disk must not end the game. The next pause tries again, and a game that wants to
      // know saves for itself.
    }
  }
}
