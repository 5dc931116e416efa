package dev.saggar.engine.internal;

/**
 * Sines of degrees: exact at right angles, within a millionth elsewhere, and the same everywhere.
 */
public final class Angles {
  private static final int STEPS = 256;
  private static final float[] SINES = new float[STEPS];

  /** Adding this to a double rounds it to a whole number, which is then its lowest bits. */
  private static final double ROUNDER = 0x1.8p52;

  static {
    for (int i = 0; i < STEPS; i++) {
      SINES[i] = i % (STEPS / 2) == 0 ? 0 : (float) StrictMath.sin(2 * Math.PI * i / STEPS);
    }
  }

  private Angles() {}

  public static float sin(float degrees) {
    return sine(degrees, 0);
  }

  public static float cos(float degrees) {
    return sine(degrees, STEPS / 4);
  }

  /** The nearest entry of the table, corrected by two terms of the series. */
  private static float sine(float degrees, int lead) {
    double steps = degrees * (STEPS / 360.0);
    double rounded = steps + ROUNDER;
    int index = (int) Double.doubleToRawLongBits(rounded) + lead;
    float rest = (float) (steps - (rounded - ROUNDER)) * (float) (2 * Math.PI / STEPS);
    float sine = SINES[index & (STEPS - 1)];
    return sine + rest * (SINES[(index + STEPS / 4) & (STEPS - 1)] - 0.5f * rest * sine);
  }
}
