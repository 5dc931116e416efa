package dev.saggar.engine.graphics;

/** Where and how to draw a sprite. It is mutable, so that one instance can serve a whole frame. */
public final class Pose {
  private float x;
  private float y;
  private float originX;
  private float originY;
  private boolean hasOrigin;
  private float scaleX = 1;
  private float scaleY = 1;
  private float rotation;
  private float skewX;
  private float skewY;
  private boolean flipX;
  private boolean flipY;

  /** A pose at 0, 0 that changes nothing. */
  public Pose() {}

  /** Starts afresh, with the sprite's origin at a position. */
  public Pose at(float x, float y) {
    this.x = x;
    this.y = y;
    hasOrigin = false;
    return scale(1, 1).rotation(0).skew(0, 0).flip(false, false);
  }

  /** The point to place, scale and turn by, in points from the top left; the pivot unless set. */
  public Pose origin(float x, float y) {
    originX = x;
    originY = y;
    hasOrigin = true;
    return this;
  }

  /** Factors about the origin; 1 unless set. */
  public Pose scale(float x, float y) {
    scaleX = x;
    scaleY = y;
    return this;
  }

  /** Degrees clockwise. */
  public Pose rotation(float degrees) {
    rotation = degrees;
    return this;
  }

  /** As {@link Affine#skew}. */
  public Pose skew(float degreesX, float degreesY) {
    skewX = degreesX;
    skewY = degreesY;
    return this;
  }

  /** Mirrors the picture within its own rectangle, which stays where it is. */
  public Pose flip(boolean x, boolean y) {
    flipX = x;
    flipY = y;
    return this;
  }

  Affine toAffine(TextureRegion region, Affine out) {
    out.reset().translate(x, y);
    if (rotation != 0) {
      out.rotate(rotation);
    }
    if (skewX != 0 || skewY != 0) {
      out.skew(skewX, skewY);
    }
    float left = hasOrigin ? -originX : -region.pivotX() * region.width();
    float top = hasOrigin ? -originY : -region.pivotY() * region.height();
    return out.scale(scaleX, scaleY)
        .translate(flipX ? left + region.width() : left, flipY ? top + region.height() : top)
        .scale(flipX ? -1 : 1, flipY ? -1 : 1);
  }
}
