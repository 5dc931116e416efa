package dev.saggar.importers.internal.strings;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.saggar.importers.internal.glyph.FontRules;
import dev.saggar.importers.internal.strings.Message.Part;
import dev.saggar.pack.Strings;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a string's markup. Plurals are written as in ICU's messages, but ICU's parser takes the
 * apostrophe of the French {@code l'{item}} for a quote, and would lose the placeholder.
 */
final class MessageParser {
  private static final int MAX_LENGTH = 10_000;
  private static final int MAX_DEPTH = 8;
  private static final String OTHER = "other";
  private static final String NAME = "[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*+";
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\{\\s*+(" + NAME + ")\\s*+(?:,\\s*+number\\s*+)?}");
  private static final Pattern PLURAL =
      Pattern.compile("\\{\\s*+(" + NAME + ")\\s*+,\\s*+plural\\s*+,");
  private static final Pattern BRANCH =
      Pattern.compile("\\s*+(zero|one|two|few|many|other|=\\d{1,2})\\s*+\\{");
  private static final Pattern PLURAL_END = Pattern.compile("\\s*+}");
  private static final Pattern COLOR = Pattern.compile("(?i)\\[colou?r=([^\\[\\]]{0,40})]");
  private static final Pattern COLOR_END = Pattern.compile("(?i)\\[/colou?r]");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([n\\\\{}\\[\\]#])");

  private final String text;
  private final String subject;
  private final String locale;
  private final Location location;
  private final Findings findings;
  private final Matcher matcher;
  private int at;

  private MessageParser(
      String text, String key, String locale, Location location, Findings findings) {
    this.text = text;
    this.subject = Findings.subject(key, locale);
    this.locale = locale;
    this.location = location;
    this.findings = findings;
    matcher = ESCAPE.matcher(text);
  }

  /** Reports what is wrong with a string, and then gives no parts. */
  static List<Part> parse(
      String written, String key, String locale, Location location, Findings findings) {
    String text =
        AssetPaths.normalize(written)
            .replaceAll("\\R", "\n")
            .replace('\t', ' ')
            .replace(String.valueOf(Strings.PLACEHOLDER), "");
    MessageParser parser = new MessageParser(text, key, locale, location, findings);
    try {
      if (text.length() > MAX_LENGTH) {
        throw new ContentException(
            "too-large",
            location,
            parser.subject + " has more than " + MAX_LENGTH + " characters",
            "split it into several strings");
      }
      List<Part> parts = parser.parts("", 0);
      if (parser.at < text.length()) {
        throw parser.wrong("has a } that closes nothing", "to show a brace, write \\} or \\{");
      }
      return parts;
    } catch (ContentException e) {
      findings.add(locale, e.diagnostic());
      return List.of();
    }
  }

  /**
   * Up to a closing brace. {@code count} is the placeholder that {@code #} stands for, or empty.
   */
  private List<Part> parts(String count, int depth) {
    List<Part> parts = new ArrayList<>();
    StringBuilder words = new StringBuilder();
    int spans = 0;
    while (at < text.length() && text.charAt(at) != '}') {
      char next = text.charAt(at);
      Part part = next == '{' || next == '[' || next == '#' ? markup(count, depth) : null;
      if (part == null) {
        boolean escaped = next == '\\' && take(ESCAPE);
        words.append(escaped ? matcher.group(1).replace('n', '\n').charAt(0) : text.charAt(at++));
        continue;
      }
      spans += part instanceof Message.Color ? 1 : part instanceof Message.ColorEnd ? -1 : 0;
      if (spans < 0) {
        throw wrong(
            "has a [/color] that closes nothing",
            "start the span with a tag such as [color=#ff8000]");
      }
      parts.add(new Message.Text(words.toString()));
      parts.add(part);
      words.setLength(0);
    }
    if (spans > 0) {
      throw wrong(
          "has a colour that is never closed",
          "end the span with [/color], within the braces that it starts in");
    }
    parts.add(new Message.Text(words.toString()));
    return parts;
  }

  private @Nullable Part markup(String count, int depth) {
    if (take(PLACEHOLDER)) {
      return new Message.Placeholder(matcher.group(1));
    } else if (depth < MAX_DEPTH && take(PLURAL)) {
      return plural(matcher.group(1), depth + 1);
    } else if (take(COLOR)) {
      String color = matcher.group(1);
      // 0 stands for no span, so a clear black becomes a clear blue.
      return new Message.Color(
          FontRules.color(color.strip())
              .map(argb -> argb == 0 ? 1 : argb)
              .orElseThrow(
                  () ->
                      wrong(
                          "has the colour \"" + color + '"',
                          "write a colour as #RRGGBB or #AARRGGBB")));
    } else if (take(COLOR_END)) {
      return new Message.ColorEnd();
    } else if (text.charAt(at) == '{') {
      throw wrong(
          "has a { that starts neither a placeholder nor a plural",
          "write {name}, or {name, plural, one {...} other {...}}; to show a brace, write \\{");
    } else if (text.charAt(at) == '#' && !count.isEmpty()) {
      at++;
      return new Message.Placeholder(count);
    }
    return null;
  }

  private Part plural(String name, int depth) {
    // Exact numbers sort first, and so come before the forms that they are part of.
    SortedMap<String, List<Part>> written = new TreeMap<>();
    while (!take(PLURAL_END)) {
      if (!take(BRANCH)) {
        throw wrong(
            "has a plural that is not closed, or has an unknown form",
            "its forms are zero, one, two, few, many, other and =0 to =99, each followed by its text in braces");
      }
      String selector = matcher.group(1);
      if (written.put(selector, parts(name, depth)) != null) {
        throw wrong("has the plural form \"" + selector + "\" twice", "remove one of the two");
      }
      at = Math.min(text.length(), at + 1);
    }
    List<Part> other = written.remove(OTHER);
    if (other == null) {
      throw wrong(
          "has a plural with no form \"other\"",
          "add other {...}, which is shown for all remaining numbers");
    }
    PluralRules rules = PluralRules.forLocale(ULocale.forLanguageTag(locale));
    List<Message.Branch> branches = new ArrayList<>();
    written.forEach(
        (selector, parts) ->
            branches.add(
                new Message.Branch(
                    selector.startsWith("=")
                        ? n -> n == Integer.parseInt(selector.substring(1))
                        : n -> rules.select((double) n).equals(selector),
                    parts)));
    IntStream.range(0, 200)
        .filter(
            n ->
                !rules.select(n).equals(OTHER)
                    && branches.stream().noneMatch(branch -> branch.holds().test(n)))
        .findFirst()
        .ifPresent(
            n ->
                findings.add(
                    locale,
                    Diagnostic.warning(
                        "missing-plural",
                        location,
                        subject
                            + " lacks the plural form \""
                            + rules.select(n)
                            + "\", which the language has for "
                            + n,
                        "add it; until then \"other\" is shown")));
    branches.add(new Message.Branch(n -> true, other));
    return new Message.Plural(name, branches);
  }

  private boolean take(Pattern pattern) {
    boolean found = matcher.usePattern(pattern).region(at, text.length()).lookingAt();
    at = found ? matcher.end() : at;
    return found;
  }

  private ContentException wrong(String what, String hint) {
    return new ContentException("bad-strings", location, subject + " " + what, hint);
  }
}
