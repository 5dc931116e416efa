package dev.saggar.engine.text;

/** Where a line sits in the width that it is given. */
public enum Align {
  LEFT,
  CENTER,
  RIGHT
}
