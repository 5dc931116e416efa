package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.Affine;

/**
 * Where a node is in its parent, and how large. A node's own coordinates, in which its children are
 * placed, start at the top left of its rectangle.
 */
public abstract class Placeable {
  private float x;
  private float y;
  private float scaleX = 1;
  private float scaleY = 1;
  private float rotation;
  private float skewX;
  private float skewY;
  private boolean hasAnchor;
  private float anchorX;
  private float anchorY;
  private boolean hasSize;
  private float width;
  private float height;
  private float contentWidth;
  private float contentHeight;

  Placeable() {}

  /** The anchor's x in the parent's coordinates. */
  public final float x() {
    return x;
  }

  /** The anchor's y in the parent's coordinates, downwards. */
  public final float y() {
    return y;
  }

  /** Puts the anchor at a point of the parent. */
  public final void setPosition(float x, float y) {
    this.x = x;
    this.y = y;
  }

  /** The factor across; 1 at first. */
  public final float scaleX() {
    return scaleX;
  }

  /** The factor down; 1 at first. */
  public final float scaleY() {
    return scaleY;
  }

  /** Scales it and its children about the anchor. A negative factor mirrors. */
  public final void setScale(float x, float y) {
    scaleX = x;
    scaleY = y;
  }

  /** Degrees clockwise; 0 at first. */
  public final float rotation() {
    return rotation;
  }

  /** Degrees clockwise. */
  public final void setRotation(float degrees) {
    rotation = degrees;
  }

  /** The first angle of {@link #setSkew}, in degrees. */
  public final float skewX() {
    return skewX;
  }

  /** The second angle of {@link #setSkew}, in degrees. */
  public final float skewY() {
    return skewY;
  }

  /** As {@link Affine#skew}. */
  public final void setSkew(float degreesX, float degreesY) {
    skewX = degreesX;
    skewY = degreesY;
  }

  /** The anchor as a fraction of the width, from the left. */
  public final float anchorX() {
    return hasAnchor ? anchorX : naturalAnchorX();
  }

  /** The anchor as a fraction of the height, from the top. */
  public final float anchorY() {
    return hasAnchor ? anchorY : naturalAnchorY();
  }

  /**
   * The point to place, scale and turn by, in fractions of the size from the top left. Until it is
   * set, it is a sprite's pivot and any other node's top left.
   */
  public final void setAnchor(float x, float y) {
    hasAnchor = true;
    anchorX = x;
    anchorY = y;
  }

  /** The width in its own coordinates, before scaling. */
  public final float width() {
    return hasSize ? width : naturalWidth();
  }

  /** The height in its own coordinates, before scaling. */
  public final float height() {
    return hasSize ? height : naturalHeight();
  }

  /**
   * Sets the rectangle that is anchored and hit, and that a sprite is stretched over. Until it is
   * set, it has the size of the node's own picture, text or map.
   */
  public final void setSize(float width, float height) {
    hasSize = true;
    this.width = width;
    this.height = height;
  }

  /** Whether {@link #setSize} has been called. */
  public boolean isSizeSet() {
    return hasSize;
  }

  /** For a node of your own: the size that it has until {@link #setSize} gives it one. */
  protected void setNaturalSize(float width, float height) {
    contentWidth = width;
    contentHeight = height;
  }

  /** Adds the step from this node's coordinates to its parent's. */
  final Affine place(Affine outer) {
    outer.translate(x, y);
    if (rotation != 0) {
      outer.rotate(rotation);
    }
    if (skewX != 0 || skewY != 0) {
      outer.skew(skewX, skewY);
    }
    return outer.scale(scaleX, scaleY).translate(-anchorX() * width(), -anchorY() * height());
  }

  float naturalWidth() {
    return contentWidth;
  }

  float naturalHeight() {
    return contentHeight;
  }

  float naturalAnchorX() {
    return 0;
  }

  float naturalAnchorY() {
    return 0;
  }
}
