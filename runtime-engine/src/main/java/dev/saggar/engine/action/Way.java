package dev.saggar.engine.action;

/** How one number goes through a tween. */
interface Way {
  /** Where it is at a share of the way, given where it started. */
  double at(float start, float share);

  static Way to(float goal) {
    return (start, share) -> between(start, goal, share);
  }

  static Way by(float change) {
    return (start, share) -> between(start, start + change, share);
  }

  static Way times(float factor) {
    return (start, share) -> between(start, start * factor, share);
  }

  static double between(float from, float to, float share) {
    return from * (1.0 - share) + (double) to * share;
  }

  static double cubic(float a, float b, float c, float d, float share) {
    double rest = 1.0 - share;
    return rest * rest * (rest * a + 3.0 * share * b)
        + (double) share * share * (3 * rest * c + (double) share * d);
  }

  /** The same with equal hops upwards, each a parabola. */
  default Way hopping(float height, int hops) {
    return (start, share) -> {
      double hop = (double) share * hops - Math.floor((double) share * hops);
      return at(start, share) - 4 * height * hop * (1 - hop);
    };
  }

  /** The way back, for one whose shape does not depend on its start. */
  default Way backwards() {
    return (start, share) -> start + at(0, 1 - share) - at(0, 1);
  }
}
