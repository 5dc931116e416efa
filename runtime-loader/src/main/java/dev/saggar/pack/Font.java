package dev.saggar.pack;

import dev.saggar.pack.internal.FontLayout;
import dev.saggar.pack.layout.AssetBlock;

/**
 * A bitmap font, measured in points. A glyph is an index, in order of code point, so reading one
 * allocates nothing. Draw its region at the pen plus its offsets, from the top of the line, then
 * add its advance and the kerning.
 */
public final class Font {
  private final AssetBlock block;
  private final boolean outlines;

  Font(AssetBlock block) {
    this.block = block;
    this.outlines = block.i32(FontLayout.SIZE) == FontLayout.LONG;
  }

  /** The asset's path below the asset folder. */
  public String name() {
    return block.name();
  }

  /** The pack that holds it, as the variant that it was looked up in. */
  public Pack pack() {
    return block.pack();
  }

  /** The typeface's name, as the font's file gives it. */
  public String face() {
    return block.string(FontLayout.FACE);
  }

  /** The size that the font was exported at; never negative. */
  public float size() {
    return points(block.i32(outlines ? FontLayout.LONG_SIZE : FontLayout.SIZE));
  }

  /** Whether the build drew it from outlines, so that the pen can stop between two pixels. */
  public boolean isFromOutlines() {
    return outlines;
  }

  /** The distance from one line to the next. */
  public float lineHeight() {
    return points(block.i32(FontLayout.LINE_HEIGHT));
  }

  /** The distance from the top of a line to its baseline. */
  public float base() {
    return points(block.i32(FontLayout.BASE));
  }

  /** The number of glyphs, the fallback included. */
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

  /**
   * The region of a glyph's outline and shadow, or -1. It goes where the glyph does, and behind all
   * the glyphs of a text, so that it covers no neighbour.
   */
  public int backing(int glyph) {
    if (!outlines || glyph >= FontLayout.BACKINGS.count(block, 0)) {
      return -1;
    }
    int local = block.i32(FontLayout.BACKINGS.row(block, 0, glyph) + FontLayout.BACKING_REGION);
    return local == -1 ? -1 : block.region(local);
  }

  /** How many points right of the pen a glyph's region goes. */
  public float offsetX(int glyph) {
    return points(field(glyph, FontLayout.OFFSET_X));
  }

  /** How many points below the top of the line a glyph's region goes. */
  public float offsetY(int glyph) {
    return points(field(glyph, FontLayout.OFFSET_Y));
  }

  /** How many points a glyph moves the pen. */
  public float advance(int glyph) {
    return points(field(glyph, FontLayout.ADVANCE));
  }

  /** What to add to the pen between two code points. */
  public float kerning(int first, int second) {
    int pair = FontLayout.KERNINGS.find(block, 0, FontLayout.pair(first, second));
    return pair < 0 ? 0 : kerningAmount(pair);
  }

  /** The number of kerning pairs, for listing them. {@link #kerning} looks one up. */
  public int kerningCount() {
    return FontLayout.KERNINGS.count(block, 0);
  }

  /** The earlier code point of the pair at an index. */
  public int kerningFirst(int pair) {
    return (int) (kerningKey(pair) >> 32);
  }

  /** The later code point of the pair at an index. */
  public int kerningSecond(int pair) {
    return (int) kerningKey(pair);
  }

  /** The points that the pair at an index adds to the pen. */
  public float kerningAmount(int pair) {
    return points(block.i32(FontLayout.KERNINGS.row(block, 0, pair) + FontLayout.AMOUNT));
  }

  private long kerningKey(int pair) {
    return block.i64(FontLayout.KERNINGS.row(block, 0, pair) + FontLayout.PAIR);
  }

  private int field(int glyph, int field) {
    return block.i32(FontLayout.GLYPHS.row(block, 0, glyph) + field);
  }

  private float points(int length) {
    return block.points(outlines ? (float) length / FontLayout.PARTS : (float) length);
  }
}
