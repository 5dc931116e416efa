package dev.saggar.importers.internal.font;

import dev.saggar.importers.internal.glyph.SizedFont;
import dev.saggar.importers.internal.glyph.Typeface;
import dev.saggar.pipeline.content.OutlineFontContent;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds a font's kerning by shaping each pair of its characters, which covers GPOS and the older
 * tables alike. The pairs grow with the square, so only those that text has are tried: of one
 * script, or with digits and punctuation.
 */
final class Kerning {
  private static final int MOST_LETTERS = 512;
  private static final int MOST_SIGNS = 160;

  /** An amount is in the font's units. */
  private record Pair(int first, int second, int amount) {}

  /** Sizes of one face mostly have the same characters. */
  private final Map<List<Object>, List<Pair>> known = new HashMap<>();

  /** {@code face} is equal for fonts that differ only in their size and look. */
  List<OutlineFontContent.Kerning> of(SizedFont font, Object face, BitSet characters) {
    List<OutlineFontContent.Kerning> kernings = new ArrayList<>();
    for (Pair pair :
        known.computeIfAbsent(
            List.of(face, characters), key -> find(font.typeface(), characters))) {
      kernings.add(
          new OutlineFontContent.Kerning(pair.first, pair.second, font.points(pair.amount)));
    }
    return kernings;
  }

  private static List<Pair> find(Typeface typeface, BitSet characters) {
    List<Pair> pairs = new ArrayList<>();
    if (!typeface.kerns()) {
      return pairs;
    }
    Map<UnicodeScript, List<Integer>> scripts = new EnumMap<>(UnicodeScript.class);
    characters.stream()
        .filter(Kerning::isKerned)
        .forEach(
            c -> {
              UnicodeScript script = UnicodeScript.of(c);
              List<Integer> group =
                  scripts.computeIfAbsent(
                      script == UnicodeScript.KATAKANA ? UnicodeScript.HIRAGANA : script,
                      key -> new ArrayList<>());
              if (group.size() < (script == UnicodeScript.COMMON ? MOST_SIGNS : MOST_LETTERS)) {
                group.add(c);
              }
            });
    List<Integer> signs = scripts.getOrDefault(UnicodeScript.COMMON, List.of());
    scripts.forEach(
        (script, letters) -> {
          tryAll(typeface, letters, letters, pairs);
          if (script != UnicodeScript.COMMON) {
            tryAll(typeface, letters, signs, pairs);
            tryAll(typeface, signs, letters, pairs);
          }
        });
    return pairs;
  }

  private static void tryAll(
      Typeface typeface, List<Integer> firsts, List<Integer> seconds, List<Pair> pairs) {
    for (int first : firsts) {
      int glyph = typeface.glyph(first);
      for (int second : seconds) {
        int amount = typeface.kerning(first, glyph, second);
        if (amount != 0) {
          pairs.add(new Pair(first, second, amount));
        }
      }
    }
  }

  /**
   * Ideographs and Hangul have one width. Marks, and what runs from the right, need a table of
   * strings.
   */
  private static boolean isKerned(int codePoint) {
    byte direction = Character.getDirectionality(codePoint);
    return !Character.isIdeographic(codePoint)
        && UnicodeScript.of(codePoint) != UnicodeScript.HANGUL
        && direction != Character.DIRECTIONALITY_NONSPACING_MARK
        && direction != Character.DIRECTIONALITY_RIGHT_TO_LEFT
        && direction != Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
  }
}
