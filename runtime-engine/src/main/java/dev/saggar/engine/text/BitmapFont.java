package dev.saggar.engine.text;

import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.SpriteBatch;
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

  /** Appends the letters of a text. */
  void spell(CharSequence text, Letters letters) {
    int previous = '\n';
    for (int at = 0; at < text.length(); ) {
      int codePoint = Character.codePointAt(text, at);
      at += Character.charCount(codePoint);
      if (codePoint != '\r' || at == text.length() || text.charAt(at) != '\n') {
        set(letters.add(), previous, codePoint == '\r' ? '\n' : codePoint);
        previous = codePoint;
      }
    }
  }

  private void set(Letter letter, int previous, int codePoint) {
    int glyph = codePoint == '\n' ? -1 : glyph(codePoint);
    letter.setCharacter(previous, codePoint);
    letter.advance = advance(codePoint, glyph);
    letter.kerning = font.kerning(previous, codePoint);
    if (glyph >= 0) {
      letter.setPicture(
          textures, font.pack(), font.region(glyph), font.backing(glyph), font.isFromOutlines());
      letter.offsetX = font.offsetX(glyph);
      letter.offsetY = font.offsetY(glyph);
    }
  }

  /** The glyph to draw for a code point, or -1. */
  private int glyph(int codePoint) {
    int glyph = font.glyph(codePoint);
    return glyph < 0 && Characters.needsStandIn(codePoint) ? font.fallbackGlyph() : glyph;
  }

  /** How far a code point moves the pen, given its {@link #glyph}. */
  private float advance(int codePoint, int glyph) {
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
}
