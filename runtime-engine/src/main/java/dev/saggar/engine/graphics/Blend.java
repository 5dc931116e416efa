package dev.saggar.engine.graphics;

import org.jspecify.annotations.Nullable;

/** A pair of OpenGL blend factors, for premultiplied colour. */
public final class Blend {
  /** Covers what lies beneath, by the sprite's alpha. */
  public static final Blend NORMAL = new Blend(1, 771);

  /**
   * Adds light, and leaves the destination's alpha alone. It shares draw calls with normal sprites.
   */
  public static final Blend ADDITIVE = new Blend(1, 1);

  /** Darkens. It is exact over an opaque destination. */
  public static final Blend MULTIPLY = new Blend(774, 771);

  /** Lightens, and never past white. */
  public static final Blend SCREEN = new Blend(1, 769);

  final int source;
  final int destination;

  private Blend(int source, int destination) {
    this.source = source;
    this.destination = destination;
  }

  /** Any pair that cocos2d allows: 0, 1, or 768 to 776. */
  public static Blend of(int source, int destination) {
    if (!isFactor(source) || !isFactor(destination)) {
      throw new IllegalArgumentException(
          source + " and " + destination + " are not both blend factors");
    }
    return new Blend(source, destination);
  }

  private static boolean isFactor(int factor) {
    return factor == 0 || factor == 1 || (factor >= 768 && factor <= 776);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Blend blend
        && source == blend.source
        && destination == blend.destination;
  }

  @Override
  public int hashCode() {
    return source * 1024 + destination;
  }
}
