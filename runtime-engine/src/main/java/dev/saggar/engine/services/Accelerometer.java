package dev.saggar.engine.services;

/**
 * The pull on the device in metres a second squared, along the screen as it is turned now: x to the
 * right, y down, z into it. A phone held upright gives a y of 9.8. All are 0 while it is off.
 */
public interface Accelerometer {
  /** It starts off, and rests while the game is hidden. Returns false if there is no sensor. */
  boolean setEnabled(boolean enabled);

  /** The pull to the right. */
  float x();

  /** The pull down the screen. */
  float y();

  /** The pull into the screen. */
  float z();
}
