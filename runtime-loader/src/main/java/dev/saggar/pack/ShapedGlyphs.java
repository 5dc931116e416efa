package dev.saggar.pack;

import dev.saggar.pack.internal.StringsLayout;
import dev.saggar.pack.layout.AssetBlock;

/**
 * The glyphs of a table of {@link Strings}, each with the place and the role that shaping gave it.
 * To draw a form, break it into lines where the glyphs allow, reverse each line's glyphs by their
 * levels as rule L2 of Unicode's bidirectional algorithm says, and move a pen from left to right.
 * Lengths are points.
 */
public final class ShapedGlyphs {
  /** What a glyph is to a line. */
  public enum Kind {
    /** A picture, or something invisible within a word. */
    LETTER,
    /** A space, which takes no room where a line wraps. */
    BLANK,
    /** The end of a paragraph. */
    NEWLINE,
    /** A hyphen that counts only where a line wraps after it. */
    SOFT_HYPHEN,
    /** The place of a value that the game gives. */
    PLACEHOLDER
  }

  /** Whether a line may start with a glyph. */
  public enum Break {
    /** No, since it belongs to the one before. */
    NEVER,
    /** Only if a word is wider than the line. */
    IF_NEEDED,
    /** Yes. */
    ALLOWED
  }

  private static final Kind[] KINDS = Kind.values();
  private static final Break[] BREAKS = Break.values();

  private final AssetBlock block;

  ShapedGlyphs(AssetBlock block) {
    this.block = block;
  }

  /** The number of glyphs. Their ids count from 0. */
  public int count() {
    return StringsLayout.GLYPHS.count(block, 0);
  }

  /** A glyph's role. */
  public Kind kind(int glyph) {
    return block.choice(row(glyph) + StringsLayout.KIND, KINDS);
  }

  /** Whether a line may start with it. */
  public Break breakBefore(int glyph) {
    return block.choice(row(glyph) + StringsLayout.BREAK, BREAKS);
  }

  /** Its bidirectional level: even from left to right, and odd from right to left. */
  public int level(int glyph) {
    return block.index(row(glyph) + StringsLayout.LEVEL, StringsLayout.MAX_LEVEL + 1);
  }

  /** The straight 0xAARRGGBB of the span that it is in, or 0 for none. */
  public int color(int glyph) {
    return block.i32(row(glyph) + StringsLayout.COLOR);
  }

  /** Its id in {@link Pack#regions()}, or -1 if it has no picture. */
  public int region(int glyph) {
    return linked(row(glyph) + StringsLayout.REGION);
  }

  /** As {@link Font#backing}. */
  public int backing(int glyph) {
    return linked(row(glyph) + StringsLayout.BACKING);
  }

  /** How far right of the pen its region goes. */
  public float offsetX(int glyph) {
    return block.f32(row(glyph) + StringsLayout.OFFSET_X);
  }

  /** How far below the baseline its region's top goes, which is mostly negative. */
  public float offsetY(int glyph) {
    return block.f32(row(glyph) + StringsLayout.OFFSET_Y);
  }

  /** How far it moves the pen, kerning included. */
  public float advance(int glyph) {
    return block.f32(row(glyph) + StringsLayout.ADVANCE);
  }

  /** The font that it is from, as the rule names it; empty for none. */
  public String font(int glyph) {
    return block.string(row(glyph) + StringsLayout.FONT);
  }

  /**
   * Its index in that font's file, or -1 in a bitmap font. A placeholder has its index among its
   * key's {@linkplain Strings#placeholders placeholders}.
   */
  public int index(int glyph) {
    return block.i32(row(glyph) + StringsLayout.ID);
  }

  private int linked(int field) {
    int local = block.i32(field);
    return local == -1 ? -1 : block.region(local);
  }

  private int row(int glyph) {
    return StringsLayout.GLYPHS.row(block, 0, glyph);
  }
}
