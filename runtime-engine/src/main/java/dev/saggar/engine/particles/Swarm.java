package dev.saggar.engine.particles;

import dev.saggar.pack.Particles;
import java.util.ArrayList;
import java.util.List;

/** The live particles of an emitter, and the steps in which they are born, move and die. */
final class Swarm {
  /** Beyond this many, particles are made when they are first needed. */
  private static final int MOST_MADE_AHEAD = 8192;

  final TraitSampler sampler;
  int capacity;
  float duration;
  float emissionRate;

  private final List<Particle> pool = new ArrayList<>();
  private final boolean orbits;
  private final boolean facesDirection;

  private int count;
  private boolean emitting;
  private double elapsed;

  /** Births that are due and have not happened. */
  private double due;

  Swarm(Particles particles) {
    sampler = new TraitSampler(particles);
    capacity = particles.capacity();
    duration = particles.duration();
    emissionRate = particles.emissionRate();
    orbits = particles.mode() == Particles.Mode.RADIUS;
    facesDirection = particles.facesDirection();

    while (pool.size() < Math.min(capacity, MOST_MADE_AHEAD)) {
      pool.add(new Particle());
    }
  }

  void restart(long seed) {
    sampler.reset(seed);
    count = 0;
    emitting = true;
    elapsed = 0;
    due = 0;
  }

  void stop() {
    emitting = false;
  }

  boolean isFinished() {
    return !emitting && count == 0;
  }

  int count() {
    return count;
  }

  Particle get(int index) {
    return pool.get(index);
  }

  /** As in cocos2d, births come first and live through the whole step. */
  void step(float seconds, float originX, float originY) {
    if (emitting) {
      emit(seconds, originX, originY);
      elapsed += seconds;
      emitting = !(duration >= 0 && elapsed > duration);
    }
    float gravityX = sampler.value(Particles.Trait.GRAVITY_X);
    float gravityY = sampler.value(Particles.Trait.GRAVITY_Y);
    // The survivors keep their order, so overlapping particles never swap places.
    int living = 0;
    for (int i = 0; i < count; i++) {
      Particle particle = pool.get(i);
      if (particle.survives(seconds)) {
        if (orbits) {
          particle.orbit();
        } else {
          particle.fly(seconds, gravityX, gravityY);
        }
        pool.set(i, pool.set(living++, particle));
      }
    }
    count = living;
  }

  private void emit(float seconds, float originX, float originY) {
    // Time spent full earns no births, or they would come in a burst. An infinite rate fills up.
    if (count < capacity) {
      due += (double) seconds * emissionRate;
    }
    for (; due >= 1 && count < capacity; due--) {
      if (count == pool.size()) {
        pool.add(new Particle());
      }
      Particle particle = pool.get(count++);
      particle.beBorn(sampler, originX, originY);
      if (orbits) {
        particle.enterOrbit(sampler);
      } else {
        particle.launch(sampler, facesDirection);
      }
    }
    due = Math.min(due, capacity);
  }
}
