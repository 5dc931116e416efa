package dev.saggar.pack.internal;

import dev.saggar.pack.layout.AssetBlock;
import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/** A bitmap font: glyphs sorted by code point, and kerning sorted by pair. */
public final class FontLayout {
  public static final String TAG = "font";
  public static final int VERSION = 1;

  /** The code point of the glyph that stands in for missing ones. */
  public static final int FALLBACK = -1;

  public static final Struct GLYPH = new Struct();
  public static final int CODE_POINT = GLYPH.i32();
  public static final int REGION = GLYPH.region();
  public static final int OFFSET_X = GLYPH.i32();
  public static final int OFFSET_Y = GLYPH.i32();
  public static final int ADVANCE = GLYPH.i32();

  public static final Struct KERNING = new Struct();
  public static final int PAIR = KERNING.i64();
  public static final int AMOUNT = KERNING.i32();

  public static final Struct ROOT = new Struct();
  public static final int FACE = ROOT.string();
  public static final int SIZE = ROOT.i32();
  public static final int LINE_HEIGHT = ROOT.i32();
  public static final int BASE = ROOT.i32();
  public static final Table GLYPHS = ROOT.table(GLYPH, Struct.Order.I32);
  public static final Table KERNINGS = ROOT.table(KERNING, Struct.Order.I64);

  /**
   * A font that was drawn from outlines has this for its size, which no other can have. Its root is
   * the long one, and its lengths are in {@link #PARTS} of a pixel.
   */
  public static final int LONG = -1;

  public static final int PARTS = 64;

  public static final Struct BACKING = new Struct();
  public static final int BACKING_REGION = BACKING.region();

  public static final Struct LONG_ROOT = new Struct();
  public static final int SHORT_ROOT = LONG_ROOT.embed(ROOT);
  public static final int LONG_SIZE = LONG_ROOT.i32();

  /** Empty, or a row for each glyph. */
  public static final Table BACKINGS = LONG_ROOT.table(BACKING, Struct.Order.NONE);

  static {
    ROOT.rule(
        (block, at) -> {
          if (block.i32(SIZE) == LONG) {
            block.index(LONG_SIZE, Integer.MAX_VALUE);
            int count = BACKINGS.count(block, 0);
            for (int i = 0; i < count; i++) {
              BACKING.verify(block, BACKINGS.row(block, 0, i));
            }
          }
        });
    GLYPH.rule((block, at) -> ((AssetBlock) block).region(block.i32(at + REGION)));
  }

  private FontLayout() {}

  /** The key of a pair of code points. */
  public static long pair(int first, int second) {
    return ((long) first << 32) | (second & 0xffffffffL);
  }
}
