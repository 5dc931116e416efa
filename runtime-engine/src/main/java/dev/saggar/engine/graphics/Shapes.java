package dev.saggar.engine.graphics;

import dev.saggar.pack.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * Turns regions into quads under any transform. Each corner goes through the transforms by itself,
 * so corners that two tiles share come out identical and leave no crack.
 */
final class Shapes {
  private final QuadQueue queue;
  private final Affine shift = new Affine();
  private final Slices columns = new Slices();
  private final Slices rows = new Slices();

  /** One axis of a nine-patch: the four lines through the picture, and where they are drawn. */
  private static final class Slices {
    final float[] from = new float[4];
    final float[] to = new float[4];

    void set(float size, float before, float after, float start, float length) {
      float squeeze =
          before + after == 0
              ? 0
              : Math.signum(length) * Math.min(1, Math.abs(length) / (before + after));
      from[1] = before;
      from[2] = size - after;
      from[3] = size;
      to[0] = start;
      to[1] = start + before * squeeze;
      to[2] = start + length - after * squeeze;
      to[3] = start + length;
    }

    /** Where a place within a slice is drawn. The slice's own edges come out exactly. */
    float place(int slice, float at) {
      float share = (at - from[slice]) / (from[slice + 1] - from[slice]);
      return share == 1 ? to[slice + 1] : to[slice] + share * (to[slice + 1] - to[slice]);
    }
  }

  Shapes(QuadQueue queue) {
    this.queue = queue;
  }

  void draw(TextureRegion region, Affine transform, float x, float y) {
    draw(region, shift.set(1, 0, x, 0, 1, y), transform);
  }

  void draw(TextureRegion region, Affine inner, @Nullable Affine outer) {
    Texture texture = region.texture;
    if (texture == null) {
      return;
    }
    float[] mesh = region.triangles;
    if (mesh.length == 0) {
      queue.add(
          texture,
          region,
          point(region.left, region.top, inner, outer),
          point(region.right, region.top, inner, outer),
          point(region.right, region.bottom, inner, outer),
          point(region.left, region.bottom, inner, outer));
    }
    // A triangle is a quad with two corners in one place.
    for (int i = 0; i < mesh.length; i += 6) {
      long last = point(mesh[i + 4], mesh[i + 5], inner, outer);
      queue.add(
          texture,
          point(mesh[i], mesh[i + 1], inner, outer),
          point(mesh[i + 2], mesh[i + 3], inner, outer),
          last,
          last,
          QuadQueue.pair(
              region.coordinates(mesh[i], mesh[i + 1]),
              region.coordinates(mesh[i + 2], mesh[i + 3])),
          region.coordinates(mesh[i + 4], mesh[i + 5]));
    }
  }

  /** A polygon is clear outside its mesh, so stretching its rectangle is just as right. */
  void stretch(
      TextureRegion region, Affine transform, float x, float y, float width, float height) {
    Texture texture = region.texture;
    if (texture == null) {
      return;
    }
    columns.set(
        region.width(),
        region.border(Sprite.Edge.LEFT),
        region.border(Sprite.Edge.RIGHT),
        x,
        width);
    rows.set(
        region.height(),
        region.border(Sprite.Edge.TOP),
        region.border(Sprite.Edge.BOTTOM),
        y,
        height);
    for (int row = 0; row < 3; row++) {
      float top = Math.max(rows.from[row], region.top);
      float bottom = Math.min(rows.from[row + 1], region.bottom);
      for (int column = 0; column < 3 && top < bottom; column++) {
        float left = Math.max(columns.from[column], region.left);
        float right = Math.min(columns.from[column + 1], region.right);
        if (left < right) {
          float x0 = columns.place(column, left);
          float x1 = columns.place(column, right);
          float y0 = rows.place(row, top);
          float y1 = rows.place(row, bottom);
          queue.add(
              texture,
              point(x0, y0, transform, null),
              point(x1, y0, transform, null),
              point(x1, y1, transform, null),
              point(x0, y1, transform, null),
              QuadQueue.pair(region.coordinates(left, top), region.coordinates(right, top)),
              region.coordinates(right, bottom));
        }
      }
    }
  }

  private static long point(float x, float y, Affine inner, @Nullable Affine outer) {
    float innerX = inner.x(x, y);
    float innerY = inner.y(x, y);
    return outer == null
        ? QuadQueue.point(innerX, innerY)
        : QuadQueue.point(outer.x(innerX, innerY), outer.y(innerX, innerY));
  }
}
