package dev.saggar.pipeline.content;

import org.jspecify.annotations.Nullable;

/**
 * What a glyph looks like. Lengths are points.
 *
 * @param backing its outline and shadow, in a region of the same size
 * @param offsetX from the pen to the region's left edge
 * @param offsetY from the baseline down to the region's top
 * @param advance how far it moves the pen when it is not shaped
 */
public record GlyphPicture(
    Region region, @Nullable Region backing, float offsetX, float offsetY, float advance) {}
