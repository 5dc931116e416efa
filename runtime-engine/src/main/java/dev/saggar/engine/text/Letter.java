package dev.saggar.engine.text;

import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.Pack;
import dev.saggar.pack.ShapedGlyphs.Break;
import dev.saggar.pack.ShapedGlyphs.Kind;
import org.jspecify.annotations.Nullable;

/** One glyph of a layout. Layouts reuse these. */
final class Letter {
  Kind kind = Kind.LETTER;
  Break breakBefore = Break.NEVER;
  int level;

  /** A span's straight colour, or 0. */
  int color;

  /** Null if there is nothing to draw. */
  @Nullable TextureRegion region;

  @Nullable TextureRegion backing;

  /** The region's pixels to a point, if it is to start on a whole pixel; otherwise 0. */
  float grid;

  // From the pen at the top of the line.
  float offsetX;
  float offsetY;
  float advance;

  /** Added to the pen first, unless the letter starts a line. */
  float kerning;

  // The region's top left in the layout.
  float x;
  float y;

  /** The width of the line that the letter is in. */
  float lineWidth;

  /** Makes it a character that is not shaped and has no picture yet. */
  void setCharacter(int previous, int codePoint) {
    kind =
        codePoint == '\n' ? Kind.NEWLINE : Characters.isBlank(codePoint) ? Kind.BLANK : Kind.LETTER;
    breakBefore =
        Characters.canBreak(previous, codePoint)
            ? Break.ALLOWED
            : Characters.isMark(codePoint) ? Break.NEVER : Break.IF_NEEDED;
    level = 0;
    color = 0;
    region = null;
    backing = null;
    grid = 0;
    advance = 0;
    kerning = 0;
  }

  /** Takes ids in a pack's regions, or -1. */
  void setPicture(
      PackTextures textures, Pack pack, int regionId, int backingId, boolean fromOutlines) {
    region = regionId < 0 ? null : textures.region(pack, regionId);
    backing = backingId < 0 ? null : textures.region(pack, backingId);
    float scale =
        fromOutlines && region != null && region.fieldReach() == 0
            ? pack.regions().scaleX(regionId)
            : 0;
    grid = scale == (int) scale ? scale : 0;
  }

  /** Between two pixels, a glyph would be blurred. */
  float snap(float position) {
    return grid == 0 ? position : (float) Math.floor(position * grid + 0.5f) / grid;
  }
}
