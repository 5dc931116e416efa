package dev.saggar.engine.action;

import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Playback;
import java.util.Arrays;

/** Runs actions side by side. */
final class Parallel implements Action.Run {
  private final Playback playback;
  private final Action.Run[] parts;
  private final boolean[] ended;

  Parallel(Playback playback, Action.Run[] parts) {
    this.playback = playback;
    this.parts = parts;
    ended = new boolean[parts.length];
  }

  @Override
  public void start() {
    Arrays.fill(ended, false);
    for (Action.Run part : parts) {
      part.start();
    }
  }

  @Override
  public float advance(float seconds) {
    float least = seconds;
    for (int i = 0; i < parts.length && playback.isRunning(); i++) {
      if (!ended[i]) {
        float left = parts[i].advance(seconds);
        ended[i] = left >= 0;
        least = Math.min(least, left);
      }
    }
    return least;
  }
}
