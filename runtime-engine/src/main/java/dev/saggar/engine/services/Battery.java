package dev.saggar.engine.services;

/** The battery. Each call asks the system, so do not ask in every frame. */
public interface Battery {
  /** From 0 to 1, or -1 if there is no battery or the system does not say. */
  float level();

  /** Whether it is filling, or is full and plugged in. */
  boolean isCharging();
}
