package dev.saggar.pack;

import dev.saggar.pack.internal.Locales;
import dev.saggar.pack.internal.Names;
import dev.saggar.pack.internal.StringsLayout;
import dev.saggar.pack.layout.AssetBlock;
import java.util.List;
import java.util.Locale;

/**
 * A table of strings in several languages, shaped by the build. Keys and locales are indices. A
 * string has one <i>form</i>, or one for each choice of plurals, and a form is a run of {@link
 * ShapedGlyphs}. Only the methods that take or give names allocate.
 */
public final class Strings {
  /** Stands for each placeholder in a form's {@link #text}. */
  public static final char PLACEHOLDER = '\ufffc';

  private final AssetBlock block;
  private final ShapedGlyphs glyphs;

  Strings(AssetBlock block) {
    this.block = block;
    this.glyphs = new ShapedGlyphs(block);
  }

  /** The asset's path below the asset folder. */
  public String name() {
    return block.name();
  }

  /** The pack that holds it, as the variant that it was looked up in. */
  public Pack pack() {
    return block.pack();
  }

  /** The keys, sorted. */
  public List<String> keys() {
    return StringsLayout.KEYS.keys(block, 0);
  }

  /**
   * The index of a key.
   *
   * @throws LookupException if the table lacks it
   */
  public int key(String name) {
    int key = StringsLayout.KEYS.find(block, 0, Names.normalize(name));
    if (key < 0) {
      throw new LookupException(
          "there is no key \"" + name + "\" in " + name() + Names.suggest(name, keys()));
    }
    return key;
  }

  /** The names of the placeholders that a key has in any language, sorted. */
  public List<String> placeholders(int key) {
    return StringsLayout.PLACEHOLDERS.keys(block, StringsLayout.KEYS.row(block, 0, key));
  }

  /**
   * The language tags, such as {@code pt-BR}. The first is the one that all others fall back on.
   */
  public List<String> locales() {
    return StringsLayout.LOCALES.keys(block, 0);
  }

  /**
   * The index of the locale that suits a player best: that very one, or else its language alone, or
   * else another region of its language, or else the first.
   */
  public int locale(Locale wanted) {
    return Math.max(0, Locales.best(wanted, locales(), true));
  }

  /** The locale whose string stands for a key in this one: itself, or the nearest fall-back. */
  public int source(int key, int locale) {
    int count = StringsLayout.LOCALES.count(block, 0);
    int source = locale;
    // A tag has at most three parts, and the bound ends a circle in a damaged pack.
    for (int step = 0; step < 3 && formCount(key, source) == 0; step++) {
      source = block.index(row(source) + StringsLayout.LOCALE_FALLBACK, count);
    }
    return source;
  }

  /**
   * The distance in points from one line of a locale to the next, which allows for all its fonts.
   */
  public float lineHeight(int locale) {
    return block.f32(row(locale) + StringsLayout.LINE_HEIGHT);
  }

  /** The distance in points from the top of a locale's line to its baseline. */
  public float base(int locale) {
    return block.f32(row(locale) + StringsLayout.BASE);
  }

  /** The code point of a locale's digit zero. The other nine follow it. */
  public int zero(int locale) {
    return block.index(row(locale) + StringsLayout.ZERO, StringsLayout.MAX_ZERO + 1);
  }

  /** The number of forms of a key in a locale; 0 if it has no translation there. */
  public int formCount(int key, int locale) {
    return StringsLayout.FORMS.count(block, cell(key, locale));
  }

  /** One of those forms, as a number that only this view's methods can use. */
  public int form(int key, int locale, int index) {
    return StringsLayout.FORMS.row(block, cell(key, locale), index);
  }

  /**
   * The form whose plurals suit some numbers, or -1 if the key has no translation in the locale.
   *
   * @param counts one for each of the key's {@link #placeholders}; one that is left out is 0
   */
  public int formFor(int key, int locale, long[] counts) {
    int form = -1;
    for (int i = 0, count = formCount(key, locale); i < count; i++) {
      form = form(key, locale, i);
      if (suits(form, counts)) {
        break;
      }
    }
    return form;
  }

  /** A form's text, without its colours, and with {@link #PLACEHOLDER} for each placeholder. */
  public String text(int form) {
    return block.string(form + StringsLayout.FORM_TEXT);
  }

  /** Whether a form's lines start at the right. */
  public boolean isRightToLeft(int form) {
    return block.flag(form + StringsLayout.FORM_RIGHT_TO_LEFT);
  }

  /** The number of a form's glyphs. */
  public int glyphCount(int form) {
    return StringsLayout.RUN.count(block, form);
  }

  /** The id in {@link #glyphs} of one of a form's glyphs, which are in the order of reading. */
  public int glyph(int form, int index) {
    return block.index(StringsLayout.RUN.row(block, form, index), glyphs.count());
  }

  /**
   * The id in {@link #glyphs} of a character by itself, for text that is made up at run time; or
   * -1. The code point -1 gives the glyph that stands in for missing ones.
   */
  public int character(int codePoint) {
    int found = StringsLayout.CHARACTERS.find(block, 0, codePoint);
    return found < 0
        ? -1
        : block.index(
            StringsLayout.CHARACTERS.row(block, 0, found) + StringsLayout.CHARACTER_GLYPH,
            glyphs.count());
  }

  /** What the ids of glyphs stand for. */
  public ShapedGlyphs glyphs() {
    return glyphs;
  }

  private boolean suits(int form, long[] counts) {
    for (int i = 0; i < StringsLayout.CONDITIONS.count(block, form); i++) {
      int at = StringsLayout.CONDITIONS.row(block, form, i);
      int placeholder =
          block.index(at + StringsLayout.CONDITION_PLACEHOLDER, StringsLayout.MAX_PLACEHOLDERS);
      int bit = StringsLayout.countClass(placeholder < counts.length ? counts[placeholder] : 0);
      if (bit / 32 >= StringsLayout.CONDITION_BITS.count(block, at)
          || (block.i32(StringsLayout.CONDITION_BITS.row(block, at, bit / 32)) & (1 << (bit % 32)))
              == 0) {
        return false;
      }
    }
    return true;
  }

  private int cell(int key, int locale) {
    int row = row(locale);
    StringsLayout.checkCells(block, row);
    return StringsLayout.CELLS.row(block, row, key);
  }

  private int row(int locale) {
    return StringsLayout.locale(block, locale);
  }
}
