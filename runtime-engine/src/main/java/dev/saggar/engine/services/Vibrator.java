package dev.saggar.engine.services;

/** The device's motor. */
public interface Vibrator {
  /**
   * Starts a buzz. Returns false if there is no motor or permission, or the time is not above 0.
   */
  boolean vibrate(int millis);
}
