package dev.saggar.engine.stage;

import dev.saggar.engine.action.Easing;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;

/**
 * How the screen goes from one scene to the next. The old scene is a still picture meanwhile, and
 * the new one runs. Immutable.
 */
public final class Transition {
  /** No transition. */
  public static final Transition CUT = new Transition(0, Kind.CROSS_FADE, 0, 0, 0);

  /** The way in which a slide moves. */
  public enum Direction {
    /** The new scene comes from the right. */
    LEFT,
    /** It comes from the left. */
    RIGHT,
    /** It comes from below. */
    UP,
    /** It comes from above. */
    DOWN
  }

  private enum Kind {
    FADE,
    CROSS_FADE,
    SLIDE
  }

  final float seconds;
  private final Kind kind;
  private final int color;
  private final float across;
  private final float down;

  private Transition(float seconds, Kind kind, int color, float across, float down) {
    if (!(seconds >= 0)) {
      throw new IllegalArgumentException("a transition cannot take " + seconds + " seconds");
    }
    this.seconds = seconds;
    this.kind = kind;
    this.color = color;
    this.across = across;
    this.down = down;
  }

  /** Out to a colour, given as 0xRRGGBB, and in from it. */
  public static Transition fade(float seconds, int rgb) {
    return new Transition(seconds, Kind.FADE, rgb | Colors.BLACK, 0, 0);
  }

  /** One picture melts into the other. */
  public static Transition crossFade(float seconds) {
    return new Transition(seconds, Kind.CROSS_FADE, 0, 0, 0);
  }

  /** The new scene pushes the old one off the screen. */
  public static Transition slide(float seconds, Direction direction) {
    return new Transition(
        seconds,
        Kind.SLIDE,
        0,
        direction == Direction.LEFT ? -1 : direction == Direction.RIGHT ? 1 : 0,
        direction == Direction.UP ? -1 : direction == Direction.DOWN ? 1 : 0);
  }

  Transition reversed() {
    return new Transition(seconds, kind, color, -across, -down);
  }

  /** How far right the new scene is at a share of the time, as a share of the screen. */
  float shiftX(float share) {
    return across * (Easing.SINE_IN_OUT.apply(share) - 1);
  }

  float shiftY(float share) {
    return down * (Easing.SINE_IN_OUT.apply(share) - 1);
  }

  /** Draws what lies over the new scene, in a view of this size. */
  void draw(SpriteBatch batch, TextureRegion old, float share, float width, float height) {
    float opacity =
        kind == Kind.CROSS_FADE ? 1 - share : kind == Kind.FADE && share >= 0.5f ? 0 : 1;
    batch.setColor(Colors.fade(Colors.WHITE, opacity));
    batch.draw(
        old, (shiftX(share) + across) * width, (shiftY(share) + down) * height, width, height);
    if (kind == Kind.FADE) {
      batch.setColor(Colors.fade(color, 1 - Math.abs(2 * share - 1)));
      batch.fill(0, 0, width, height);
    }
  }
}
