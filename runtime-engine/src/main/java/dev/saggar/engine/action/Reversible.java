package dev.saggar.engine.action;

import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Playback;
import java.util.function.Supplier;

/** An action that knows how to make its reverse. */
final class Reversible implements Action {
  private final Action forwards;
  private final Supplier<Action> backwards;

  Reversible(Action forwards, Supplier<Action> backwards) {
    this.forwards = forwards;
    this.backwards = backwards;
  }

  @Override
  public Run bind(Playback playback) {
    return forwards.bind(playback);
  }

  @Override
  public Action reversed() {
    return backwards.get();
  }
}
