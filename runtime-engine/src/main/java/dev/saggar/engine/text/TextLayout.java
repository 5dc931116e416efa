package dev.saggar.engine.text;

import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.ShapedGlyphs.Kind;

/**
 * Text that has been broken into lines and placed. Set it again as often as needed: it allocates
 * only for a longer text than it has held, or a glyph that has not been used yet.
 *
 * <p>Lines end at a newline. A phrase wraps where its language allows. Other text wraps at spaces,
 * after hyphens, and between Chinese or Japanese characters unless punctuation forbids it. As a
 * last resort either wraps inside a word.
 */
public final class TextLayout {
  private final Letters letters = new Letters();
  private int lineCount;
  private float width;
  private float height;
  private float outline;
  private int outlineColor;
  private float glow;
  private int glowColor;

  /** A layout with no text. */
  public TextLayout() {}

  /**
   * Lays out a text, which is not kept and not shaped, and returns this.
   *
   * @param wrapWidth the width to wrap at and to align in. With 0, lines do not wrap and are
   *     aligned in the widest one
   */
  public TextLayout set(BitmapFont font, CharSequence text, float wrapWidth, Align align) {
    letters.clear();
    font.spell(text, letters);
    return arrange(font.font().lineHeight(), false, wrapWidth, align);
  }

  /** The same for a phrase, as it is now. */
  public TextLayout set(Phrase phrase, float wrapWidth, Align align) {
    letters.clear();
    phrase.spell(letters);
    return arrange(phrase.lineHeight(), phrase.isRightToLeft(), wrapWidth, align);
  }

  /**
   * Gives the glyphs that are distance fields an outline of some points, in a straight 0xAARRGGBB,
   * and returns this. With the glow, it goes no further than the fields {@linkplain
   * TextureRegion#fieldReach reach}.
   */
  public TextLayout setOutline(float width, int argb) {
    outline = width > 0 ? width : 0;
    outlineColor = argb;
    return this;
  }

  /** As {@link #setOutline}, for a glow that fades out over some points beyond the outline. */
  public TextLayout setGlow(float radius, int argb) {
    glow = radius > 0 ? radius : 0;
    glowColor = argb;
    return this;
  }

  /** How far the pen moves in the widest line. Spaces where a line wraps do not count. */
  public float width() {
    return width;
  }

  /** The font's line height for each line. */
  public float height() {
    return height;
  }

  /** The number of lines; 0 for an empty text. */
  public int lineCount() {
    return lineCount;
  }

  /**
   * Draws in the batch's colour, with the top left of the space that it is aligned in at a point.
   * Outlines, shadows, glows and spans keep their own colours, and take only its opacity.
   */
  public void draw(SpriteBatch batch, float x, float y) {
    int own = batch.color();
    int opacity = own | 0xffffff;
    if (glow > 0) {
      drawAround(batch, x, y, glow, Colors.multiply(glowColor, opacity));
    }
    if (outline > 0) {
      drawAround(batch, x, y, 0, Colors.multiply(outlineColor, opacity));
    }
    for (int i = 0; i < letters.count(); i++) {
      Letter letter = letters.get(i);
      if (letter.backing != null) {
        tint(batch, opacity);
        batch.draw(letter.backing, x + letter.x, y + letter.y);
      }
    }
    for (int i = 0; i < letters.count(); i++) {
      Letter letter = letters.get(i);
      if (letter.region != null) {
        tint(batch, letter.color == 0 ? own : Colors.multiply(letter.color, opacity));
        batch.draw(letter.region, x + letter.x, y + letter.y);
      }
    }
    tint(batch, own);
  }

  private void drawAround(SpriteBatch batch, float x, float y, float fade, int argb) {
    for (int i = 0; i < letters.count(); i++) {
      Letter letter = letters.get(i);
      TextureRegion region = letter.region;
      if (region != null && region.fieldReach() > 0) {
        tint(batch, argb);
        batch.setFieldEdge(outline / region.fieldReach(), fade / region.fieldReach());
        batch.draw(region, x + letter.x, y + letter.y);
      }
    }
    batch.setFieldEdge(0, 0);
  }

  /** Plain text leaves the colour alone, and with it any multiplier. */
  private static void tint(SpriteBatch batch, int argb) {
    if (batch.color() != argb) {
      batch.setColor(argb);
    }
  }

  private TextLayout arrange(float lineHeight, boolean rightToLeft, float wrapWidth, Align align) {
    float limit = wrapWidth > 0 ? wrapWidth : Float.POSITIVE_INFINITY;
    int count = letters.count();
    lineCount = 0;
    width = 0;
    for (int start = 0; start < count; lineCount++) {
      int end = letters.lineEnd(start, limit);
      width =
          Math.max(width, letters.place(start, end, lineCount * lineHeight, limit, rightToLeft));
      start = end;
    }
    if (count > 0 && letters.get(count - 1).kind == Kind.NEWLINE) {
      lineCount++;
    }
    height = lineCount * lineHeight;
    boolean right = align == Align.RIGHT || align == (rightToLeft ? Align.START : Align.END);
    float share = right ? 1 : align == Align.CENTER ? 0.5f : 0;
    float room = Float.isInfinite(limit) ? width : limit;
    for (int i = 0; share > 0 && i < count; i++) {
      Letter letter = letters.get(i);
      // Whole pixels keep the glyphs sharp.
      letter.x += (float) Math.floor((room - letter.lineWidth) * share);
    }
    return this;
  }
}
