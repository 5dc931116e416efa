package dev.saggar.build.internal.region;

import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ScalableDecoder;
import dev.saggar.pipeline.content.Mesh;
import dev.saggar.pipeline.content.Picture;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.content.Tone;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A recipe, and all that packing needs to know of its pixels.
 *
 * @param box the part of the region's area that is stored; empty if nothing is visible
 * @param alone whether it is a page by itself: untrimmed, upright and not extruded
 * @param drawing if the picture can be drawn at any size, the hash of all that it is drawn from
 * @param scale the source's pixels to a point
 * @param resize if present, the box lies in the resized area
 * @param traced if present, the triangles that are drawn in place of the box
 */
public record MeasuredRegion(
    Region region,
    Rect box,
    Hash hash,
    boolean alone,
    boolean opaque,
    @Nullable Hash drawing,
    float scale,
    @Nullable Resize resize,
    @Nullable Traced traced) {
  /**
   * A mesh over the visible pixels, which holds while a variant shrinks them by no more than this.
   */
  public record Traced(Mesh mesh, float shrink) {}

  /** The size that all of an original's area is resampled to, or drawn at. */
  public record Resize(MeasuredRegion original, int width, int height, boolean nearest) {}

  /** A distance field has its own scale, whatever its asset's is. */
  public MeasuredRegion {
    if (region.tone() instanceof Tone.DistanceField field) {
      scale = field.scale();
      drawing = null;
    }
  }

  /** A region as it was drawn, with a pixel to a point. */
  public MeasuredRegion(
      Region region,
      Rect box,
      Hash hash,
      boolean alone,
      boolean opaque,
      @Nullable Hash drawing,
      @Nullable Traced traced) {
    this(region, box, hash, alone, opaque, drawing, 1, null, traced);
  }

  public boolean isField() {
    return region.tone() instanceof Tone.DistanceField;
  }

  public MeasuredRegion at(float otherScale) {
    return new MeasuredRegion(
        region, box, hash, alone, opaque, drawing, otherScale, resize, traced);
  }

  /** The same region with at most this many pixels to a point. It takes no pixels to work out. */
  public MeasuredRegion reducedTo(float wanted, boolean nearest) {
    return wanted >= scale ? this : resampledTo(wanted, nearest);
  }

  /** The same region with just this many pixels to a point, be that more or fewer. */
  public MeasuredRegion resampledTo(float wanted, boolean nearest) {
    if (wanted == scale || box.isEmpty() || isField()) {
      return this;
    }
    Resize size = resize(wanted, nearest);
    Rect area = region.area();
    Encoder recipe =
        new Encoder()
            .hash(hash)
            .integer(box.x())
            .integer(box.y())
            .integer(area.width())
            .integer(area.height());
    return resized(size, boxIn(size, (int) Math.ceil(wanted / scale)), recipe.flag(nearest), alone);
  }

  /** A drawing's region with this many pixels to a point, or as many as a picture may have. */
  public MeasuredRegion drawnAt(float wanted, int longestSide) {
    Picture picture = region.picture();
    Rect area = region.area();
    double width = Math.max(picture.width(), area.width());
    double height = Math.max(picture.height(), area.height());
    double most =
        Math.min(
            Bitmap.MAX_SIDE / Math.max(width, height),
            Math.sqrt(ScalableDecoder.MAX_PIXELS / (width * height)));
    if (wanted == scale || box.isEmpty()) {
      return this;
    }
    Resize size = resize((float) Math.min(wanted, scale * most), false);
    Rect part = boxIn(size, 1);
    boolean large = Math.max(part.width(), part.height()) > longestSide;
    Encoder recipe =
        new Encoder()
            .hash(Objects.requireNonNull(drawing))
            .hash(hash)
            .integer(area.x())
            .integer(area.y())
            .integer(area.width())
            .integer(area.height())
            .flag(region.rotated())
            .flag(region.upsideDown())
            .text(region.tone().toString())
            .flag(large);
    return resized(
        size, large ? new Rect(0, 0, size.width, size.height) : part, recipe, alone || large);
  }

  private Resize resize(float wanted, boolean nearest) {
    return new Resize(
        this,
        Math.max(1, Math.round(region.area().width() * wanted / scale)),
        Math.max(1, Math.round(region.area().height() * wanted / scale)),
        nearest);
  }

  /** With a margin on each side, for what the filter spreads beyond the trimmed edge. */
  private Rect boxIn(Resize size, int margin) {
    Rect area = region.area();
    int left = Math.max(0, box.x() * size.width / area.width() - margin);
    int top = Math.max(0, box.y() * size.height / area.height() - margin);
    int right =
        Math.min(
            size.width,
            -Math.floorDiv(-(box.x() + box.width()) * size.width, area.width()) + margin);
    int bottom =
        Math.min(
            size.height,
            -Math.floorDiv(-(box.y() + box.height()) * size.height, area.height()) + margin);
    return new Rect(left, top, right - left, bottom - top);
  }

  private MeasuredRegion resized(Resize size, Rect part, Encoder recipe, boolean ownPage) {
    boolean untrimmed =
        box.width() == region.area().width() && box.height() == region.area().height();
    // The pixel allows for the rounding of the new size.
    boolean meshHolds =
        traced != null
            && ownPage == alone
            && (size.width + 1) * traced.shrink >= region.area().width();
    // A drawing may have a gap that is too fine to show at its own size.
    return new MeasuredRegion(
        region,
        part,
        recipe.integer(size.width).integer(size.height).toHash(),
        ownPage,
        opaque && untrimmed && drawing == null,
        drawing,
        scale,
        size,
        meshHolds ? traced : null);
  }

  /** The stored pixels to one of the source's, across. */
  public float factorX() {
    return resize == null ? 1 : (float) resize.width / region.area().width();
  }

  public float factorY() {
    return resize == null ? 1 : (float) resize.height / region.area().height();
  }
}
