package dev.saggar.engine.services;

import org.jspecify.annotations.Nullable;

/**
 * The device's services, for the game thread. What is missing or not permitted says so in its
 * answers and throws nothing. The defaults are a device with nothing, so a host overrides what it
 * has.
 */
public interface Services {
  /** The tilt sensor; by default one that cannot be enabled. */
  default Accelerometer accelerometer() {
    return Absent.SERVICE;
  }

  /** The battery; by default one whose level is -1. */
  default Battery battery() {
    return Absent.SERVICE;
  }

  /** The connection; by default in an unknown state. */
  default Network network() {
    return Absent.SERVICE;
  }

  /** The screen; by default with a density of 1 and nothing covered. */
  default Display display() {
    return Absent.SERVICE;
  }

  /** The motor; by default one that refuses. */
  default Vibrator vibrator() {
    return Absent.SERVICE;
  }

  /** The language and links; by default Java's locale, and no link opens. */
  default OperatingSystem system() {
    return Absent.SERVICE;
  }

  /** What the game's {@code Audio} plays through; by default a silent one. */
  default Speaker speaker() {
    return Absent.SERVICE;
  }

  /** Where the game's {@code Storage} lies; by default nowhere, so that saving fails. */
  default @Nullable SaveFolder saveFolder() {
    return null;
  }

  /** A plain player of raw assets; by default a silent one. {@code Audio} can do more. */
  default Sounds sounds() {
    return Absent.SERVICE;
  }

  /** The keyboard on the screen; by default one that cannot be shown. */
  default SoftKeyboard keyboard() {
    return Absent.SERVICE;
  }
}
