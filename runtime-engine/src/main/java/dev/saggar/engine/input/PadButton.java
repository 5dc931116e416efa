package dev.saggar.engine.input;

/** A game pad's button, named as on an Xbox pad. */
public enum PadButton {
  A,
  B,
  X,
  Y,
  LEFT_BUMPER,
  RIGHT_BUMPER,
  SELECT,
  START,
  GUIDE,
  LEFT_STICK,
  RIGHT_STICK,
  UP,
  RIGHT,
  DOWN,
  LEFT
}
