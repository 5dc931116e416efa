package dev.saggar.engine.graphics;

/** How a texture is sampled when its pixels do not fall on the screen's. */
public enum Filter {
  /** Hard edges, for pixel art. */
  NEAREST,
  /** Neighbouring pixels are blended, for smooth scaling and turning. */
  LINEAR
}
