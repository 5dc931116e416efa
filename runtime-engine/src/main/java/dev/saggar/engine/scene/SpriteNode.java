package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Blend;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import org.jspecify.annotations.Nullable;

/** A picture. With a size of its own it is stretched, and a nine-patch keeps its borders. */
public class SpriteNode extends Node {
  private final Affine mirror = new Affine();
  private TextureRegion region;
  private @Nullable Blend blend;
  private boolean flipX;
  private boolean flipY;

  /** A node with the region's size, anchored at its pivot. */
  public SpriteNode(TextureRegion region) {
    this.region = region;
  }

  /** The picture that it shows now. */
  public final TextureRegion region() {
    return region;
  }

  /** Changes the picture, and with it the size and the anchor unless those were set. */
  public final void setRegion(TextureRegion region) {
    this.region = region;
  }

  /** Mirrors the picture within its rectangle. The children stay as they are. */
  public final void setFlip(boolean x, boolean y) {
    flipX = x;
    flipY = y;
  }

  /** The blend of this picture alone. With null, as at first, it is the batch's. */
  public final void setBlend(@Nullable Blend blend) {
    this.blend = blend;
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    Blend outerBlend = batch.blend();
    batch.setBlend(blend == null ? outerBlend : blend);
    float left = flipX ? width() : 0;
    float top = flipY ? height() : 0;
    if (width() == region.width() && height() == region.height()) {
      batch.draw(region, mirror.set(flipX ? -1 : 1, 0, left, 0, flipY ? -1 : 1, top));
    } else {
      batch.draw(region, left, top, width() - 2 * left, height() - 2 * top);
    }
    batch.setBlend(outerBlend);
  }

  @Override
  final float naturalWidth() {
    return region.width();
  }

  @Override
  final float naturalHeight() {
    return region.height();
  }

  @Override
  final float naturalAnchorX() {
    return region.pivotX();
  }

  @Override
  final float naturalAnchorY() {
    return region.pivotY();
  }
}
