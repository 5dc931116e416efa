package dev.saggar.engine.action;

import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Playback;

/** Runs actions in turn. */
final class Sequence implements Action.Run {
  private final Playback playback;
  private final Action.Run[] steps;
  private int current;

  Sequence(Playback playback, Action.Run[] steps) {
    this.playback = playback;
    this.steps = steps;
  }

  @Override
  public void start() {
    enter(0);
  }

  @Override
  public float advance(float seconds) {
    float left = seconds;
    while (current < steps.length) {
      left = steps[current].advance(left);
      if (left < 0 || !playback.isRunning()) {
        return Action.UNFINISHED;
      }
      enter(current + 1);
    }
    return left;
  }

  private void enter(int step) {
    current = step;
    if (step < steps.length) {
      steps[step].start();
    }
  }
}
