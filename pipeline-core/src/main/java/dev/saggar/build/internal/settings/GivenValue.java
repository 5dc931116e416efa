package dev.saggar.build.internal.settings;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.ValueType;
import dev.saggar.pipeline.content.Data;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** A value that saggar.toml or an option gives for a key. Safe for several threads. */
public final class GivenValue {
  private static final ValueType<Optional<Data>> UNTYPED =
      ValueType.of(
          "a single value or a list",
          data ->
              data instanceof Data.Dictionary ? Optional.empty() : Optional.of(Optional.of(data)));

  private final Object written;
  private final Location location;
  private final String fingerprint;
  private final Data data;
  private final boolean isUntyped;

  /** Plug-ins that know nothing of each other may share a key, each with a type of its own. */
  private final Map<Setting<?>, Optional<?>> parsed = new ConcurrentHashMap<>();

  /** {@code written} is made of lists, maps, and TOML's single values. */
  GivenValue(Object written, Location location) {
    this(written, location, List.of());
  }

  /** {@code declared} are the settings that have its key. */
  GivenValue(Object written, Location location, List<Setting<?>> declared) {
    this.isUntyped = hasUntyped(declared);
    this.written = written;
    this.location = location;
    StringBuilder print = new StringBuilder();
    this.data = toData(written, print);
    this.fingerprint = print.toString();
  }

  /** A key that a stage declares by name alone takes any value but a table. */
  public static Setting<?> untyped(String key) {
    return Setting.of(key, UNTYPED, Optional.empty());
  }

  static boolean hasUntyped(List<Setting<?>> settings) {
    return settings.stream().anyMatch(setting -> setting.type().equals(UNTYPED));
  }

  Location location() {
    return location;
  }

  /** Differs for any two values. */
  public String fingerprint() {
    return fingerprint;
  }

  /** For the keys that plug-ins declare with no type. */
  public String text() {
    return written instanceof List<?> items
        ? items.stream().map(String::valueOf).collect(Collectors.joining(","))
        : written.toString();
  }

  /**
   * The value, in a setting's type.
   *
   * @throws ContentException if it is not of that type
   */
  public <T> T as(Setting<T> setting) {
    return isUntyped && setting.isYielding()
        ? setting.defaultValue()
        : parse(setting).orElseThrow(() -> wrongFor(setting));
  }

  @SuppressWarnings("unchecked") // Each entry came from its own key's type.
  <T> Optional<T> parse(Setting<T> setting) {
    try {
      return (Optional<T>) parsed.computeIfAbsent(setting, key -> key.type().parse(data));
    } catch (RuntimeException e) {
      throw new ContentException(
          "plugin-failure",
          location,
          "the code that reads \"" + setting.key() + "\" failed on this value: " + e,
          "it must be " + setting.type().expected());
    }
  }

  ContentException wrongFor(Setting<?> setting) {
    return new ContentException(
        setting.errorCode(),
        location,
        '"' + setting.key() + "\" cannot have this value",
        "it must be " + setting.type().expected());
  }

  private static Data toData(Object value, StringBuilder print) {
    if (value instanceof List<?> list) {
      List<Data> items = new ArrayList<>();
      print.append('[').append(list.size()).append(' ');
      for (Object item : list) {
        items.add(toData(item, print));
      }
      return new Data.Items(items);
    } else if (value instanceof Map<?, ?> map) {
      Map<String, Data> members = new HashMap<>();
      print.append('{').append(map.size()).append(' ');
      for (Map.Entry<?, ?> member : map.entrySet()) {
        toData(member.getKey(), print);
        members.put(member.getKey().toString(), toData(member.getValue(), print));
      }
      return new Data.Dictionary(members);
    }
    String text = value.toString();
    print
        .append(value instanceof String ? '"' : '=')
        .append(text.length())
        .append(' ')
        .append(text);
    if (value instanceof Boolean flag) {
      return new Data.Bool(flag);
    } else if (value instanceof Long whole) {
      return new Data.Int(whole);
    }
    return value instanceof Double real ? new Data.Real(real) : new Data.Text(text);
  }
}
