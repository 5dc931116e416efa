package dev.saggar.engine.input;

/** A game pad's axis. Sticks run from -1 to 1, right and down; triggers from 0 to 1. */
public enum PadAxis {
  /** The left stick, from -1 at the left to 1. */
  LEFT_X,
  /** The left stick, from -1 at the top to 1. */
  LEFT_Y,
  /** The right stick, from -1 at the left to 1. */
  RIGHT_X,
  /** The right stick, from -1 at the top to 1. */
  RIGHT_Y,
  /** From 0 at rest to 1. */
  LEFT_TRIGGER,
  /** From 0 at rest to 1. */
  RIGHT_TRIGGER
}
