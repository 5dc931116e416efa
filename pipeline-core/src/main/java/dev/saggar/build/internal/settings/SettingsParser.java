package dev.saggar.build.internal.settings;

import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Setting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/** Turns the text of saggar.toml into layers, reporting every key that it cannot use. */
final class SettingsParser {
  /** Each is checked on top of all the rules. */
  private static final int MAX_TARGETS = 256;

  private static final String BUDGET = "budget";
  private static final String FOLDER = "folder";
  private static final String MATCH = "match";
  private static final String RULE = "rule";
  private static final String SUFFIX = "suffix";
  private static final String TARGET = "target";
  private static final String VARIANT = "variant";
  private static final Pattern SIZE =
      Pattern.compile("(?i)(\\d{1,12}(?:\\.\\d+)?) ?(?:(?:([KMG])(i)?)?B|bytes)");
  static final String SLASH_HINT = "write / between folders, on Windows too";

  /** The top of the file, and every target by name. */
  record Parsed(Layer top, Map<String, Layer> targets) {
    static final Parsed NOTHING = new Parsed(Layer.of(Map.of()), Map.of());
  }

  private final String file;
  private final Declarations declared;
  private final Consumer<Diagnostic> report;

  SettingsParser(String file, List<Setting<?>> ofStages, Consumer<Diagnostic> report) {
    this.file = file;
    this.declared = new Declarations(ofStages, Set.of(BUDGET, RULE, TARGET, VARIANT));
    this.report = report;
  }

  /** Also reports a target that is asked for and is not there. */
  Parsed parse(String text, @Nullable String target) {
    TomlParseResult toml;
    try {
      toml = parse(text);
    } catch (TomlParseError error) {
      report.accept(
          Diagnostic.error(
              "bad-settings",
              new Location(file, error.position().line(), error.position().column()),
              "this is not valid TOML: " + error.getMessage(),
              syntaxHint(text, error.position().line())));
      return Parsed.NOTHING;
    }
    SettingsTable top = new SettingsTable(toml, Location.of(file), report);
    Layer base = layer(top, Layer.of(Map.of()), List.of(TARGET));
    Map<String, Layer> layers = new HashMap<>();
    SettingsTable targets = top.table(TARGET, "[target.android]");
    if (targets.keys().size() > MAX_TARGETS) {
      top.reject(
          TARGET,
          "there are more than " + MAX_TARGETS + " targets",
          "remove those that are not built");
      return Parsed.NOTHING;
    }
    for (String name : targets.keys()) {
      layers.put(name, layer(targets.table(name, "[target." + name + "]"), base, List.of()));
    }
    if (target != null
        && !targets.has(target)
        && !(target.equals(SettingsFile.ANDROID) && targets.keys().isEmpty())) {
      String hint =
          targets.keys().isEmpty()
              ? "add a section that starts with [target." + target + "]"
              : SettingsTable.choices(target, TARGET, targets.keys());
      report.accept(SettingsFile.unknownTarget(file, target, hint));
    }
    return new Parsed(base, layers);
  }

  /** Word processors curl quotes as they are typed, and the two kinds look much alike. */
  private static String syntaxHint(String text, int line) {
    String written = text.lines().skip(line - 1L).findFirst().orElse("");
    if (written.chars().anyMatch(c -> c >= '‘' && c <= '‟')) {
      return "this line has curly quotes: use straight ones, and a plain text editor";
    }
    return written.contains("\\")
        ? SLASH_HINT
        : "write each setting as key = value, with text in double quotes";
  }

  private TomlParseResult parse(String text) {
    try {
      if (!TomlNesting.isTooDeep(text)) {
        // The parser throws some errors itself, and lists the others.
        TomlParseResult toml = Toml.parse(text);
        if (toml.hasErrors()) {
          throw toml.errors().get(0);
        }
        return toml;
      }
    } catch (StackOverflowError e) {
      // After a syntax error the parser can take for brackets what looked like a string.
    } catch (AssertionError e) {
      // The parser asserts on some broken escapes, where assertions are on.
      throw new ContentException(
          "bad-settings",
          Location.of(file),
          "this is not valid TOML: a backslash starts no escape",
          SLASH_HINT);
    }
    throw TomlNesting.tooDeep(file);
  }

  private Layer layer(SettingsTable table, Layer base, List<String> moreKeys) {
    table.rejectUnknownKeys(
        "setting",
        union(List.of(declared.outsideRules().keySet(), List.of(BUDGET, RULE, VARIANT), moreKeys)));
    Map<Location, List<Marker>> variants = new LinkedHashMap<>();
    for (SettingsTable variant : table.tables(VARIANT)) {
      variants.put(variant.locate(variant.has(SUFFIX) ? SUFFIX : FOLDER), markers(variant));
    }
    List<Rule> rules = table.tables(RULE).stream().map(this::rule).toList();
    NavigableSet<String> packs = new TreeSet<>(Set.of(Settings.MAIN_PACK));
    Stream.concat(base.rules().stream(), rules.stream())
        .map(rule -> rule.values().get(Settings.PACK.key()))
        .filter(Objects::nonNull)
        .forEach(pack -> packs.add(pack.as(Settings.PACK)));
    return new Layer(table.values(declared.outsideRules()), rules, variants, budgets(table, packs));
  }

  private static List<Marker> markers(SettingsTable table) {
    List<Marker> markers = new ArrayList<>();
    String scaleKey = Settings.SCALE.key();
    String localeKey = Settings.LOCALE.key();
    table.rejectUnknownKeys(
        "setting", union(List.of(List.of(FOLDER, SUFFIX, scaleKey, localeKey))));
    boolean isLocale = table.has(localeKey);
    if (table.has(scaleKey) == isLocale || !(table.has(FOLDER) || table.has(SUFFIX))) {
      table.reject(
          VARIANT,
          "a variant needs either a scale or a locale, and a suffix or a folder",
          "write lines such as suffix = \"-hd\" and scale = 2");
    }
    Setting<?> meaning = isLocale ? Settings.LOCALE : Settings.SCALE;
    GivenValue value = table.values(Map.of(meaning.key(), List.of(meaning))).get(meaning.key());
    for (String key : List.of(SUFFIX, FOLDER)) {
      for (String written : table.strings(key)) {
        String text =
            Names.normalize(key.equals(FOLDER) ? written.replaceAll("^/|/$", "") : written);
        if (text.isEmpty()) {
          table.reject(
              key,
              "a variant's " + key + " cannot be empty",
              "files with no marker need no variant");
        } else if (value != null) {
          markers.add(new Marker(text, key.equals(FOLDER), isLocale, value));
        }
      }
    }
    return markers;
  }

  /** One size for every pack, or a table with a size for some. */
  private static Map<String, Budget> budgets(SettingsTable layer, NavigableSet<String> packs) {
    Map<String, Budget> budgets = new HashMap<>();
    if (layer.isTable(BUDGET)) {
      SettingsTable table = layer.table(BUDGET, "[budget]");
      table.rejectUnknownKeys("pack", packs);
      table
          .keys()
          .forEach(pack -> budget(table, pack).ifPresent(budget -> budgets.put(pack, budget)));
    } else {
      budget(layer, BUDGET).ifPresent(budget -> budgets.put(Budget.EVERY_PACK, budget));
    }
    return budgets;
  }

  private static Optional<Budget> budget(SettingsTable table, String key) {
    return Optional.ofNullable(
            table.value(
                key, value -> bytes(value) >= 0, "a size such as \"20 MB\", or a number of bytes"))
        .map(size -> new Budget(bytes(size), table.locate(key)));
  }

  /** Negative if the value is no size. */
  private static long bytes(Object value) {
    Matcher size = SIZE.matcher(value.toString());
    if (!size.matches()) {
      return value instanceof Long count ? count : -1;
    }
    int power =
        size.group(2) == null ? 0 : 1 + "KMG".indexOf(size.group(2).toUpperCase(Locale.ROOT));
    return Math.round(
        Double.parseDouble(size.group(1)) * Math.pow(size.group(3) == null ? 1000 : 1024, power));
  }

  private Rule rule(SettingsTable table) {
    table.rejectUnknownKeys("setting", union(List.of(declared.inRules().keySet(), List.of(MATCH))));
    Map<String, GivenValue> values = table.values(declared.inRules());
    List<Setting<?>> settings = new ArrayList<>();
    values.forEach(
        (key, value) ->
            declared.inRules().getOrDefault(key, List.of()).stream()
                .filter(setting -> value.parse(setting).isPresent())
                .forEach(settings::add));
    if (!table.has(MATCH) || table.isEmptyList(MATCH)) {
      table.reject(
          MATCH,
          "this rule does not say which files it is for",
          "add a line such as match = \"ui/*.png\"");
    }
    List<Glob> globs = new ArrayList<>();
    for (String pattern : table.strings(MATCH)) {
      if (pattern.length() > Glob.MAX_LENGTH) {
        table.reject(
            MATCH,
            "a pattern is longer than " + Glob.MAX_LENGTH + " characters",
            "write a list of shorter ones");
        continue;
      }
      try {
        globs.add(Glob.of(pattern));
      } catch (IllegalArgumentException e) {
        table.reject(
            MATCH,
            "the braces in \"" + pattern + "\" do not pair up",
            "write choices as {png,jpg}");
      }
    }
    return new Rule(globs, values, settings, table.locate(MATCH));
  }

  private static NavigableSet<String> union(List<Collection<String>> parts) {
    NavigableSet<String> all = new TreeSet<>();
    parts.forEach(all::addAll);
    return all;
  }
}
