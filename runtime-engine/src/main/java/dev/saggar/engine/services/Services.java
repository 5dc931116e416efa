package dev.saggar.engine.services;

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

  /** The player of sounds and music; by default a silent one. */
  default Sounds sounds() {
    return Absent.SERVICE;
  }

  /** The keyboard on the screen; by default one that cannot be shown. */
  default SoftKeyboard keyboard() {
    return Absent.SERVICE;
  }
}
