package dev.saggar.engine.text;

import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.pack.ShapedGlyphs;
import dev.saggar.pack.Strings;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One string of a table, with values for its placeholders, in whatever language the game is in. A
 * {@link TextLayout} or a label draws it. Setting a value allocates nothing, unless it is a longer
 * text than the placeholder has held. A placeholder that has no value shows its name.
 *
 * <p>Each setter throws {@link IllegalArgumentException} unless the key has such a placeholder in
 * some language.
 */
public final class Phrase {
  private final PackTextures textures;
  private final Strings strings;
  private final String keyName;
  private final int key;
  private final Supplier<Locale> locales;
  private final List<String> names;
  private final long[] counts;
  private final boolean[] isNumber;
  private final StringBuilder[] texts;
  private final @Nullable Phrase[] inner;
  private final StringBuilder digits = new StringBuilder(20);
  private @Nullable Locale chosenFor;
  private int locale;
  private long changes;

  /**
   * A phrase to keep. A game gets one from its {@code ContentManager}.
   *
   * @param locales gives the player's locale whenever the phrase is used
   * @throws dev.saggar.pack.LookupException if the table has no such key
   */
  public Phrase(PackTextures textures, Strings strings, String key, Supplier<Locale> locales) {
    this.textures = textures;
    this.strings = strings;
    this.keyName = key;
    this.key = strings.key(key);
    this.locales = locales;
    names = strings.placeholders(this.key);
    counts = new long[names.size()];
    isNumber = new boolean[counts.length];
    texts = new StringBuilder[counts.length];
    inner = new Phrase[counts.length];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = new StringBuilder("{" + names.get(i) + "}");
    }
  }

  /** Shows a number in the language's digits, and chooses plurals by it. */
  public Phrase set(String placeholder, long number) {
    int index = indexOf(placeholder);
    if (!isNumber[index] || counts[index] != number) {
      clear(index);
      isNumber[index] = true;
      counts[index] = number;
    }
    return this;
  }

  /**
   * Shows a copy of a text, such as the player's name. It is not shaped: each character is drawn by
   * itself, so Arabic does not join.
   */
  public Phrase set(String placeholder, CharSequence text) {
    int index = indexOf(placeholder);
    clear(index);
    texts[index].append(text, 0, text.length());
    return this;
  }

  /**
   * Shows another phrase, such as an item's name, and follows its changes.
   *
   * @throws IllegalArgumentException if that shows this one
   */
  public Phrase set(String placeholder, Phrase phrase) {
    int index = indexOf(placeholder);
    if (phrase.shows(this)) {
      throw new IllegalArgumentException("\"" + keyName + "\" cannot be a part of itself");
    } else if (!phrase.equals(inner[index])) {
      clear(index);
      inner[index] = phrase;
    }
    return this;
  }

  /**
   * A number that grows whenever a value or the language changes, so that a layout can be kept
   * until then.
   */
  public long revision() {
    source();
    long revision = changes;
    for (Phrase phrase : inner) {
      revision += phrase == null ? 0 : phrase.revision();
    }
    return revision;
  }

  /** The text as it is now, without its colours. */
  @Override
  public String toString() {
    int form = form();
    if (form < 0) {
      return "";
    }
    String[] between = strings.text(form).split(String.valueOf(Strings.PLACEHOLDER), -1);
    StringBuilder text = new StringBuilder(between[0]);
    for (int i = 0, next = 1; i < strings.glyphCount(form) && next < between.length; i++) {
      int index = placeholder(strings.glyph(form, i));
      if (index >= 0) {
        text.append(inner[index] == null ? value(index) : inner[index]).append(between[next++]);
      }
    }
    return text.toString();
  }

  float lineHeight() {
    return strings.lineHeight(source());
  }

  boolean isRightToLeft() {
    int form = form();
    return form >= 0 && strings.isRightToLeft(form);
  }

  /** Appends its letters. */
  void spell(Letters letters) {
    spell(letters, strings.base(source()), 0, 0);
  }

  private void spell(Letters letters, float base, int outerLevel, int outerColor) {
    ShapedGlyphs glyphs = strings.glyphs();
    int form = form();
    for (int i = 0, count = form < 0 ? 0 : strings.glyphCount(form); i < count; i++) {
      int glyph = strings.glyph(form, i);
      int level = outerLevel + glyphs.level(glyph);
      int color = glyphs.color(glyph) == 0 ? outerColor : glyphs.color(glyph);
      int index = placeholder(glyph);
      int first = letters.count();
      if (index < 0) {
        Letter letter = letters.add();
        show(letter, glyph, base);
        letter.kind = glyphs.kind(glyph);
        letter.kerning = 0;
        letter.level = level;
        letter.color = color;
      } else if (inner[index] == null) {
        spellPlain(value(index), letters, base, level, color);
      } else {
        // Two levels deeper, it keeps its own order among words of either direction.
        inner[index].spell(letters, base, (level + 2) & -2, color);
      }
      if (first < letters.count()) {
        letters.get(first).breakBefore = glyphs.breakBefore(glyph);
      }
    }
  }

  private void spellPlain(
      CharSequence text, Letters letters, float base, int outerLevel, int color) {
    boolean backwards = Characters.startsRightToLeft(text);
    int level = (outerLevel + 2) & -2;
    int previous = '\n';
    for (int at = 0; at < text.length(); ) {
      int codePoint = Character.codePointAt(text, at);
      at += Character.charCount(codePoint);
      Letter letter = letters.add();
      letter.setCharacter(previous, codePoint);
      int glyph = strings.character(Characters.isSpace(codePoint) ? ' ' : codePoint);
      glyph = glyph < 0 && Characters.needsStandIn(codePoint) ? strings.character(-1) : glyph;
      if (glyph >= 0) {
        show(letter, glyph, base);
      }
      letter.level = level + Characters.level(codePoint, backwards);
      letter.color = color;
      previous = codePoint;
    }
  }

  private void show(Letter letter, int glyph, float base) {
    ShapedGlyphs glyphs = strings.glyphs();
    letter.setPicture(
        textures,
        strings.pack(),
        glyphs.region(glyph),
        glyphs.backing(glyph),
        glyphs.index(glyph) >= 0);
    letter.offsetX = glyphs.offsetX(glyph);
    letter.offsetY = base + glyphs.offsetY(glyph);
    letter.advance = glyphs.advance(glyph);
  }

  /** Which placeholder a glyph stands for, or -1. */
  private int placeholder(int glyph) {
    boolean stands = strings.glyphs().kind(glyph) == ShapedGlyphs.Kind.PLACEHOLDER;
    int index = stands ? strings.glyphs().index(glyph) : -1;
    return index >= 0 && index < counts.length ? index : -1;
  }

  private CharSequence value(int index) {
    if (!isNumber[index]) {
      return texts[index];
    }
    int zero = strings.zero(source());
    digits.setLength(0);
    long left = counts[index];
    do {
      digits.appendCodePoint(zero + (int) Math.abs(left % 10));
      left /= 10;
    } while (left != 0);
    return (counts[index] < 0 ? digits.append('-') : digits).reverse();
  }

  private int form() {
    return strings.formFor(key, source(), counts);
  }

  /** The locale whose string is shown. */
  private int source() {
    Locale wanted = locales.get();
    if (!wanted.equals(chosenFor)) {
      chosenFor = wanted;
      locale = strings.source(key, strings.locale(wanted));
      changes++;
    }
    return locale;
  }

  private void clear(int index) {
    Phrase old = inner[index];
    changes += 1 + (old == null ? 0 : old.revision());
    inner[index] = null;
    isNumber[index] = false;
    counts[index] = 0;
    texts[index].setLength(0);
  }

  private boolean shows(Phrase other) {
    boolean shows = equals(other);
    for (Phrase phrase : inner) {
      shows |= phrase != null && phrase.shows(other);
    }
    return shows;
  }

  private int indexOf(String placeholder) {
    int index = names.indexOf(placeholder);
    if (index < 0) {
      throw new IllegalArgumentException(
          "\""
              + keyName
              + "\" in "
              + strings.name()
              + " has no placeholder \""
              + placeholder
              + "\"; it has "
              + names);
    }
    return index;
  }
}
