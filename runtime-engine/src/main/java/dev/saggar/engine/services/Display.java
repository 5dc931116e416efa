package dev.saggar.engine.services;

/** The screen that the game is on. */
public interface Display {
  /** The surface's pixels to one unit of the system's own layouts: a dp, or a point. */
  float density();

  /** Where nothing covers the game. Asking allocates nothing. */
  SafeArea safeArea();

  /** Keeps the screen on while the game is visible. Returns false if the host cannot. */
  boolean keepAwake(boolean awake);
}
