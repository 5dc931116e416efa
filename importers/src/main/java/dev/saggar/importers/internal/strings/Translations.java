package dev.saggar.importers.internal.strings;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.ValueType;
import dev.saggar.pipeline.content.Data;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table of strings as its files give it, before shaping. */
final class Translations {
  private static final int MAX_LOCALES = 256;
  private static final int MAX_CELLS = 2_000_000;

  /** A language, and where to look for a string that it lacks. */
  record Column(String tag, Location location, Map<String, Message> messages) {}

  /** Each key, and where it first stands. */
  final Map<String, Location> keys = new LinkedHashMap<>();

  /** By tag. The first is the one that all others fall back on. */
  final Map<String, Column> columns = new LinkedHashMap<>();

  /** A language's tag in its usual spelling, if it is one. */
  static Optional<String> tag(String written) {
    return ValueType.LOCALE.parse(new Data.Text(written));
  }

  /** A tag, and then the same with fewer and fewer parts. */
  static List<String> widenings(String tag) {
    return Stream.iterate(
            tag,
            each -> !each.isEmpty(),
            each -> each.substring(0, Math.max(0, each.lastIndexOf('-'))))
        .toList();
  }

  Column column(String tag, Location location) {
    Column column = columns.computeIfAbsent(tag, key -> new Column(tag, location, new HashMap<>()));
    checkSize(location);
    return column;
  }

  /** Returns where the key stood before, if it did. */
  @Nullable Location addKey(String key, Location location) {
    Location earlier = keys.putIfAbsent(key, location);
    checkSize(location);
    return earlier;
  }

  Column first() {
    return columns.values().iterator().next();
  }

  /** The nearest wider language, as {@code pt} is to {@code pt-BR}, if the table has one. */
  Optional<Column> parent(Column column) {
    return widenings(column.tag).stream()
        .skip(1)
        .map(columns::get)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Warns of strings that a language lacks, and of placeholders that differ between languages. */
  void compare(Findings findings) {
    keys.forEach(
        (key, location) -> {
          Optional<Column> model =
              columns.values().stream()
                  .filter(column -> column.messages.containsKey(key))
                  .findFirst();
          Set<String> expected =
              model
                  .map(column -> column.messages.get(key))
                  .map(Message::placeholders)
                  .orElse(Set.of());
          for (Column column : columns.values()) {
            Message message = column.messages.get(key);
            if (message == null && parent(column).isEmpty()) {
              findings.add(
                  column.tag,
                  Diagnostic.warning(
                      "missing-translation",
                      column.location.file().equals(location.file()) ? location : column.location,
                      Findings.subject(key, column.tag) + " has no translation",
                      "until it has one, "
                          + (first().messages.containsKey(key)
                              ? "it is shown in " + first().tag
                              : "nothing is shown")));
            } else if (message != null
                && !message.parts().isEmpty()
                && !message.placeholders().equals(expected)) {
              findings.add(
                  column.tag,
                  Diagnostic.warning(
                      "placeholder-mismatch",
                      message.location(),
                      Findings.subject(key, column.tag)
                          + " has "
                          + list(message.placeholders())
                          + ", and in "
                          + model.orElseThrow().tag
                          + " it has "
                          + list(expected),
                      "a placeholder's name is not translated: use the same ones in every language"));
            }
          }
        });
  }

  private static String list(Set<String> names) {
    return names.isEmpty() ? "no placeholder" : "{" + String.join("}, {", names) + "}";
  }

  private void checkSize(Location location) {
    if (columns.size() > MAX_LOCALES || (long) columns.size() * keys.size() > MAX_CELLS) {
      throw new ContentException(
          "too-large",
          location,
          "the table has more than "
              + MAX_LOCALES
              + " languages, or more than "
              + MAX_CELLS
              + " strings in all",
          "split it into several tables");
    }
  }
}
