package dev.saggar.pack;

import dev.saggar.pack.internal.FontLayout;
import dev.saggar.pack.layout.AssetBlock;

/**
 * A bitmap font. A glyph is an index, in order of code point, so reading one allocates nothing.
 * Draw its region at the pen plus its offsets, from the top of the line, then add its advance and
 * the kerning.
 */
public final class Font {
  private final AssetBlock block;

  Font(AssetBlock block) {
    this.block = block;
  }

  public String name() {
    return block.name();
  }

  public Pack pack() {
    return block.pack();
  }

  public String face() {
    return block.string(FontLayout.FACE);
  }

  /** The size that the font was exported at; never negative. */
  public float size() {
    return block.points(block.i32(FontLayout.SIZE));
  }

  /** The distance from one line to the next. */
  public float lineHeight() {
    return block.points(block.i32(FontLayout.LINE_HEIGHT));
  }

  /** The distance from the top of a line to its baseline. */
  public float base() {
    return block.points(block.i32(FontLayout.BASE));
  }

  public int glyphCount() {
    return FontLayout.GLYPHS.count(block, 0);
  }

  /** The glyph of a code point, or -1. */
  public int glyph(int codePoint) {
    return FontLayout.GLYPHS.find(block, 0, codePoint);
  }

  /** The glyph that the font offers in place of missing ones, or -1. */
  public int fallbackGlyph() {
    return glyph(FontLayout.FALLBACK);
  }

  /** A glyph's code point; -1 for the fallback glyph. */
  public int codePoint(int glyph) {
    return field(glyph, FontLayout.CODE_POINT);
  }

  /** A glyph's id in {@link Pack#regions()}. */
  public int region(int glyph) {
    return block.region(field(glyph, FontLayout.REGION));
  }

  public float offsetX(int glyph) {
    return block.points(field(glyph, FontLayout.OFFSET_X));
  }

  public float offsetY(int glyph) {
    return block.points(field(glyph, FontLayout.OFFSET_Y));
  }

  public float advance(int glyph) {
    return block.points(field(glyph, FontLayout.ADVANCE));
  }

  /** What to add to the pen between two code points. */
  public float kerning(int first, int second) {
    int pair = FontLayout.KERNINGS.find(block, 0, FontLayout.pair(first, second));
    return pair < 0 ? 0 : kerningAmount(pair);
  }

  public int kerningCount() {
    return FontLayout.KERNINGS.count(block, 0);
  }

  public int kerningFirst(int pair) {
    return (int) (kerningKey(pair) >> 32);
  }

  public int kerningSecond(int pair) {
    return (int) kerningKey(pair);
  }

  public float kerningAmount(int pair) {
    return block.points(block.i32(FontLayout.KERNINGS.row(block, 0, pair) + FontLayout.AMOUNT));
  }

  private long kerningKey(int pair) {
    return block.i64(FontLayout.KERNINGS.row(block, 0, pair) + FontLayout.PAIR);
  }

  private int field(int glyph, int field) {
    return block.i32(FontLayout.GLYPHS.row(block, 0, glyph) + field);
  }
}
