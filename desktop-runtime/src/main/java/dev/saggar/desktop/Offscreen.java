package dev.saggar.desktop;

import dev.saggar.engine.gl.Gl;

/** A surface that no one sees, and its context. It belongs to the thread that opened it. */
interface Offscreen {
  /**
   * Makes a context current, and returns its calls. Those of the first context serve later ones
   * too.
   */
  Gl makeContext();

  void destroyContext();

  /** Destroys any context, and the surface. */
  void destroy();
}
