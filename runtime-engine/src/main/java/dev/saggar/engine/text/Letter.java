package dev.saggar.engine.text;

import dev.saggar.engine.graphics.TextureRegion;
import org.jspecify.annotations.Nullable;

/** One code point of a layout. Layouts reuse these. */
final class Letter {
  int codePoint;

  /** Null if there is nothing to draw. */
  @Nullable TextureRegion region;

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

  void set(BitmapFont font, int previous, int codePoint) {
    this.codePoint = codePoint;
    int glyph = codePoint == '\n' ? -1 : font.glyph(codePoint);
    advance = font.advance(codePoint, glyph);
    kerning = font.font().kerning(previous, codePoint);
    region = glyph < 0 ? null : font.region(glyph);
    if (glyph >= 0) {
      offsetX = font.font().offsetX(glyph);
      offsetY = font.font().offsetY(glyph);
    }
  }
}
