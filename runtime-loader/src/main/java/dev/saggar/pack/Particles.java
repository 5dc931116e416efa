package dev.saggar.pack;

import dev.saggar.pack.internal.ParticlesLayout;
import dev.saggar.pack.layout.AssetBlock;

/** The settings of a particle system: pixels, seconds and clockwise degrees, with y down. */
public final class Particles {
  /** How particles move. */
  public enum Mode {
    /** They are thrown out, then accelerated. */
    GRAVITY,
    /** They circle the emitter while their distance changes. */
    RADIUS
  }

  /** A number that each particle draws at birth: its value, plus or minus its variance. */
  public enum Trait {
    LIFESPAN,
    /** Where the editor placed the emitter is the value; the variance spreads births around it. */
    X,
    Y,
    /** The direction of travel, or in radius mode the direction from the emitter. */
    ANGLE,
    START_SIZE,
    /** A value of -1 keeps each particle at its starting size. */
    END_SIZE,
    START_SPIN,
    END_SPIN,
    START_RED,
    START_GREEN,
    START_BLUE,
    START_ALPHA,
    END_RED,
    END_GREEN,
    END_BLUE,
    END_ALPHA,
    SPEED,
    GRAVITY_X,
    GRAVITY_Y,
    /** Away from the emitter. */
    RADIAL_ACCELERATION,
    /** Clockwise around the emitter. */
    TANGENTIAL_ACCELERATION,
    START_RADIUS,
    /** A value of -1 keeps each particle at its starting radius. */
    END_RADIUS,
    DEGREES_PER_SECOND
  }

  private final AssetBlock block;

  Particles(AssetBlock block) {
    this.block = block;
  }

  public String name() {
    return block.name();
  }

  public Pack pack() {
    return block.pack();
  }

  /** The texture's id in {@link Pack#regions()}. */
  public int region() {
    return block.region(block.i32(ParticlesLayout.REGION));
  }

  public Mode mode() {
    return block.choice(ParticlesLayout.MODE, ParticlesLayout.MODES);
  }

  /** The most particles that live at once. */
  public int capacity() {
    return block.index(ParticlesLayout.CAPACITY, ParticlesLayout.MAX_CAPACITY + 1);
  }

  /** How long the system emits; negative is for ever. */
  public float duration() {
    return block.f32(ParticlesLayout.DURATION);
  }

  /** Births a second: the capacity over the lifespan. With a lifespan of 0 it is infinite. */
  public float emissionRate() {
    float lifespan = value(Trait.LIFESPAN);
    return lifespan > 0 ? capacity() / lifespan : Float.POSITIVE_INFINITY;
  }

  /** The OpenGL source factor, for the pack's premultiplied texture. */
  public int blendSource() {
    return ParticlesLayout.blendFactor(block, ParticlesLayout.BLEND_SOURCE);
  }

  /** The OpenGL destination factor. */
  public int blendDestination() {
    return ParticlesLayout.blendFactor(block, ParticlesLayout.BLEND_DESTINATION);
  }

  /** Whether a particle's colour is multiplied by its alpha before it tints the texture. */
  public boolean premultipliesColor() {
    return block.flag(ParticlesLayout.PREMULTIPLIES);
  }

  /** Whether a particle is born turned towards its direction of travel. */
  public boolean facesDirection() {
    return block.flag(ParticlesLayout.FACES_DIRECTION);
  }

  public float value(Trait trait) {
    return block.f32(ParticlesLayout.trait(trait) + ParticlesLayout.VALUE);
  }

  public float variance(Trait trait) {
    return block.f32(ParticlesLayout.trait(trait) + ParticlesLayout.VARIANCE);
  }
}
