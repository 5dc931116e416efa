package dev.saggar.engine.services;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How many of the surface's pixels along each edge the system's bars and cut-outs cover. */
public final class SafeArea {
  /** Nothing is covered. */
  public static final SafeArea WHOLE = new SafeArea(0, 0, 0, 0);

  private final int left;
  private final int top;
  private final int right;
  private final int bottom;

  /** Each is a distance in pixels from its own edge. */
  public SafeArea(int left, int top, int right, int bottom) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  /** The pixels covered along the left edge. */
  public int left() {
    return left;
  }

  /** The pixels covered along the top edge. */
  public int top() {
    return top;
  }

  /** The pixels covered along the right edge. */
  public int right() {
    return right;
  }

  /** The pixels covered along the bottom edge. */
  public int bottom() {
    return bottom;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SafeArea area
        && left == area.left
        && top == area.top
        && right == area.right
        && bottom == area.bottom;
  }

  @Override
  public int hashCode() {
    return Objects.hash(left, top, right, bottom);
  }

  @Override
  public String toString() {
    return "left " + left + ", top " + top + ", right " + right + ", bottom " + bottom;
  }
}
