package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.graphics.Triangles;
import dev.saggar.engine.internal.Angles;
import dev.saggar.pack.Sprite;

/**
 * A share of a picture, as a bar or a dial. A nine-patch bar is stretched, and any other picture is
 * cut. For a track, add this to a sprite.
 */
public class Progress extends Widget {
  /** The way in which it grows. */
  public enum Direction {
    /** From the left edge. */
    RIGHT,
    /** From the right edge. */
    LEFT,
    /** From the top edge. */
    DOWN,
    /** From the bottom edge. */
    UP,
    /** Around the middle, from 12 o'clock. */
    CLOCKWISE,
    /** The other way around. */
    ANTICLOCKWISE
  }

  private final TextureRegion picture;
  private final Direction direction;
  private final Triangles triangles = new Triangles();
  private float value;

  /** An empty one, of the picture's size. */
  public Progress(TextureRegion picture, Direction direction) {
    this.picture = picture;
    this.direction = direction;
    setNaturalSize(picture.width(), picture.height());
  }

  /** The share that shows, from 0 to 1. */
  public final float value() {
    return value;
  }

  /** Shows a share, from 0 to 1. */
  public final void setValue(float value) {
    this.value = value > 0 ? Math.min(1, value) : 0;
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    triangles.clear();
    switch (direction) {
      case RIGHT -> bar(batch, 0, 0, value, 1);
      case LEFT -> bar(batch, 1 - value, 0, 1, 1);
      case DOWN -> bar(batch, 0, 0, 1, value);
      case UP -> bar(batch, 0, 1 - value, 1, 1);
      case CLOCKWISE -> dial(batch, 1);
      case ANTICLOCKWISE -> dial(batch, -1);
    }
  }

  private void bar(SpriteBatch batch, float left, float top, float right, float bottom) {
    if (picture.border(Sprite.Edge.LEFT)
            + picture.border(Sprite.Edge.RIGHT)
            + picture.border(Sprite.Edge.TOP)
            + picture.border(Sprite.Edge.BOTTOM)
        > 0) {
      batch.draw(
          picture,
          left * width(),
          top * height(),
          (right - left) * width(),
          (bottom - top) * height());
    } else {
      int corner = vertex(left, top);
      int opposite = vertex(right, bottom);
      batch.draw(
          triangles
              .triangle(corner, vertex(right, top), opposite)
              .triangle(corner, opposite, vertex(left, bottom)),
          picture);
    }
  }

  /**
   * A fan from the middle to the edges, an eighth of a turn at a time, so that it passes through
   * each corner.
   */
  private void dial(SpriteBatch batch, float sign) {
    int middle = vertex(0.5f, 0.5f);
    int last = vertex(0.5f, 0);
    for (int eighth = 0; eighth < 8 * value; eighth++) {
      float degrees = Math.min(45 * (eighth + 1f), 360 * value);
      float x = sign * Angles.sin(degrees);
      float y = -Angles.cos(degrees);
      float reach = 2 * Math.max(Math.abs(x), Math.abs(y));
      int next = vertex(0.5f + x / reach, 0.5f + y / reach);
      triangles.triangle(middle, last, next);
      last = next;
    }
    batch.draw(triangles, picture);
  }

  private int vertex(float u, float v) {
    return triangles.vertex(u * width(), v * height(), u, v, Colors.WHITE);
  }
}
