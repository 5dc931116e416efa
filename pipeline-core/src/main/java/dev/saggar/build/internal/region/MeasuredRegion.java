package dev.saggar.build.internal.region;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;

/**
 * A recipe, and all that packing needs to know of its pixels.
 *
 * @param box the part of the region's area that is stored; empty if nothing is visible
 * @param alone whether it is a page by itself: untrimmed, upright and not extruded
 */
public record MeasuredRegion(Region region, Rect box, Hash hash, boolean alone) {
  /** How many times a region's edge pixels are repeated around it, against bleeding. */
  public static final int EXTRUSION = 1;
}
