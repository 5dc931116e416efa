package dev.saggar.build.internal.region;

import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import org.jspecify.annotations.Nullable;

/**
 * A recipe, and all that packing needs to know of its pixels.
 *
 * @param box the part of the region's area that is stored; empty if nothing is visible
 * @param alone whether it is a page by itself: untrimmed, upright and not extruded
 * @param scale the source's pixels to a point
 * @param resize if present, the box lies in the resized area
 */
public record MeasuredRegion(
    Region region,
    Rect box,
    Hash hash,
    boolean alone,
    boolean opaque,
    float scale,
    @Nullable Resize resize) {
  /** The size that all of an original's area is resampled to. */
  public record Resize(MeasuredRegion original, int width, int height, boolean nearest) {}

  /** A region as it was drawn, with a pixel to a point. */
  public MeasuredRegion(Region region, Rect box, Hash hash, boolean alone, boolean opaque) {
    this(region, box, hash, alone, opaque, 1, null);
  }

  public MeasuredRegion at(float otherScale) {
    return new MeasuredRegion(region, box, hash, alone, opaque, otherScale, resize);
  }

  /** The same region with at most this many pixels to a point. It takes no pixels to work out. */
  public MeasuredRegion reducedTo(float wanted, boolean nearest) {
    if (wanted >= scale || box.isEmpty()) {
      return this;
    }
    Rect area = region.area();
    int width = Math.max(1, Math.round(area.width() * wanted / scale));
    int height = Math.max(1, Math.round(area.height() * wanted / scale));
    // One pixel more on each side, for what the filter spreads beyond the trimmed edge.
    int left = Math.max(0, box.x() * width / area.width() - 1);
    int top = Math.max(0, box.y() * height / area.height() - 1);
    int right = Math.min(width, -Math.floorDiv(-(box.x() + box.width()) * width, area.width()) + 1);
    int bottom =
        Math.min(height, -Math.floorDiv(-(box.y() + box.height()) * height, area.height()) + 1);
    Encoder recipe =
        new Encoder()
            .hash(hash)
            .integer(box.x())
            .integer(box.y())
            .integer(area.width())
            .integer(area.height());
    boolean untrimmed = box.width() == area.width() && box.height() == area.height();
    Rect reduced = new Rect(left, top, right - left, bottom - top);
    return new MeasuredRegion(
        region,
        reduced,
        recipe.integer(width).integer(height).flag(nearest).toHash(),
        alone,
        opaque && untrimmed,
        scale,
        new Resize(this, width, height, nearest));
  }

  /** The stored pixels to one of the source's, across. */
  public float factorX() {
    return resize == null ? 1 : (float) resize.width / region.area().width();
  }

  public float factorY() {
    return resize == null ? 1 : (float) resize.height / region.area().height();
  }
}
