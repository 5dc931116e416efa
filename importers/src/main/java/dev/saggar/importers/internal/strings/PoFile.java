package dev.saggar.importers.internal.strings;

import dev.saggar.importers.internal.Descriptors;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Source;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The entries of one gettext file. */
final class PoFile {
  private static final Pattern CHARSET =
      Pattern.compile("(?im)^\"Content-Type:.{0,40}?charset=([\\w.:-]++)");
  private static final Pattern LINE =
      Pattern.compile("(?s)(msgctxt|msgid|msgid_plural|msgstr(?:\\[\\d])?)?\\s*+\"(.*)\"");
  private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(.?)|\"");

  /** Its fields are by their keywords, such as {@code msgid} and {@code msgstr[1]}. */
  record Entry(Location location, Map<String, StringBuilder> fields, boolean isFuzzy) {
    String get(String keyword) {
      return String.valueOf(fields.getOrDefault(keyword, new StringBuilder()));
    }

    boolean isTranslated() {
      return fields.keySet().stream().anyMatch(keyword -> keyword.startsWith("msgstr"));
    }
  }

  final List<Entry> entries = new ArrayList<>();
  private String header = "";

  /** {@code unicode} decodes a file that declares no other encoding. */
  PoFile(Source source, Function<Source, String> unicode) {
    Entry entry = null;
    StringBuilder field = null;
    boolean fuzzy = false;
    int number = 0;
    for (String written : decode(source, unicode).lines().toList()) {
      Location location = new Location(source.name(), ++number, 0);
      String line = written.strip();
      if (line.isEmpty() || line.startsWith("#")) {
        // The flags before an obsolete entry are its own.
        fuzzy =
            !line.startsWith("#~") && (fuzzy || (line.startsWith("#,") && line.contains("fuzzy")));
        continue;
      }
      Matcher parts = LINE.matcher(line);
      if (!parts.matches()) {
        throw wrong(location, "this line is neither a comment nor a keyword with text in quotes");
      }
      String keyword = parts.group(1);
      if (keyword != null) {
        if (entry == null || (entry.isTranslated() && !keyword.startsWith("msgstr"))) {
          finish(entry);
          entry = new Entry(location, new HashMap<>(), fuzzy);
          fuzzy = false;
        }
        field = new StringBuilder();
        if (entry.fields.put(keyword, field) != null) {
          throw wrong(location, "this entry has " + keyword + " twice");
        }
      } else if (field == null) {
        throw wrong(location, "this text follows no keyword");
      }
      field.append(unescape(parts.group(2), location));
    }
    finish(entry);
  }

  /** A field of the header, or empty. */
  String header(String name) {
    Matcher field = Pattern.compile("(?im)^" + name + ":(.*)").matcher(header);
    return field.find() ? field.group(1).strip() : "";
  }

  static ContentException wrong(Location location, String message) {
    return new ContentException(
        "bad-strings",
        location,
        message,
        "correct it, or save the file again from a translation editor");
  }

  private void finish(@Nullable Entry entry) {
    if (entry == null) {
      return;
    } else if (!entry.isTranslated() || !entry.fields.containsKey("msgid")) {
      throw wrong(entry.location, "this entry lacks its msgid or its msgstr");
    } else if (entry.get("msgid").isEmpty() && entry.get("msgctxt").isEmpty()) {
      header = entry.get("msgstr");
    } else {
      entries.add(entry);
    }
  }

  private static String decode(Source source, Function<Source, String> unicode) {
    Descriptors.checkSize(source);
    Matcher declared = CHARSET.matcher(Descriptors.head(source));
    if (!declared.find() || declared.group(1).matches("(?i)utf-?\\d+|charset|(us-)?ascii")) {
      return unicode.apply(source);
    }
    try {
      return new String(source.bytes(), Charset.forName(declared.group(1)));
    } catch (IllegalArgumentException e) {
      throw wrong(source.location(), "its encoding " + declared.group(1) + " is unknown");
    }
  }

  private static String unescape(String quoted, Location location) {
    return ESCAPE
        .matcher(quoted)
        .replaceAll(
            escape -> {
              int known =
                  escape.group(1) == null || escape.group(1).isEmpty()
                      ? -1
                      : "ntr\"'\\".indexOf(escape.group(1));
              if (known < 0) {
                throw wrong(
                    location,
                    "this text has " + escape.group() + ", which needs a backslash before it");
              }
              return Matcher.quoteReplacement("\n\t\r\"'\\".substring(known, known + 1));
            });
  }
}
