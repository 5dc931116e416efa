package dev.saggar.engine.text;

import dev.saggar.engine.graphics.SpriteBatch;
import java.util.ArrayList;
import java.util.List;

/**
 * Text that has been broken into lines and placed. Set it again as often as needed: it allocates
 * only for a longer text than it has held, or a glyph that has not been used yet.
 *
 * <p>Lines end at a newline, and wrap at spaces, after hyphens, between Chinese or Japanese
 * characters unless punctuation forbids it, and as a last resort inside a word.
 */
public final class TextLayout {
  private final List<Letter> letters = new ArrayList<>();
  private int count;
  private int lineCount;
  private float width;
  private float height;

  /** A layout with no text. */
  public TextLayout() {}

  /**
   * Lays out a text, which is not kept, and returns this.
   *
   * @param wrapWidth the width to wrap at and to align in. With 0, lines do not wrap and are
   *     aligned in the widest one
   */
  public TextLayout set(BitmapFont font, CharSequence text, float wrapWidth, Align align) {
    read(font, text);
    float limit = wrapWidth > 0 ? wrapWidth : Float.POSITIVE_INFINITY;
    float lineHeight = font.font().lineHeight();
    lineCount = 0;
    width = 0;
    for (int start = 0; start < count; lineCount++) {
      int end = lineEnd(start, limit);
      width = Math.max(width, place(start, end, lineCount * lineHeight, limit));
      start = end;
    }
    if (count > 0 && letters.get(count - 1).codePoint == '\n') {
      lineCount++;
    }
    height = lineCount * lineHeight;
    align(align, Float.isInfinite(limit) ? width : limit);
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
   */
  public void draw(SpriteBatch batch, float x, float y) {
    for (int i = 0; i < count; i++) {
      Letter letter = letters.get(i);
      if (letter.region != null) {
        batch.draw(letter.region, x + letter.x, y + letter.y);
      }
    }
  }

  private void read(BitmapFont font, CharSequence text) {
    count = 0;
    int previous = '\n';
    for (int at = 0; at < text.length(); ) {
      int codePoint = Character.codePointAt(text, at);
      at += Character.charCount(codePoint);
      if (codePoint == '\r' && at < text.length() && text.charAt(at) == '\n') {
        continue;
      }
      if (count == letters.size()) {
        letters.add(new Letter());
      }
      letters.get(count++).set(font, previous, codePoint == '\r' ? '\n' : codePoint);
      previous = codePoint;
    }
  }

  /** Where the next line starts. Blanks never overflow, so they stay at the end of their line. */
  private int lineEnd(int start, float limit) {
    int lastGap = -1;
    boolean hasWord = false;
    float pen = 0;
    for (int i = start; i < count; i++) {
      Letter letter = letters.get(i);
      if (letter.codePoint == '\n') {
        return i + 1;
      }
      pen += (i == start ? 0 : letter.kerning) + letter.advance;
      if (Characters.isBlank(letter.codePoint)) {
        continue;
      }
      if (hasWord && Characters.canBreak(letters.get(i - 1).codePoint, letter.codePoint)) {
        lastGap = i;
      }
      if (pen > limit && i > start && !Characters.isMark(letter.codePoint)) {
        return lastGap < 0 ? i : lastGap;
      }
      hasWord = true;
    }
    return count;
  }

  /** Places a line's letters from the left, and returns its width. */
  private float place(int start, int end, float top, float limit) {
    float pen = 0;
    float wordsEnd = 0;
    for (int i = start; i < end; i++) {
      Letter letter = letters.get(i);
      pen += i == start ? 0 : letter.kerning;
      letter.x = pen + letter.offsetX;
      letter.y = top + letter.offsetY;
      pen += letter.advance;
      if (letter.codePoint != '\n' && !Characters.isBlank(letter.codePoint)) {
        wordsEnd = pen;
      }
    }
    boolean wraps = end < count && letters.get(end - 1).codePoint != '\n';
    float lineWidth = wraps || pen > limit ? wordsEnd : pen;
    for (int i = start; i < end; i++) {
      letters.get(i).lineWidth = lineWidth;
    }
    return lineWidth;
  }

  private void align(Align align, float room) {
    if (align == Align.LEFT) {
      return;
    }
    float share = align == Align.CENTER ? 0.5f : 1;
    for (int i = 0; i < count; i++) {
      Letter letter = letters.get(i);
      // Whole pixels keep the glyphs sharp.
      letter.x += (float) Math.floor((room - letter.lineWidth) * share);
    }
  }
}
