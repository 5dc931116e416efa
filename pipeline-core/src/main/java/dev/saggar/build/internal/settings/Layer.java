package dev.saggar.build.internal.settings;

import dev.saggar.pipeline.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One source of settings: the top of saggar.toml, a target, or the options.
 *
 * @param variants the markers of each variant, by its place, in the order of the file
 */
record Layer(
    Map<String, GivenValue> values,
    List<Rule> rules,
    Map<Location, List<Marker>> variants,
    Map<String, Budget> budgets) {
  static Layer of(Map<String, GivenValue> values) {
    return new Layer(values, List.of(), Map.of(), Map.of());
  }

  /** Of values that no file gave, as TOML would. */
  static Layer ofOptions(Map<String, Object> options) {
    Map<String, GivenValue> given = new HashMap<>();
    options.forEach((key, value) -> given.put(key, new GivenValue(value, Location.of("."))));
    return of(given);
  }
}
