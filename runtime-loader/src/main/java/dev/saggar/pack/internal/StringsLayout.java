package dev.saggar.pack.internal;

import dev.saggar.pack.layout.Block;
import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/** A table of shaped strings. Its lengths are points, whatever the asset's scale. */
public final class StringsLayout {
  public static final String TAG = "strings";

  /** As for {@link ShaderLayout#VERSION}. */
  public static final int VERSION = 1001;

  /** A condition has a bit for each of this many {@linkplain #countClass classes} of counts. */
  public static final int COUNT_CLASSES = 201;

  /** The deepest level of the bidirectional algorithm. */
  public static final int MAX_LEVEL = 126;

  public static final int MAX_PLACEHOLDERS = 64;

  /** The last code point that has nine after it. */
  public static final int MAX_ZERO = Character.MAX_CODE_POINT - 9;

  private static final int MILLION = 1_000_000;

  public static final Struct NAME = new Struct();
  public static final int NAME_TEXT = NAME.string();

  /** A glyph with its place and its role. Equal ones are stored once. */
  public static final Struct GLYPH = new Struct();

  public static final int REGION = GLYPH.region();
  public static final int BACKING = GLYPH.region();
  public static final int FONT = GLYPH.string();
  public static final int ID = GLYPH.i32();
  public static final int OFFSET_X = GLYPH.f32();
  public static final int OFFSET_Y = GLYPH.f32();
  public static final int ADVANCE = GLYPH.f32();
  public static final int KIND = GLYPH.choice(Codes.GLYPH_KINDS);
  public static final int BREAK = GLYPH.choice(Codes.GLYPH_BREAKS);
  public static final int LEVEL = GLYPH.choice(MAX_LEVEL + 1);
  public static final int COLOR = GLYPH.i32();

  public static final Struct CHARACTER = new Struct();
  public static final int CODE_POINT = CHARACTER.i32();
  public static final int CHARACTER_GLYPH = CHARACTER.i32();

  public static final Struct CONDITION = new Struct();
  public static final int CONDITION_PLACEHOLDER = CONDITION.choice(MAX_PLACEHOLDERS);
  public static final Table CONDITION_BITS = CONDITION.array(4);

  public static final Struct FORM = new Struct();
  public static final int FORM_TEXT = FORM.string();
  public static final int FORM_RIGHT_TO_LEFT = FORM.flag();
  public static final Table CONDITIONS = FORM.table(CONDITION, Struct.Order.NONE);
  public static final Table RUN = FORM.array(4);

  public static final Struct CELL = new Struct();
  public static final Table FORMS = CELL.table(FORM, Struct.Order.NONE);

  public static final Struct KEY = new Struct();
  public static final int KEY_NAME = KEY.string();
  public static final Table PLACEHOLDERS = KEY.table(NAME, Struct.Order.STRING);

  public static final Struct LOCALE = new Struct();
  public static final int LOCALE_TAG = LOCALE.string();
  public static final int LOCALE_FALLBACK = LOCALE.i32();
  public static final int LINE_HEIGHT = LOCALE.f32();
  public static final int BASE = LOCALE.f32();
  public static final int ZERO = LOCALE.choice(MAX_ZERO + 1);
  public static final Table CELLS = LOCALE.table(CELL, Struct.Order.NONE);

  public static final Struct ROOT = new Struct();
  public static final Table KEYS = ROOT.table(KEY, Struct.Order.STRING);
  public static final Table LOCALES = ROOT.table(LOCALE, Struct.Order.NONE);
  public static final Table GLYPHS = ROOT.table(GLYPH, Struct.Order.NONE);
  public static final Table CHARACTERS = ROOT.table(CHARACTER, Struct.Order.I32);

  static {
    CHARACTER.rule((block, at) -> block.index(at + CHARACTER_GLYPH, GLYPHS.count(block, 0)));
    FORM.rule(
        (block, at) -> {
          for (int i = 0; i < RUN.count(block, at); i++) {
            block.index(RUN.row(block, at, i), GLYPHS.count(block, 0));
          }
        });
    LOCALE.rule(
        (block, at) -> {
          block.index(at + LOCALE_FALLBACK, LOCALES.count(block, 0));
          checkCells(block, at);
        });
    ROOT.rule((block, at) -> locale(block, 0));
  }

  private StringsLayout() {}

  /** The position of a locale's row. Every table has a first one. */
  public static int locale(Block block, int index) {
    if (LOCALES.count(block, 0) == 0) {
      throw block.damaged("it has no locale");
    }
    return LOCALES.row(block, 0, index);
  }

  /** Throws unless the locale at a position has a cell for each key. */
  public static void checkCells(Block block, int locale) {
    if (CELLS.count(block, locale) != KEYS.count(block, 0)) {
      throw block.damaged("a locale does not cover each key");
    }
  }

  /**
   * All that plural rules ask of a whole number: itself below 100, and otherwise its last two
   * digits, or that it is a number of millions.
   */
  public static int countClass(long count) {
    int lastTwo = (int) Math.abs(count % 100);
    return count / 100 == 0 ? lastTwo : count % MILLION == 0 ? 200 : 100 + lastTwo;
  }

  /** A number of a class. */
  public static long sampleOf(int countClass) {
    return countClass == 200 ? MILLION : countClass;
  }
}
