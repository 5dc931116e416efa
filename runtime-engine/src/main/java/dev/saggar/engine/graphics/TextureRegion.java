package dev.saggar.engine.graphics;

import dev.saggar.pack.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * Something to draw. It has the size that the artist drew, whatever the atlas trimmed or turned.
 * Immutable.
 */
public final class TextureRegion {
  /** Null if no pixel is visible. */
  final @Nullable Texture texture;

  /** The texture, unless the region is a polygon or invisible; so one test admits the fast path. */
  final @Nullable Texture quadTexture;

  // The visible pixels, within the full size.
  final float left;
  final float top;
  final float right;
  final float bottom;

  // Their corners' texture coordinates, as a quad holds them.
  final long uvAb;
  final long uvC;

  /** The pivot in pixels. */
  final float originX;

  final float originY;

  /** The x and y of each triangle's corners, or empty. */
  final float[] triangles;

  private final Outline outline;
  private final float textureX;
  private final float textureY;
  private final boolean rotated;

  /** What a region is apart from its pixels. */
  static final class Outline {
    private static final int[] NO_EDGES = new int[4];
    private static final float[] NO_TRIANGLES = new float[0];

    final float width;
    final float height;
    float pivotX = 0.5f;
    float pivotY = 0.5f;
    int[] border = NO_EDGES;
    int[] padding = NO_EDGES;
    float[] triangles = NO_TRIANGLES;

    Outline(float width, float height) {
      this.width = width;
      this.height = height;
    }
  }

  TextureRegion(
      @Nullable Texture texture,
      float textureX,
      float textureY,
      boolean rotated,
      Bounds visible,
      Outline outline) {
    this.texture = visible.isEmpty() ? null : texture;
    this.quadTexture = outline.triangles.length == 0 ? this.texture : null;
    this.textureX = textureX;
    this.textureY = textureY;
    this.rotated = rotated;
    this.outline = outline;
    triangles = outline.triangles;
    originX = outline.pivotX * outline.width;
    originY = outline.pivotY * outline.height;
    left = visible.left();
    top = visible.top();
    right = visible.right();
    bottom = visible.bottom();
    uvAb = QuadQueue.pair(coordinates(left, top), coordinates(right, top));
    uvC = coordinates(right, bottom);
  }

  static TextureRegion whole(Texture texture) {
    Outline outline = new Outline((float) texture.width(), (float) texture.height());
    return new TextureRegion(
        texture, 0, 0, false, new Bounds().set(0, 0, outline.width, outline.height), outline);
  }

  public float width() {
    return outline.width;
  }

  public float height() {
    return outline.height;
  }

  /** The point that the region is placed and turned by, as a fraction of its width. */
  public float pivotX() {
    return outline.pivotX;
  }

  /** As {@link #pivotX}, from the top. */
  public float pivotY() {
    return outline.pivotY;
  }

  /** How many pixels along an edge do not stretch; 0 unless this is a nine-patch. */
  public int border(Sprite.Edge edge) {
    return outline.border[edge.ordinal()];
  }

  /** How far a nine-patch's content keeps from an edge. */
  public int padding(Sprite.Edge edge) {
    return outline.padding[edge.ordinal()];
  }

  /** The same picture as a nine-patch with these borders, which are its padding too. */
  public TextureRegion withBorders(int left, int top, int right, int bottom) {
    Outline patched = new Outline(width(), height());
    patched.pivotX = pivotX();
    patched.pivotY = pivotY();
    patched.border = new int[] {left, top, right, bottom};
    patched.padding = patched.border;
    return new TextureRegion(
        texture, textureX, textureY, rotated, visibleBounds(new Bounds()), patched);
  }

  /** A rectangle of this region, as a region of its own. */
  public TextureRegion part(float x, float y, float width, float height) {
    Bounds part =
        visibleBounds(new Bounds()).intersect(new Bounds().set(x, y, x + width, y + height));
    float partX = textureX + (rotated ? bottom - part.bottom() : part.left() - left);
    float partY = textureY + (rotated ? part.left() - left : part.top() - top);
    return new TextureRegion(
        texture,
        partX,
        partY,
        rotated,
        part.transform(new Affine().translate(-x, -y)),
        new Outline(width, height));
  }

  /** Sets {@code out} to the rectangle that has pixels, and returns it. It may be empty. */
  public Bounds visibleBounds(Bounds out) {
    return out.set(left, top, right, bottom);
  }

  /** The texture coordinates of a point of the full-size picture. */
  int coordinates(float x, float y) {
    if (texture == null) {
      return 0;
    }
    return rotated
        ? texture.coordinates(textureX + bottom - y, textureY + x - left)
        : texture.coordinates(textureX + x - left, textureY + y - top);
  }
}
