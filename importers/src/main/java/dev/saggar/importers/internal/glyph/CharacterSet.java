package dev.saggar.importers.internal.glyph;

import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ValueType;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One item of the setting {@code characters}.
 *
 * @param written the item, for messages
 * @param candidates gives code points, of which a font need have only some
 * @param isExact whether the characters are spelled out, so that a font should have them all
 */
record CharacterSet(String written, Supplier<IntStream> candidates, boolean isExact) {
  static final CharacterSet LATIN_1 = range("latin-1", 0x20, 0xff);

  static final ValueType<CharacterSet> TYPE =
      ValueType.of(
          "\"ascii\", \"latin-1\", \"all\", a script such as \"cyrillic\", a range such as \"a-z\" or \"U+2190-U+2193\", or characters such as \"0123456789€\"",
          data -> ValueType.TEXT.parse(data).flatMap(CharacterSet::parse));

  private static final String CODE = "(?:[Uu]\\+|0x)(\\p{XDigit}{1,6})";
  private static final Pattern CODES =
      Pattern.compile(CODE + "(?: ?(?:-|\\.\\.) ?(?:[Uu]\\+|0x)?(\\p{XDigit}{1,6}))?");

  /**
   * What looks like a word is taken for a name, so that a slip in one is no list of its letters.
   */
  private static final Pattern NAME =
      Pattern.compile("[A-Za-z][a-z]{2,11}([-_ ]?\\d|[-_ ][A-Za-z-]+)?|ASCII");

  private static Optional<CharacterSet> parse(String written) {
    int[] spelled = written.codePoints().toArray();
    Matcher codes = CODES.matcher(written);
    if (codes.matches()) {
      int first = Integer.parseInt(codes.group(1), 16);
      int last = codes.group(2) == null ? first : Integer.parseInt(codes.group(2), 16);
      return first <= last && last <= Character.MAX_CODE_POINT
          ? Optional.of(range(written, first, last))
          : Optional.empty();
    } else if (spelled.length == 3
        && spelled[1] == '-'
        && spelled[0] < spelled[2]
        && Character.isLetterOrDigit(spelled[0])) {
      return Optional.of(range(written, spelled[0], spelled[2]));
    } else if (NAME.matcher(written).matches()) {
      return named(written);
    }
    return Optional.of(
        new CharacterSet(written, () -> AssetPaths.normalize(written).codePoints(), true));
  }

  private static Optional<CharacterSet> named(String written) {
    return switch (written.toLowerCase(Locale.ROOT)) {
      case "all" -> Optional.of(range(written, 0, Character.MAX_CODE_POINT));
      case "ascii" -> Optional.of(range(written, 0x20, 0x7e));
      case "digits" -> Optional.of(range(written, '0', '9'));
      case "latin-1", "latin1" -> Optional.of(LATIN_1);
      default ->
          Stream.of(Character.UnicodeScript.values())
              .filter(script -> script.name().equalsIgnoreCase(written.replace('-', '_')))
              .findFirst()
              .map(
                  script ->
                      new CharacterSet(
                          written,
                          () ->
                              IntStream.range(0, 0x40000)
                                  .filter(c -> Character.UnicodeScript.of(c) == script),
                          false));
    };
  }

  private static CharacterSet range(String written, int first, int last) {
    return new CharacterSet(written, () -> IntStream.rangeClosed(first, last), false);
  }
}
