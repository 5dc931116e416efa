package dev.saggar.pipeline.content;

import dev.saggar.pack.Particles;
import dev.saggar.pack.internal.ParticlesLayout;
import java.util.Map;
import java.util.Objects;

/** A particle system. {@link Particles} explains each value. A trait that is left out is 0. */
public record ParticlesContent(
    Region texture,
    Particles.Mode mode,
    int capacity,
    float duration,
    Blend blend,
    boolean facesDirection,
    Map<Particles.Trait, Range> traits) {

  /** The most particles that a system may hold. */
  public static final int MAX_CAPACITY = ParticlesLayout.MAX_CAPACITY;

  /**
   * Copies the traits.
   *
   * @throws IndexOutOfBoundsException unless the capacity is from 0 to {@link #MAX_CAPACITY}
   */
  public ParticlesContent {
    Objects.checkIndex(capacity, MAX_CAPACITY + 1);
    traits = Map.copyOf(traits);
  }

  /** A value, plus or minus a variance. */
  public record Range(float value, float variance) {}

  /**
   * OpenGL blend factors, for a premultiplied texture.
   *
   * @param premultipliesColor whether a particle's colour is multiplied by its alpha
   */
  public record Blend(int source, int destination, boolean premultipliesColor) {
    /**
     * Checks the factors.
     *
     * @throws IllegalArgumentException unless each is 0, 1, or from 768 to 776
     */
    public Blend {
      if (!ParticlesLayout.isBlendFactor(source) || !ParticlesLayout.isBlendFactor(destination)) {
        throw new IllegalArgumentException(
            source + " and " + destination + " are not both blend factors");
      }
    }
  }
}
