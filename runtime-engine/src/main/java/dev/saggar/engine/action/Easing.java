package dev.saggar.engine.action;

import dev.saggar.engine.internal.Angles;

/** A curve from 0 to 1, which may leave that range on the way. */
public interface Easing {
  /** A steady rate. */
  Easing LINEAR = time -> time;

  /** Speeds up from rest, as the square of the time. */
  Easing QUAD_IN = time -> time * time;

  /** Slows to rest, along a parabola. */
  Easing QUAD_OUT = out(QUAD_IN);

  /** Speeds up and slows down, along two parabolas. */
  Easing QUAD_IN_OUT = inOut(QUAD_IN);

  /** Speeds up from rest, more gently than {@link #QUAD_IN}. */
  Easing SINE_IN = time -> 1 - Angles.cos(90 * time);

  /** Slows to rest, more gently than {@link #QUAD_OUT}. */
  Easing SINE_OUT = out(SINE_IN);

  /** Speeds up and slows down, along half a wave. */
  Easing SINE_IN_OUT = inOut(SINE_IN);

  /** Draws back by a tenth before it sets off. */
  Easing BACK_IN = time -> time * time * (time + 1.70158f * (time - 1));

  /** Overshoots by a tenth. */
  Easing BACK_OUT = out(BACK_IN);

  /** Springs past the end and settles. */
  Easing ELASTIC_OUT =
      time -> 1 - (float) StrictMath.pow(2, -10 * time) * Angles.cos(360 * time / 0.3f);

  /** Falls to the end and bounces three times. */
  Easing BOUNCE_OUT =
      time -> {
        // Equal parabolas, each half as wide as the last, of which the lowest is in force.
        float at = time * 2.75f;
        float value = at * at;
        for (float half = 0.5f; half > 0.1f; half /= 2) {
          float fromPeak = at - (3 - 3 * half);
          value = Math.min(value, 1 - half * half + fromPeak * fromPeak);
        }
        return value;
      };

  /** How much of the change is made when a share of the time, from 0 to 1, has passed. */
  float apply(float time);

  /** The curve that ends as another begins. */
  static Easing out(Easing in) {
    return time -> 1 - in.apply(1 - time);
  }

  /** The curve that begins as another does, and ends the same way. */
  static Easing inOut(Easing in) {
    return time -> time < 0.5f ? in.apply(2 * time) / 2 : 1 - in.apply(2 - 2 * time) / 2;
  }
}
