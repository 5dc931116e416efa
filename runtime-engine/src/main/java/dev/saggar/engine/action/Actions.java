package dev.saggar.engine.action;

import dev.saggar.engine.animation.SpriteAnimation;
import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Playback;
import dev.saggar.engine.scene.SpriteNode;
import java.util.Arrays;
import java.util.Collections;

/**
 * Makes actions. Times are seconds, and a change starts from how the node is when its turn comes.
 *
 * <pre>{@code
 * coin.run(sequence(moveBy(0.3f, 0, -20).eased(Easing.QUAD_OUT), fadeTo(0.2f, 0), removeSelf()));
 * }</pre>
 */
public final class Actions {
  private Actions() {}

  /** Moves add up with each other, and with whatever else moves the node meanwhile. */
  public static Tween moveTo(float seconds, float x, float y) {
    return new Tween(seconds, Property.POSITION, Way.to(x), Way.to(y));
  }

  /** Moves by a distance in the parent's coordinates, with y down. */
  public static Tween moveBy(float seconds, float x, float y) {
    return new Tween(seconds, Property.POSITION, Way.by(x), Way.by(y)).reversible();
  }

  /** Moves to a point in some hops, each this high above the straight way. */
  public static Tween jumpTo(float seconds, float x, float y, float height, int hops) {
    return new Tween(seconds, Property.POSITION, Way.to(x), Way.to(y).hopping(height, hops));
  }

  /** As {@link #jumpTo}, by a distance. */
  public static Tween jumpBy(float seconds, float x, float y, float height, int hops) {
    return new Tween(seconds, Property.POSITION, Way.by(x), Way.by(y).hopping(height, hops))
        .reversible();
  }

  /** Moves to a point along a cubic Bézier curve with two control points. */
  public static Tween bezierTo(
      float seconds, float x1, float y1, float x2, float y2, float x, float y) {
    return new Tween(
        seconds,
        Property.POSITION,
        (start, share) -> Way.cubic(start, x1, x2, x, share),
        (start, share) -> Way.cubic(start, y1, y2, y, share));
  }

  /** As {@link #bezierTo}, with all three points measured from where the node starts. */
  public static Tween bezierBy(
      float seconds, float x1, float y1, float x2, float y2, float x, float y) {
    return new Tween(
            seconds,
            Property.POSITION,
            (start, share) -> start + Way.cubic(0, x1, x2, x, share),
            (start, share) -> start + Way.cubic(0, y1, y2, y, share))
        .reversible();
  }

  /** Scales to these factors, where 1 is the natural size. */
  public static Tween scaleTo(float seconds, float x, float y) {
    return new Tween(seconds, Property.SCALE, Way.to(x), Way.to(y));
  }

  /** Multiplies the scale. */
  public static Tween scaleBy(float seconds, float x, float y) {
    return new Tween(seconds, Property.SCALE, Way.times(x), Way.times(y))
        .undoneBy(Way.times(1 / x), Way.times(1 / y));
  }

  /** Turns the shorter way round, so the rotation may end whole turns away from {@code degrees}. */
  public static Tween rotateTo(float seconds, float degrees) {
    return new Tween(
        seconds,
        Property.ROTATION,
        (start, share) ->
            Way.between(start, degrees - 360 * (float) Math.rint((degrees - start) / 360), share));
  }

  /** Turns clockwise. */
  public static Tween rotateBy(float seconds, float degrees) {
    return new Tween(seconds, Property.ROTATION, Way.by(degrees)).reversible();
  }

  /** Fades to an opacity from 0 to 1. */
  public static Tween fadeTo(float seconds, float opacity) {
    return new Tween(seconds, Property.OPACITY, Way.to(opacity));
  }

  /** Changes the node's colour to a straight 0xAARRGGBB. */
  public static Tween tintTo(float seconds, int argb) {
    Way[] ways = new Way[4];
    Arrays.setAll(ways, part -> Way.to(Property.channel(argb, part)));
    return new Tween(seconds, Property.COLOR, ways);
  }

  /** Hides and shows the node this many times, and leaves it shown unless it is stopped early. */
  public static Tween blink(float seconds, int times) {
    Way way = (start, share) -> share >= 1 || times <= 0 ? 1 : Math.floor(2 * share * times) % 2;
    return new Tween(seconds, Property.VISIBILITY, way).undoneBy(way);
  }

  /** Does nothing for a time. */
  public static Action delay(float seconds) {
    return new Tween(seconds, Property.NOTHING).reversible();
  }

  /** Runs code, taking no time. */
  public static Action call(Runnable code) {
    return new Reversible(playback -> new Call(code), () -> call(code));
  }

  /** Takes the node from its parent. */
  public static Action remove() {
    return playback -> new Call(playback.node()::remove);
  }

  /**
   * The same as {@link #remove}, for use within a node, whose own {@code remove} hides that name.
   */
  public static Action removeSelf() {
    return remove();
  }

  /**
   * Plays an animation on a {@link SpriteNode} as often as it loops. If the animation restores the
   * original frame, it does so when it ends, and not when it is stopped.
   */
  public static Action animate(SpriteAnimation animation) {
    return new Animate(animation, null, false);
  }

  /** As {@link #animate(SpriteAnimation)}, reporting each frame that has a notification. */
  public static Action animate(SpriteAnimation animation, FrameListener listener) {
    return new Animate(animation, listener, false);
  }

  /** One after another. Time that one leaves over goes to the next. */
  public static Action sequence(Action... actions) {
    Action[] steps = actions.clone();
    return new Reversible(
        playback -> new Sequence(playback, bindAll(steps, playback)),
        () -> {
          Action[] back = reverseAll(steps);
          Collections.reverse(Arrays.asList(back));
          return sequence(back);
        });
  }

  /** All at once, until the longest ends. In its reverse too, they all start together. */
  public static Action parallel(Action... actions) {
    Action[] parts = actions.clone();
    return new Reversible(
        playback -> new Parallel(playback, bindAll(parts, playback)),
        () -> parallel(reverseAll(parts)));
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
    return new Reversible(
        playback -> new Repeat(playback, times, action.bind(playback)),
        () -> repeat(times, action.reversed()));
  }

  /** Repeats until it is stopped. An action that takes no time runs once in each update. */
  public static Action forever(Action action) {
    return new Reversible(
        playback -> new Repeat(playback, Repeat.FOREVER, action.bind(playback)),
        () -> forever(action.reversed()));
  }

  private static Action[] reverseAll(Action[] actions) {
    return Arrays.stream(actions).map(Action::reversed).toArray(Action[]::new);
  }

  private static Action.Run[] bindAll(Action[] actions, Playback playback) {
    Action.Run[] runs = new Action.Run[actions.length];
    for (int i = 0; i < runs.length; i++) {
      runs[i] = actions[i].bind(playback);
    }
    return runs;
  }
}
