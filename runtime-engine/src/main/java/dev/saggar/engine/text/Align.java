package dev.saggar.engine.text;

/** Where a line sits in the width that it is given. */
public enum Align {
  /** Against the left edge. */
  LEFT,
  /** In the middle, rounded down to a whole point. */
  CENTER,
  /** Against the right edge, rounded down to a whole point. */
  RIGHT,
  /**
   * Where reading starts: on the right for a phrase that runs from right to left, and otherwise on
   * the left.
   */
  START,
  /** On the other side. */
  END
}
