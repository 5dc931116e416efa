package dev.saggar.engine.action;

import dev.saggar.engine.animation.SpriteAnimation;
import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Playback;
import dev.saggar.engine.scene.SpriteNode;

/**
 * Makes actions. Times are seconds, and a change starts from how the node is when its turn comes.
 *
 * <pre>{@code
 * coin.run(sequence(moveBy(0.3f, 0, -20).eased(Easing.QUAD_OUT), fadeTo(0.2f, 0), remove()));
 * }</pre>
 */
public final class Actions {
  private Actions() {}

  /** Moves add up with each other, and with whatever else moves the node meanwhile. */
  public static Tween moveTo(float seconds, float x, float y) {
    return new Tween(seconds, Property.POSITION, start -> x, start -> y);
  }

  /** Moves by a distance in the parent's coordinates, with y down. */
  public static Tween moveBy(float seconds, float x, float y) {
    return new Tween(seconds, Property.POSITION, start -> start + x, start -> start + y);
  }

  /** Scales to these factors, where 1 is the natural size. */
  public static Tween scaleTo(float seconds, float x, float y) {
    return new Tween(seconds, Property.SCALE, start -> x, start -> y);
  }

  /** Multiplies the scale. */
  public static Tween scaleBy(float seconds, float x, float y) {
    return new Tween(seconds, Property.SCALE, start -> start * x, start -> start * y);
  }

  /** Turns the shorter way round, so the rotation may end whole turns away from {@code degrees}. */
  public static Tween rotateTo(float seconds, float degrees) {
    return new Tween(
        seconds,
        Property.ROTATION,
        start -> degrees - 360 * (float) Math.rint((degrees - start) / 360));
  }

  /** Turns clockwise. */
  public static Tween rotateBy(float seconds, float degrees) {
    return new Tween(seconds, Property.ROTATION, start -> start + degrees);
  }

  /** Fades to an opacity from 0 to 1. */
  public static Tween fadeTo(float seconds, float opacity) {
    return new Tween(seconds, Property.OPACITY, start -> opacity);
  }

  /** Does nothing for a time. */
  public static Action delay(float seconds) {
    return new Tween(seconds, Property.NOTHING, start -> start);
  }

  /** Runs code, taking no time. */
  public static Action call(Runnable code) {
    return playback -> new Call(code);
  }

  /** Takes the node from its parent. */
  public static Action remove() {
    return playback -> new Call(playback.node()::remove);
  }

  /**
   * Plays an animation on a {@link SpriteNode} as often as it loops. If the animation restores the
   * original frame, it does so when it ends, and not when it is stopped.
   */
  public static Action animate(SpriteAnimation animation) {
    return new Animate(animation, null);
  }

  /** As {@link #animate(SpriteAnimation)}, reporting each frame that has a notification. */
  public static Action animate(SpriteAnimation animation, FrameListener listener) {
    return new Animate(animation, listener);
  }

  /** One after another. Time that one leaves over goes to the next. */
  public static Action sequence(Action... actions) {
    Action[] steps = actions.clone();
    return playback -> new Sequence(playback, bindAll(steps, playback));
  }

  /** All at once, until the longest ends. */
  public static Action parallel(Action... actions) {
    Action[] parts = actions.clone();
    return playback -> new Parallel(playback, bindAll(parts, playback));
  }

  /**
   * Runs an action this many times, one after another.
   *
   * @throws IllegalArgumentException if {@code times} is negative
   */
  public static Action repeat(int times, Action action) {
    if (times < 0) {
      throw new IllegalArgumentException("an action cannot repeat " + times + " times");
    }
    return playback -> new Repeat(playback, times, action.bind(playback));
  }

  /** Repeats until it is stopped. An action that takes no time runs once in each update. */
  public static Action forever(Action action) {
    return playback -> new Repeat(playback, Repeat.FOREVER, action.bind(playback));
  }

  private static Action.Run[] bindAll(Action[] actions, Playback playback) {
    Action.Run[] runs = new Action.Run[actions.length];
    for (int i = 0; i < runs.length; i++) {
      runs[i] = actions[i].bind(playback);
    }
    return runs;
  }
}
