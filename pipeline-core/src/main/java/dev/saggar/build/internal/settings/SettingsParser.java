package dev.saggar.build.internal.settings;

import dev.saggar.build.internal.folder.Skipped;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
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
      Pattern.compile("(\\d{1,12}(?:\\.\\d+)?) ?(?:([kKMG])(i)?)?B");
  private static final String SLASH_HINT = "write / between folders, on Windows too";

  private final Set<String> pluginKeys;
  private final List<String> files;
  private final Consumer<Diagnostic> report;

  SettingsParser(Set<String> pluginKeys, List<String> files, Consumer<Diagnostic> report) {
    this.pluginKeys = pluginKeys;
    this.files = files;
    this.report = report;
  }

  /** The top of the file, then the target if one is named. The other targets are checked too. */
  List<Layer> parse(String text, @Nullable String target) {
    TomlParseResult toml = parse(text);
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      report.accept(
          Diagnostic.error(
              "bad-settings",
              new Location(
                  Skipped.SETTINGS_FILE, error.position().line(), error.position().column()),
              "this is not valid TOML: " + error.getMessage(),
              syntaxHint(text, error.position().line())));
      return List.of();
    }
    SettingsTable top = new SettingsTable(toml, Location.of(Skipped.SETTINGS_FILE), report);
    Layer base = layer(top, Layer.of(Map.of()), List.of(TARGET));
    List<Layer> layers = new ArrayList<>(List.of(base));
    SettingsTable targets = top.table(TARGET, "[target.android]");
    if (targets.keys().size() > MAX_TARGETS) {
      top.reject(
          TARGET,
          "there are more than " + MAX_TARGETS + " targets",
          "remove those that are not built");
      return List.of();
    }
    for (String name : targets.keys()) {
      Layer layer = layer(targets.table(name, "[target." + name + "]"), base, List.of());
      if (name.equals(target)) {
        layers.add(layer);
      }
    }
    if (target != null && !targets.has(target)) {
      String hint =
          targets.keys().isEmpty()
              ? "add a section that starts with [target." + target + "]"
              : SettingsTable.choices(target, TARGET, targets.keys());
      report.accept(SettingsFile.unknownTarget(target, hint));
    }
    return layers;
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

  private static TomlParseResult parse(String text) {
    try {
      if (!TomlNesting.isTooDeep(text)) {
        return Toml.parse(text);
      }
    } catch (StackOverflowError e) {
      // After a syntax error the parser can take for brackets what looked like a string.
    }
    throw new ContentException(
        "bad-settings",
        Location.of(Skipped.SETTINGS_FILE),
        "its lists and tables nest more than " + TomlNesting.MAX_DEPTH + " deep",
        "close each [ and { that is opened");
  }

  private Layer layer(SettingsTable table, Layer base, List<String> moreKeys) {
    NavigableSet<String> keys = union(List.of(Keys.FOR_BUILDS, Keys.FOR_BOTH));
    table.rejectUnknownKeys(
        "setting", union(List.of(keys, List.of(BUDGET, RULE, VARIANT), moreKeys)));
    List<Marker> markers = new ArrayList<>();
    table.tables(VARIANT).forEach(variant -> markers.addAll(markers(variant)));
    Settings naming =
        new Settings(List.of(base, new Layer(Map.of(), List.of(), markers, Map.of())));
    List<Rule> rules = table.tables(RULE).stream().map(rule -> rule(rule, naming)).toList();
    NavigableSet<String> packs = new TreeSet<>(Set.of(PackFolder.MAIN));
    Stream.concat(base.rules().stream(), rules.stream())
        .forEach(rule -> packs.add(rule.values().getOrDefault(Settings.PACK, PackFolder.MAIN)));
    return new Layer(
        Keys.read(table, keys), rules, markers, budgets(table.table(BUDGET, "[budget]"), packs));
  }

  private List<Marker> markers(SettingsTable table) {
    List<Marker> markers = new ArrayList<>();
    table.rejectUnknownKeys("setting", union(List.of(List.of(FOLDER, SUFFIX, Settings.SCALE))));
    if (!table.has(Settings.SCALE) || !(table.has(FOLDER) || table.has(SUFFIX))) {
      table.reject(
          VARIANT,
          "a variant needs a scale, and a suffix or a folder",
          "write lines such as suffix = \"-hd\" and scale = 2");
    }
    float scale =
        Float.parseFloat(
            Keys.read(table, List.of(Settings.SCALE)).getOrDefault(Settings.SCALE, "1"));
    for (String key : List.of(SUFFIX, FOLDER)) {
      for (String written : table.strings(key)) {
        String text =
            Names.normalize(key.equals(FOLDER) ? written.replaceAll("^/|/$", "") : written);
        if (text.isEmpty()) {
          table.reject(
              key,
              "a variant's " + key + " cannot be empty",
              "files with no marker need no variant");
        } else {
          markers.add(new Marker(text, key.equals(FOLDER), scale));
        }
      }
    }
    if (!markers.isEmpty()
        && table.has(Settings.SCALE)
        && markers.stream()
            .noneMatch(marker -> files.stream().anyMatch(file -> marker.strip(file) != null))) {
      report.accept(
          Diagnostic.warning(
              "unused-rule",
              table.locate(table.has(SUFFIX) ? SUFFIX : FOLDER),
              "no file has this variant's suffix or folder",
              "a suffix stands just before the extension, and letter case counts"));
    }
    return markers;
  }

  private static Map<String, Budget> budgets(SettingsTable table, NavigableSet<String> packs) {
    table.rejectUnknownKeys("pack", packs);
    Map<String, Budget> budgets = new HashMap<>();
    for (String pack : table.keys()) {
      Object size =
          table.value(
              pack, value -> bytes(value) >= 0, "a size such as \"20 MB\", or a number of bytes");
      if (size != null) {
        budgets.put(pack, new Budget(bytes(size), table.locate(pack)));
      }
    }
    return budgets;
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

  private Rule rule(SettingsTable table, Settings naming) {
    NavigableSet<String> keys = union(List.of(Keys.FOR_FILES, Keys.FOR_BOTH, pluginKeys));
    table.rejectUnknownKeys("setting", union(List.of(keys, List.of(MATCH))));
    Map<String, String> values = Keys.read(table, keys);
    if (!table.has(MATCH) || table.isEmptyList(MATCH)) {
      table.reject(
          MATCH,
          "this rule does not say which files it is for",
          "add a line such as match = \"ui/*.png\"");
    }
    // Only the importer knows a sheet's frames, so a pattern for some is checked up to the sheet.
    boolean reachesFrames =
        values.containsKey(Settings.PIVOT) || values.containsKey(Settings.NINE_PATCH);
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
        Glob glob = Glob.of(pattern);
        Glob forFiles = reachesFrames ? glob.upToSheet() : glob;
        globs.add(glob);
        if (!values.containsKey(Settings.IGNORE)
            && files.stream().noneMatch(file -> naming.matches(forFiles, file))) {
          report.accept(
              Diagnostic.warning(
                  "unused-rule",
                  table.locate(MATCH),
                  "no file matches \"" + pattern + '"',
                  pattern.contains("\\")
                      ? SLASH_HINT
                      : "patterns start at the asset folder, and letter case counts"));
        }
      } catch (IllegalArgumentException e) {
        table.reject(
            MATCH,
            "the braces in \"" + pattern + "\" do not pair up",
            "write choices as {png,jpg}");
      }
    }
    return new Rule(globs, values, table.locate(MATCH));
  }

  private static NavigableSet<String> union(List<Collection<String>> parts) {
    NavigableSet<String> all = new TreeSet<>();
    parts.forEach(all::addAll);
    return all;
  }
}
