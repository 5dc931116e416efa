package dev.saggar.engine.graphics;

/** A mutable upright rectangle. */
public final class Bounds {
  private float left;
  private float top;
  private float right;
  private float bottom;

  /** An empty rectangle at 0, 0. */
  public Bounds() {}

  /** Sets the edges, with y down. Like the other changes, it returns this and allocates nothing. */
  public Bounds set(float left, float top, float right, float bottom) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    return this;
  }

  /** Becomes a copy of another, and returns this. */
  public Bounds set(Bounds other) {
    return set(other.left, other.top, other.right, other.bottom);
  }

  /** The least x inside. */
  public float left() {
    return left;
  }

  /** The least y inside. */
  public float top() {
    return top;
  }

  /** The x at which it ends, which is outside. */
  public float right() {
    return right;
  }

  /** The y at which it ends, which is outside. */
  public float bottom() {
    return bottom;
  }

  /** Right less left, which may be negative. */
  public float width() {
    return right - left;
  }

  /** Bottom less top, which may be negative. */
  public float height() {
    return bottom - top;
  }

  /** Whether it has no area, or an edge that is NaN. */
  public boolean isEmpty() {
    return !(right > left && bottom > top);
  }

  /** The right and bottom edges are outside. */
  public boolean contains(float x, float y) {
    return x >= left && x < right && y >= top && y < bottom;
  }

  /** Grows to hold another too. An empty rectangle holds nothing, wherever it is. */
  public Bounds include(Bounds other) {
    if (other.isEmpty()) {
      return this;
    }
    return isEmpty()
        ? set(other)
        : set(
            Math.min(left, other.left),
            Math.min(top, other.top),
            Math.max(right, other.right),
            Math.max(bottom, other.bottom));
  }

  /** Shrinks to what it shares with another, which may be nothing. */
  public Bounds intersect(Bounds other) {
    float newLeft = Math.max(left, other.left);
    float newTop = Math.max(top, other.top);
    return set(
        newLeft,
        newTop,
        Math.max(newLeft, Math.min(right, other.right)),
        Math.max(newTop, Math.min(bottom, other.bottom)));
  }

  /** Becomes the smallest upright rectangle around its transformed self. */
  public Bounds transform(Affine t) {
    return set(
        Math.min(t.xx * left, t.xx * right) + Math.min(t.xy * top, t.xy * bottom) + t.tx,
        Math.min(t.yx * left, t.yx * right) + Math.min(t.yy * top, t.yy * bottom) + t.ty,
        Math.max(t.xx * left, t.xx * right) + Math.max(t.xy * top, t.xy * bottom) + t.tx,
        Math.max(t.yx * left, t.yx * right) + Math.max(t.yy * top, t.yy * bottom) + t.ty);
  }
}
