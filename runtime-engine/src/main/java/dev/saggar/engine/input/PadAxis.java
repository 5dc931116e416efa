package dev.saggar.engine.input;

/** A game pad's axis. Sticks run from -1 to 1, right and down; triggers from 0 to 1. */
public enum PadAxis {
  LEFT_X,
  LEFT_Y,
  RIGHT_X,
  RIGHT_Y,
  LEFT_TRIGGER,
  RIGHT_TRIGGER
}
