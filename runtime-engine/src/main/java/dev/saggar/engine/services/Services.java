package dev.saggar.engine.services;

/**
 * The device's services, for the game thread. What is missing or not permitted says so in its
 * answers and throws nothing. The defaults are a device with nothing, so a host overrides what it
 * has.
 */
public interface Services {
  default Accelerometer accelerometer() {
    return Absent.SERVICE;
  }

  default Battery battery() {
    return Absent.SERVICE;
  }

  default Network network() {
    return Absent.SERVICE;
  }

  default Display display() {
    return Absent.SERVICE;
  }

  default Vibrator vibrator() {
    return Absent.SERVICE;
  }

  default OperatingSystem system() {
    return Absent.SERVICE;
  }

  default Sounds sounds() {
    return Absent.SERVICE;
  }

  default SoftKeyboard keyboard() {
    return Absent.SERVICE;
  }
}
