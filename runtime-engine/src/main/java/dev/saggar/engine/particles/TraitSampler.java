package dev.saggar.engine.particles;

import dev.saggar.pack.Particles;
import java.util.Random;

/** Draws the numbers that a particle is born with. */
final class TraitSampler {
  private static final Particles.Trait[] TRAITS = Particles.Trait.values();

  /** An end size or radius with this value means "as at the start". */
  private static final float UNCHANGED = -1;

  private final float[] values = new float[TRAITS.length];
  private final float[] variances = new float[TRAITS.length];

  /** Its algorithm is specified, so every platform draws the same numbers. */
  private final Random random = new Random(0);

  TraitSampler(Particles particles) {
    for (Particles.Trait trait : TRAITS) {
      values[trait.ordinal()] = particles.value(trait);
      variances[trait.ordinal()] = particles.variance(trait);
    }
  }

  float value(Particles.Trait trait) {
    return values[trait.ordinal()];
  }

  float variance(Particles.Trait trait) {
    return variances[trait.ordinal()];
  }

  void set(Particles.Trait trait, float value, float variance) {
    values[trait.ordinal()] = value;
    variances[trait.ordinal()] = variance;
  }

  void reset(long seed) {
    // Left as they are, small seeds all begin with nearly the same number.
    random.setSeed(seed * 0x9e3779b97f4a7c15L);
  }

  /** A trait's value, plus or minus its variance. */
  float roll(Particles.Trait trait) {
    return values[trait.ordinal()] + spread(trait);
  }

  /** Plus or minus a trait's variance. */
  float spread(Particles.Trait trait) {
    return variances[trait.ordinal()] * (2 * random.nextFloat() - 1);
  }

  float rollEnd(Particles.Trait trait, float start) {
    return values[trait.ordinal()] == UNCHANGED ? start : roll(trait);
  }
}
