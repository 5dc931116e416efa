package dev.saggar.build.internal.settings;

import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Typed reads from a TOML table. A value of the wrong kind is reported, and reads as absent. */
final class SettingsTable {
  private final TomlTable table;
  private final Location start;
  private final Consumer<Diagnostic> report;

  SettingsTable(TomlTable table, Location start, Consumer<Diagnostic> report) {
    this.table = table;
    this.start = start;
    this.report = report;
  }

  boolean has(String key) {
    return table.contains(List.of(key));
  }

  void rejectUnknownKeys(Collection<String> known) {
    for (String key : table.keySet()) {
      if (!known.contains(key)) {
        List<String> nearest = Names.nearest(key, known);
        report.accept(
            Diagnostic.error(
                "unknown-setting",
                locate(key),
                "there is no setting \"" + key + "\" here",
                nearest.isEmpty()
                    ? "the settings here are " + String.join(", ", known)
                    : "did you mean \"" + nearest.get(0) + "\"?"));
      }
    }
  }

  @Nullable String string(String key) {
    return typed(key, String.class, value -> !value.isBlank(), "text in double quotes");
  }

  @Nullable Boolean flag(String key) {
    return typed(key, Boolean.class, value -> true, "true or false, without quotes");
  }

  @Nullable Object scalar(String key) {
    return typed(
        key,
        Object.class,
        value -> !(value instanceof TomlArray || value instanceof TomlTable),
        "a single value");
  }

  @Nullable Integer integer(String key, int least, int most) {
    Long number =
        typed(
            key,
            Long.class,
            value -> value >= least && value <= most,
            "a whole number from " + least + " to " + most);
    return number == null ? null : number.intValue();
  }

  <E extends Enum<E>> @Nullable E choice(String key, E[] values) {
    List<String> names =
        Stream.of(values).map(value -> value.name().toLowerCase(Locale.ROOT)).toList();
    String name = typed(key, String.class, names::contains, Names.quoted(names, " or "));
    return name == null ? null : values[names.indexOf(name)];
  }

  /** One string, or a list of them. */
  List<String> strings(String key) {
    if (table.get(List.of(key)) instanceof String single) {
      return List.of(single);
    }
    return items(key, String.class, "text in double quotes, or a list of such");
  }

  List<SettingsTable> tables(String key) {
    List<SettingsTable> tables = new ArrayList<>();
    for (TomlTable item :
        items(key, TomlTable.class, "a series of sections that each start with [[" + key + "]]")) {
      TomlPosition position = table.getArrayOrEmpty(List.of(key)).inputPositionOf(tables.size());
      tables.add(new SettingsTable(item, at(position), report));
    }
    return tables;
  }

  Location locate(String key) {
    return at(table.inputPositionOf(List.of(key)));
  }

  void reject(String key, String message, String hint) {
    report.accept(Diagnostic.error("bad-settings", locate(key), message, hint));
  }

  private Location at(@Nullable TomlPosition position) {
    return position == null
        ? start
        : new Location(start.file(), position.line(), position.column());
  }

  private <T> List<T> items(String key, Class<T> type, String wanted) {
    TomlArray array =
        typed(
            key,
            TomlArray.class,
            value -> value.toList().stream().allMatch(type::isInstance),
            wanted);
    return array == null ? List.of() : array.toList().stream().map(type::cast).toList();
  }

  private <T> @Nullable T typed(String key, Class<T> type, Predicate<T> valid, String wanted) {
    Object value = table.get(List.of(key));
    if (value == null) {
      return null;
    }
    if (type.isInstance(value) && valid.test(type.cast(value))) {
      return type.cast(value);
    }
    reject(key, '"' + key + "\" cannot have this value", "it must be " + wanted);
    return null;
  }
}
