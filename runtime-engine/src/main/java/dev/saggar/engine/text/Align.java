package dev.saggar.engine.text;

/** Where a line sits in the width that it is given. */
public enum Align {
  /** Against the left edge. */
  LEFT,
  /** In the middle, rounded down to a whole point. */
  CENTER,
  /** Against the right edge, rounded down to a whole point. */
  RIGHT
}
