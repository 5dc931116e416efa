package dev.saggar.importers.internal.glyph;

import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The characters that the rules choose for a font. */
public final class Repertoire {
  private static final int MOST_TO_NAME = 8;

  /** How JSON and XML spell what they do not write out. */
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\u(\\p{XDigit}{4})|&#x(\\p{XDigit}{1,5});|&#(\\d{1,6});");

  private Repertoire() {}

  /** Whether a character could have a glyph of its own: controls and joiners have none. */
  public static boolean isDrawn(int codePoint) {
    int type = Character.getType(codePoint);
    return type != Character.CONTROL
        && type != Character.FORMAT
        && type != Character.SURROGATE
        && type != Character.LINE_SEPARATOR
        && type != Character.PARAGRAPH_SEPARATOR
        && (codePoint < 0xfe00 || codePoint > 0xfe0f)
        && (codePoint < 0xe0100 || codePoint > 0xe01ef);
  }

  /** Some of these characters, for a message. */
  public static String describe(BitSet codePoints) {
    int more = codePoints.cardinality() - MOST_TO_NAME;
    return codePoints.stream()
            .limit(MOST_TO_NAME)
            .mapToObj(c -> String.format(Locale.ROOT, "%s (U+%04X)", Character.toString(c), c))
            .collect(Collectors.joining(", "))
        + (more > 0 ? " and " + more + " more" : "");
  }

  /** Those that the font has. {@code asset} is the name that rules go by. */
  static BitSet of(Source font, String asset, IntPredicate has, ImportContext context) {
    List<CharacterSet> sets = new ArrayList<>(context.setting(asset, FontRules.CHARACTERS));
    for (String pattern : context.setting(asset, FontRules.CHARACTERS_FROM)) {
      sets.add(usedIn(pattern, font.location(), context));
    }
    BitSet chosen = new BitSet();
    chosen.set(' ', has.test(' '));
    for (CharacterSet set : sets.isEmpty() ? List.of(CharacterSet.LATIN_1) : sets) {
      BitSet present = new BitSet();
      BitSet absent = new BitSet();
      set.candidates()
          .get()
          .filter(Repertoire::isDrawn)
          .forEach(c -> (has.test(c) ? present : absent).set(c));
      chosen.or(present);
      absent.clear(' ');
      if (!sets.isEmpty() && !absent.isEmpty() && (set.isExact() || present.isEmpty())) {
        context.warn(
            "missing-character",
            font.location(),
            "the font lacks "
                + (set.isExact() ? describe(absent) + " of" : "all of")
                + " \""
                + set.written()
                + '"',
            "use another font for those, or take them out of the rule");
      }
    }
    return chosen;
  }

  /** The files stay assets, since the game may read them too. */
  private static CharacterSet usedIn(String pattern, Location font, ImportContext context) {
    String path = AssetPaths.resolve("", pattern);
    List<String> names = List.of(path);
    if (path.contains("*")) {
      Pattern glob =
          Pattern.compile(
              Pattern.quote(path)
                  .replace("**/", "\0")
                  .replace("*", "\\E[^/]*\\Q")
                  .replace("\0", "\\E(?:.*/)?\\Q"));
      names =
          context.list(path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)).stream()
              .filter(glob.asMatchPredicate())
              .toList();
    }
    List<Source> files =
        names.stream().flatMap(name -> context.peek(name, Source.class).stream()).toList();
    if (files.isEmpty()) {
      throw new ContentException(
          "missing-file",
          font,
          "characters-from names \"" + pattern + "\", and there is no such file",
          "paths start at the asset folder, and a pattern ends in an extension, as \"text/*.json\" does");
    }
    BitSet used = new BitSet();
    for (Source file : files) {
      String text =
          ESCAPE
              .matcher(context.text(file))
              .replaceAll(
                  escape ->
                      Matcher.quoteReplacement(
                          Character.toString(
                              escape.group(3) != null
                                  ? Integer.parseInt(escape.group(3))
                                  : Integer.parseInt(
                                      escape.group(escape.group(1) == null ? 2 : 1), 16))));
      AssetPaths.normalize(text).codePoints().forEach(used::set);
    }
    return new CharacterSet(pattern, used::stream, true);
  }
}
