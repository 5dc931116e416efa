package dev.saggar.build.internal.settings;

import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What an export changes in a folder's settings.
 *
 * @param ignored the keys that the engine has no use for
 * @param rotates whether the engine draws frames that are turned
 */
public record EngineLimits(String engine, Set<String> ignored, boolean rotates) {
  private static final int LEAST_EDITION = 2;

  /** Values that ask for nothing, and so lose nothing. */
  private static final Set<String> IDLE = Set.of("false", "0", "rgba8");

  List<Layer> apply(List<Layer> layers, Consumer<Diagnostic> report) {
    Map<String, Object> forced = new HashMap<>();
    forced.put(
        Settings.EDITION.key(), (long) Math.max(LEAST_EDITION, new Settings(layers).edition()));
    forced.put(Settings.COMPRESS.key(), "none");
    forced.put(Settings.SHARE_ART.key(), false);
    if (!rotates) {
      forced.put(Style.ROTATION.key(), false);
    }
    List<Layer> kept = new ArrayList<>();
    for (Layer layer : layers) {
      List<Rule> rules = new ArrayList<>();
      for (Rule rule : layer.rules()) {
        Map<String, GivenValue> values = without(rule.values(), report);
        values.keySet().removeAll(forced.keySet());
        List<Setting<?>> settings =
            rule.settings().stream().filter(setting -> values.containsKey(setting.key())).toList();
        rules.add(new Rule(rule.globs(), values, settings, rule.location()));
      }
      layer
          .budgets()
          .values()
          .forEach(budget -> report.accept(warning("budget", budget.location())));
      kept.add(new Layer(without(layer.values(), report), rules, layer.variants(), Map.of()));
    }
    kept.add(Layer.ofOptions(forced));
    return kept;
  }

  private Map<String, GivenValue> without(
      Map<String, GivenValue> values, Consumer<Diagnostic> report) {
    Map<String, GivenValue> kept = new HashMap<>();
    values.forEach(
        (key, value) -> {
          if (!ignored.contains(key) && !key.equals(Style.TEXTURE_FORMAT.key())) {
            kept.put(key, value);
          } else if (!IDLE.contains(value.text())) {
            report.accept(warning(key, value.location()));
          }
        });
    return kept;
  }

  private Diagnostic warning(String key, Location location) {
    return Diagnostic.warning(
        "not-exported",
        location,
        "an export for " + engine + " ignores " + key,
        "if only packs need it, set it in a [target.NAME] of saggar.toml, and export without that target");
  }
}
