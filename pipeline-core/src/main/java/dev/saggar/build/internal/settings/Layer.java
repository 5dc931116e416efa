package dev.saggar.build.internal.settings;

import java.util.List;
import java.util.Map;

/**
 * One source of settings: the top of saggar.toml, a target, or the options.
 *
 * @param values as {@link Keys} spells them
 */
record Layer(
    Map<String, String> values,
    List<Rule> rules,
    List<Marker> markers,
    Map<String, Budget> budgets) {
  static Layer of(Map<String, String> values) {
    return new Layer(values, List.of(), List.of(), Map.of());
  }
}
