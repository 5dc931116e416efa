package dev.saggar.engine.scene;

import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;

/**
 * A rectangle of one colour, which its children do not take on. It covers its parent until it is
 * given a size.
 */
public class ColorNode extends Node {
  private int fill;

  /** A rectangle of a straight 0xAARRGGBB. */
  public ColorNode(int argb) {
    fill = argb;
  }

  /** Changes the rectangle's colour. {@link #setColor} tints it and its children. */
  public final void setFill(int argb) {
    fill = argb;
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    int outer = batch.color();
    batch.setColor(Colors.multiply(outer, fill));
    batch.fill(0, 0, width(), height());
    batch.setColor(outer);
  }

  @Override
  final float naturalWidth() {
    Node parent = parent();
    return parent == null ? 0 : parent.width();
  }

  @Override
  final float naturalHeight() {
    Node parent = parent();
    return parent == null ? 0 : parent.height();
  }
}
