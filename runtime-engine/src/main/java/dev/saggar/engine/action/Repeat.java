package dev.saggar.engine.action;

import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Playback;

/** Runs an action again and again, losing no time between passes. */
final class Repeat implements Action.Run {
  static final int FOREVER = -1;

  /** Keeps an update short where a pass takes almost no time. The rest wait for the next. */
  private static final int MOST_PASSES_AT_ONCE = 1000;

  private final Playback playback;
  private final int times;
  private final Action.Run pass;
  private int remaining;

  /** Any negative number of times is for ever. */
  Repeat(Playback playback, int times, Action.Run pass) {
    this.playback = playback;
    this.times = times;
    this.pass = pass;
  }

  @Override
  public void start() {
    remaining = times;
    startPass();
  }

  @Override
  public float advance(float seconds) {
    float left = seconds;
    for (int passes = 0; remaining != 0; passes++) {
      if (passes == MOST_PASSES_AT_ONCE) {
        return Action.UNFINISHED;
      }
      float before = left;
      left = pass.advance(before);
      if (left < 0 || !playback.isRunning()) {
        return Action.UNFINISHED;
      }
      if (remaining > 0) {
        remaining--;
      }
      startPass();
      if (remaining < 0 && left >= before) {
        return Action.UNFINISHED;
      }
    }
    return left;
  }

  private void startPass() {
    if (remaining != 0) {
      pass.start();
    }
  }
}
