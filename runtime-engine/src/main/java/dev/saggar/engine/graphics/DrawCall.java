package dev.saggar.engine.graphics;

/** What one draw call has: how many quads, and the textures in their slots. */
final class DrawCall {
  /** The most textures in a draw call. */
  static final int SLOTS = 8;

  final Texture[] textures = new Texture[SLOTS];

  /**
   * For each slot with a distance field, its spread and softness. One field may have several slots.
   */
  final float[] edges = new float[2 * SLOTS];

  int textureCount;
  int quads;

  /** Whether any vertex has a colour other than white. */
  boolean tinted;

  void set(DrawCall other) {
    System.arraycopy(other.textures, 0, textures, 0, SLOTS);
    System.arraycopy(other.edges, 0, edges, 0, edges.length);
    textureCount = other.textureCount;
    quads = other.quads;
    tinted = other.tinted;
  }
}
