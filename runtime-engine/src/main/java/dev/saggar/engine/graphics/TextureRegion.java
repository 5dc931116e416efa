package dev.saggar.engine.graphics;

import dev.saggar.pack.Page;
import dev.saggar.pack.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * Something to draw. It has the size in points that the artist drew, whatever the atlas trimmed,
 * turned or resampled. Immutable.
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
  final int uvA;
  final int uvB;
  final int uvC;
  final int uvD;

  /** The pivot in points. */
  final float originX;

  final float originY;

  /** The x and y of each triangle's corners, or empty. */
  final float[] triangles;

  final boolean rotated;

  private final Outline outline;
  private final float textureX;
  private final float textureY;

  /** What a region is apart from its pixels. */
  static final class Outline {
    private static final float[] NO_EDGES = new float[4];
    private static final float[] NO_TRIANGLES = new float[0];

    final float width;
    final float height;
    // The texture's pixels to a point.
    float scaleX = 1;
    float scaleY = 1;

    float pivotX = 0.5f;
    float pivotY = 0.5f;
    float[] border = NO_EDGES;
    float[] padding = NO_EDGES;
    float[] triangles = NO_TRIANGLES;

    Outline(float width, float height) {
      this.width = width;
      this.height = height;
    }

    /** A plain outline of another size, at this one's scale. */
    Outline resized(float width, float height) {
      Outline other = new Outline(width, height);
      other.scaleX = scaleX;
      other.scaleY = scaleY;
      return other;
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

    originX = outline.pivotX * outline.width;
    originY = outline.pivotY * outline.height;
    left = visible.left();
    top = visible.top();
    right = visible.right();
    bottom = visible.bottom();
    uvA = coordinates(left, top);
    uvB = coordinates(right, top);
    uvC = coordinates(right, bottom);
    uvD = coordinates(left, bottom);
    triangles = outline.triangles;
    // Corners move to where texture coordinates are exact, or each triangle would warp a little.
    for (int i = 0; texture != null && i < triangles.length; i += 2) {
      triangles[i] =
          left + texture.nearestStep((triangles[i] - left) * outline.scaleX) / outline.scaleX;
      triangles[i + 1] =
          top + texture.nearestStep((triangles[i + 1] - top) * outline.scaleY) / outline.scaleY;
    }
  }

  static TextureRegion whole(Texture texture) {
    Outline outline = new Outline((float) texture.width(), (float) texture.height());
    return new TextureRegion(
        texture, 0, 0, false, new Bounds().set(0, 0, outline.width, outline.height), outline);
  }

  /** The width in points, before trimming. */
  public float width() {
    return outline.width;
  }

  /** The height in points, before trimming. */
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

  /** How many points along an edge do not stretch; 0 unless this is a nine-patch. */
  public float border(Sprite.Edge edge) {
    return outline.border[edge.ordinal()];
  }

  /** How far a nine-patch's content keeps from an edge. */
  public float padding(Sprite.Edge edge) {
    return outline.padding[edge.ordinal()];
  }

  /** How many points beyond its shape a distance field can draw; 0 for any other picture. */
  public float fieldReach() {
    return texture != null && texture.isField() ? Page.FIELD_REACH / outline.scaleX : 0;
  }

  /** The same picture as a nine-patch with these borders, which are its padding too. */
  public TextureRegion withBorders(float left, float top, float right, float bottom) {
    Outline patched = outline.resized(width(), height());
    patched.pivotX = pivotX();
    patched.pivotY = pivotY();
    patched.border = new float[] {left, top, right, bottom};
    patched.padding = patched.border;
    return new TextureRegion(
        texture, textureX, textureY, rotated, visibleBounds(new Bounds()), patched);
  }

  /** A rectangle of this region, as a region of its own. */
  public TextureRegion part(float x, float y, float width, float height) {
    Bounds part =
        visibleBounds(new Bounds()).intersect(new Bounds().set(x, y, x + width, y + height));
    float partX = u(part.left(), rotated ? part.bottom() : part.top());
    float partY = v(part.left(), part.top());
    return new TextureRegion(
        texture,
        partX,
        partY,
        rotated,
        part.transform(new Affine().translate(-x, -y)),
        outline.resized(width, height));
  }

  /** Sets {@code out} to the rectangle that has pixels, and returns it. It may be empty. */
  public Bounds visibleBounds(Bounds out) {
    return out.set(left, top, right, bottom);
  }

  /** The texture coordinates of a point of the full-size picture. */
  int coordinates(float x, float y) {
    return texture == null ? 0 : texture.coordinates(u(x, y), v(x, y));
  }

  /** Where a point of the full-size picture lies, in the texture's pixels. */
  float u(float x, float y) {
    return textureX + (rotated ? (bottom - y) * outline.scaleY : (x - left) * outline.scaleX);
  }

  float v(float x, float y) {
    return textureY + (rotated ? (x - left) * outline.scaleX : (y - top) * outline.scaleY);
  }
}
