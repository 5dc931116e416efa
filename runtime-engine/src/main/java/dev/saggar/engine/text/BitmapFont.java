package dev.saggar.engine.text;

import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.Font;

/**
 * Draws text in a pack's font. A character that the font lacks is drawn as its fallback glyph, or
 * left out if it has none. Use a {@link TextLayout} to wrap or align, or to keep text that seldom
 * changes.
 */
public final class BitmapFont {
  private static final int SPACES_PER_TAB = 4;

  private final PackTextures textures;
  private final Font font;
  private final TextLayout scratch = new TextLayout();

  /** Wraps a font's view, and uploads nothing. */
  public BitmapFont(PackTextures textures, Font font) {
    this.textures = textures;
    this.font = font;
  }

  /** The font's metrics and glyphs. */
  public Font font() {
    return font;
  }

  /** How far the pen moves in the widest line. */
  public float width(CharSequence text) {
    return scratch.set(this, text, 0, Align.LEFT).width();
  }

  /** Draws in the batch's colour, with the top left of the first line at a point. */
  public void draw(SpriteBatch batch, CharSequence text, float x, float y) {
    scratch.set(this, text, 0, Align.LEFT).draw(batch, x, y);
  }

  /** The glyph to draw for a code point, or -1. */
  int glyph(int codePoint) {
    int glyph = font.glyph(codePoint);
    boolean needsStandIn =
        glyph < 0 && !Characters.isSpace(codePoint) && !Characters.isInvisible(codePoint);
    return needsStandIn ? font.fallbackGlyph() : glyph;
  }

  /** How far a code point moves the pen, given its {@link #glyph}. */
  float advance(int codePoint, int glyph) {
    if (glyph >= 0) {
      return font.advance(glyph);
    }
    if (!Characters.isSpace(codePoint)) {
      return 0;
    }
    int space = font.glyph(' ');
    float width = space < 0 ? (float) Math.ceil(font.lineHeight() / 4.0) : font.advance(space);
    return codePoint == '\t' ? SPACES_PER_TAB * width : width;
  }

  TextureRegion region(int glyph) {
    return textures.region(font.pack(), font.region(glyph));
  }
}
