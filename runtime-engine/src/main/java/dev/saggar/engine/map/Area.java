package dev.saggar.engine.map;

/** A mutable rectangle that includes its edges, in doubles so that far cells keep their place. */
final class Area {
  double left;
  double top;
  double right;
  double bottom;

  Area set(double left, double top, double right, double bottom) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    return this;
  }

  /** Makes it hold no point, ready for {@link #include}. */
  Area clear() {
    return set(Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);
  }

  void include(double x, double y) {
    set(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
  }

  boolean contains(double x, double y) {
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  /** Whether it shares more than an edge with a rectangle. Never, if any number is NaN. */
  boolean overlaps(double left, double top, double right, double bottom) {
    return left < this.right && right > this.left && top < this.bottom && bottom > this.top;
  }
}
