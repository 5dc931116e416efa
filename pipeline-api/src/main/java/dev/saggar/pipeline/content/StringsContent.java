package dev.saggar.pipeline.content;

import dev.saggar.pack.ShapedGlyphs;
import dev.saggar.pack.internal.StringsLayout;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A table of shaped strings. Lengths are points. Nothing is copied, so nothing may be changed.
 *
 * @param keys for each key, the names of its placeholders in order of code point
 * @param characters by code point, the glyphs of text that is made up at run time
 */
public record StringsContent(
    Map<String, List<String>> keys, List<Language> languages, Map<Integer, Glyph> characters) {
  /** The most placeholders that a key may have. */
  public static final int MAX_PLACEHOLDERS = StringsLayout.MAX_PLACEHOLDERS;

  /**
   * One locale's strings.
   *
   * @param fallback the index of the language that has the strings which this one lacks
   * @param zero the code point of its digit zero
   * @param strings by key. The first form whose conditions hold is shown, or else the last
   */
  public record Language(
      String tag,
      int fallback,
      float lineHeight,
      float base,
      int zero,
      Map<String, List<Form>> strings) {}

  /** A string for one choice of plurals, with its glyphs in the order of reading. */
  public record Form(
      List<Condition> conditions, String text, boolean rightToLeft, List<Glyph> glyphs) {}

  /**
   * A test of the number in a placeholder. It may go by the number below 100, and from there on by
   * the last two digits and by whether it is a number of millions.
   */
  public record Condition(int placeholder, LongPredicate holds) {}

  /** As {@link ShapedGlyphs} gives it, but with offsets that are added to its picture's. */
  public record Glyph(
      @Nullable GlyphPicture picture,
      String font,
      int index,
      float offsetX,
      float offsetY,
      float advance,
      ShapedGlyphs.Kind kind,
      ShapedGlyphs.Break breakBefore,
      int level,
      int color) {}
}
