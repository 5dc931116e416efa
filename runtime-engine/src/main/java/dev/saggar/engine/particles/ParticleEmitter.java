package dev.saggar.engine.particles;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Blend;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.Particles;

/**
 * A running particle system. It starts at 0, 0, empty and emitting. The same seed and the same
 * calls give the same particles on every platform.
 */
public final class ParticleEmitter {
  /** What live particles do when the emitter moves. */
  public enum Movement {
    /** They stay behind, as smoke does. */
    FREE,
    /** They move with it. */
    GROUPED
  }

  private static final int SOURCE_ALPHA = 770;

  // An update longer than the first is taken in steps of the second, for its last minute.
  private static final float LONGEST_STEP = 1 / 20f;
  private static final int STEPS_PER_SECOND = 60;
  private static final float LONGEST_REPLAY = 60;

  private final Swarm swarm;
  private final long seed;

  private final Blend blend;
  private final boolean premultipliesColor;
  private final boolean blendAppliesAlpha;
  private final Affine shape = new Affine();
  private final Affine place = new Affine();
  private final Bounds area = new Bounds();
  private TextureRegion region;
  private Movement movement = Movement.FREE;
  private float x;
  private float y;

  /** An emitter with no particles yet, whose random numbers follow from the seed. */
  public ParticleEmitter(PackTextures textures, Particles particles, long seed) {
    int source = particles.blendSource();
    int destination = particles.blendDestination();
    this.seed = seed;
    blend = Blend.of(source, destination);
    blendAppliesAlpha = source == SOURCE_ALPHA;
    premultipliesColor = particles.premultipliesColor();
    region = textures.region(particles.pack(), particles.region());
    swarm = new Swarm(particles);
    swarm.restart(seed);
  }

  /** Moves the point that particles are born around. */
  public void setPosition(float x, float y) {
    this.x = x;
    this.y = y;
    if (movement == Movement.GROUPED) {
      for (int i = 0; i < swarm.count(); i++) {
        swarm.get(i).originX = x;
        swarm.get(i).originY = y;
      }
    }
  }

  /**
   * Moves the emitter to where a transform takes 0, 0. The rest of the transform turns and scales
   * each particle and its path, around the point that it was born at.
   */
  public void setTransform(Affine transform) {
    float originX = transform.x(0, 0);
    float originY = transform.y(0, 0);
    shape.set(1, 0, -originX, 0, 1, -originY).multiply(transform);
    setPosition(originX, originY);
  }

  /** It is free at first. */
  public void setMovement(Movement movement) {
    this.movement = movement;
    setPosition(x, y);
  }

  /** A trait's value, which is the file's until it is set. */
  public float value(Particles.Trait trait) {
    return swarm.sampler.value(trait);
  }

  /** How far a particle's trait may lie to either side of the value. */
  public float variance(Particles.Trait trait) {
    return swarm.sampler.variance(trait);
  }

  /** Changes a trait for this emitter's new particles. Gravity changes for the live ones too. */
  public void set(Particles.Trait trait, float value, float variance) {
    swarm.sampler.set(trait, value, variance);
  }

  /** Births a second. */
  public void setEmissionRate(float rate) {
    swarm.emissionRate = rate > 0 ? rate : 0;
  }

  /** The most particles that live at once. Any beyond it live on. */
  public void setCapacity(int particles) {
    swarm.capacity = Math.max(0, particles);
  }

  /** The seconds from its start for which it emits; a negative time is for ever. */
  public void setDuration(float seconds) {
    swarm.duration = seconds;
  }

  /** The picture of every particle. */
  public void setRegion(TextureRegion region) {
    this.region = region;
  }

  /** Lets time pass. A long time is taken in short steps, so one call can warm a system up. */
  public void update(float seconds) {
    if (!(seconds > 0)) {
      return;
    }
    float replayed = Math.min(seconds, LONGEST_REPLAY);
    if (seconds > replayed) {
      swarm.step(seconds - replayed, x, y);
    }
    int steps = seconds > LONGEST_STEP ? Math.round(replayed * STEPS_PER_SECOND) : 1;
    for (int i = 0; i < steps; i++) {
      swarm.step(replayed / steps, x, y);
    }
  }

  /** Draws the particles, oldest first, with their own blend and tinted by the batch's colour. */
  public void draw(SpriteBatch batch) {
    if (swarm.count() == 0) {
      return;
    }
    int outerColor = batch.color();
    Blend outerBlend = batch.blend();
    // Opacity must dim the colour once: either here or in the blend.
    int tint = blendAppliesAlpha ? outerColor : Colors.premultiply(outerColor);
    batch.setBlend(blend);
    for (int i = 0; i < swarm.count(); i++) {
      Particle particle = swarm.get(i);
      int color = premultipliesColor ? Colors.premultiply(particle.color()) : particle.color();
      batch.setMultiplier(tint == Colors.WHITE ? color : Colors.multiply(color, tint));
      batch.draw(region, place(particle));
    }
    batch.setBlend(outerBlend);
    batch.setColor(outerColor);
  }

  /** Removes every particle and starts again from the seed. */
  public void restart() {
    swarm.restart(seed);
  }

  /** Stops emitting. The live particles live on. */
  public void stop() {
    swarm.stop();
  }

  /** The number of live particles. */
  public int count() {
    return swarm.count();
  }

  /** Whether it has stopped, or run for its duration, and its last particle has died. */
  public boolean isFinished() {
    return swarm.isFinished();
  }

  /**
   * Sets {@code out} to the rectangle around the live particles, and returns it. With none, it is
   * an empty one at the emitter.
   */
  public Bounds bounds(Bounds out) {
    out.set(x, y, x, y);
    for (int i = 0; i < swarm.count(); i++) {
      area.set(0, 0, region.width(), region.height()).transform(place(swarm.get(i)));
      if (i == 0) {
        out.set(area);
      }
      out.set(
          Math.min(out.left(), area.left()),
          Math.min(out.top(), area.top()),
          Math.max(out.right(), area.right()),
          Math.max(out.bottom(), area.bottom()));
    }
    return out;
  }

  /** A particle is square, whatever the shape of its picture. */
  private Affine place(Particle particle) {
    float size = particle.size();
    return place
        .set(1, 0, particle.originX, 0, 1, particle.originY)
        .multiply(shape)
        .translate(particle.x, particle.y)
        .rotate(particle.spin())
        .translate(-size / 2, -size / 2)
        .scale(size / region.width(), size / region.height());
  }
}
