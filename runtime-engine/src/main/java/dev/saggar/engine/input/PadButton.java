package dev.saggar.engine.input;

/** A game pad's button, named as on an Xbox pad. */
public enum PadButton {
  /** The bottom face button. */
  A,
  /** The right face button. */
  B,
  /** The left face button. */
  X,
  /** The top face button. */
  Y,
  /** The left shoulder button. */
  LEFT_BUMPER,
  /** The right shoulder button. */
  RIGHT_BUMPER,
  /** Also called Back or View. */
  SELECT,
  /** Also called Menu. */
  START,
  /** The maker's logo, which the system may keep for itself. */
  GUIDE,
  /** A click of the left stick. */
  LEFT_STICK,
  /** A click of the right stick. */
  RIGHT_STICK,
  /** Up on the direction pad. */
  UP,
  /** Right on the direction pad. */
  RIGHT,
  /** Down on the direction pad. */
  DOWN,
  /** Left on the direction pad. */
  LEFT
}
