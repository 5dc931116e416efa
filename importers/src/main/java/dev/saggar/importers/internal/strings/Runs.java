package dev.saggar.importers.internal.strings;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.BreakIterator;
import dev.saggar.importers.internal.glyph.Repertoire;
import java.util.Arrays;
import java.util.List;

/**
 * Gives each character of a string its script and its font. The letters of one script take the
 * first font that has them all, so that a word is not patched together. Spaces, digits and
 * punctuation go with the letters before them, where that font has them.
 */
final class Runs {
  final int[] scripts;
  final TableFont[] fonts;

  /** {@code graphemes} is set to the text. */
  Runs(String text, List<TableFont> choices, BreakIterator graphemes) {
    scripts = new int[text.length()];
    fonts = new TableFont[text.length()];
    int script =
        text.codePoints()
            .map(Runs::scriptOf)
            .filter(own -> own != UScript.COMMON)
            .findFirst()
            .orElse(UScript.COMMON);
    for (int at = 0; at < text.length(); at++) {
      int own =
          Character.isLowSurrogate(text.charAt(at))
              ? UScript.COMMON
              : scriptOf(text.codePointAt(at));
      script = own == UScript.COMMON ? script : own;
      scripts[at] = script;
    }
    for (int start = 0, end = 0; start < text.length(); start = end) {
      while (end < text.length() && scripts[end] == scripts[start]) {
        end++;
      }
      int[] letters =
          text.substring(start, end)
              .codePoints()
              .filter(c -> scriptOf(c) != UScript.COMMON)
              .toArray();
      TableFont own = first(choices, letters, choices.get(0));
      for (int at = start, next; at < end; at = next) {
        next = Math.min(end, graphemes.following(at));
        int[] cluster = text.substring(at, next).codePoints().toArray();
        Arrays.fill(
            fonts,
            at,
            next,
            hasAll(own, cluster)
                ? own
                : first(choices, cluster, first(choices, Arrays.copyOf(cluster, 1), own)));
      }
    }
  }

  private static TableFont first(List<TableFont> choices, int[] codePoints, TableFont otherwise) {
    for (TableFont font : choices) {
      if (hasAll(font, codePoints)) {
        return font;
      }
    }
    return otherwise;
  }

  private static boolean hasAll(TableFont font, int[] codePoints) {
    for (int codePoint : codePoints) {
      if (Repertoire.isDrawn(codePoint) && !font.has(codePoint)) {
        return false;
      }
    }
    return true;
  }

  /** Japanese mixes three scripts within a word. */
  private static int scriptOf(int codePoint) {
    int script = UScript.getScript(codePoint);
    return switch (script) {
      case UScript.INHERITED, UScript.UNKNOWN -> UScript.COMMON;
      case UScript.HIRAGANA, UScript.KATAKANA -> UScript.HAN;
      default -> script;
    };
  }
}
