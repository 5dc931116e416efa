package dev.saggar.engine.action;

import dev.saggar.engine.scene.Action;

/** Runs code once. */
final class Call implements Action.Run {
  private final Runnable code;

  Call(Runnable code) {
    this.code = code;
  }

  @Override
  public void start() {}

  @Override
  public float advance(float seconds) {
    code.run();
    return seconds;
  }
}
