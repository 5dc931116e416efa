package dev.saggar.build.internal.settings;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.internal.folder.Skipped;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.pack.Compression;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/** Turns the text of saggar.toml into settings, reporting every key that it cannot use. */
final class SettingsParser {
  private static final String MAX_PAGE_SIZE = "max-page-size";
  private static final String COMPRESS = "compress";
  private static final String RULE = "rule";
  private static final String MATCH = "match";
  private static final List<String> TOP_KEYS =
      List.of(Settings.ATLAS, MAX_PAGE_SIZE, COMPRESS, RULE);
  private static final List<String> FLAGS =
      List.of(Settings.IGNORE, Settings.KEEP, Settings.STANDALONE, Settings.TRIM);

  private final SortedSet<String> ruleKeys = new TreeSet<>(FLAGS);
  private final List<String> files;
  private final Consumer<Diagnostic> report;

  SettingsParser(Set<String> pluginKeys, List<String> files, Consumer<Diagnostic> report) {
    ruleKeys.addAll(pluginKeys);
    ruleKeys.addAll(List.of(MATCH, Settings.ATLAS, Settings.PACK));
    this.files = files;
    this.report = report;
  }

  Settings parse(String text) {
    TomlParseResult toml = Toml.parse(text);
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      report.accept(
          Diagnostic.error(
              "bad-settings",
              new Location(
                  Skipped.SETTINGS_FILE, error.position().line(), error.position().column()),
              "this is not valid TOML: " + error.getMessage(),
              "write each setting as key = value, with text in double quotes"));
      return Settings.DEFAULT;
    }
    SettingsTable top = new SettingsTable(toml, Location.of(Skipped.SETTINGS_FILE), report);
    top.rejectUnknownKeys(TOP_KEYS);
    List<Rule> rules = top.tables(RULE).stream().map(this::rule).toList();
    return Settings.DEFAULT
        .overriddenBy(
            top.string(Settings.ATLAS),
            top.integer(MAX_PAGE_SIZE, BuildOptions.MIN_PAGE_SIZE, BuildOptions.MAX_PAGE_SIZE),
            top.choice(COMPRESS, Compression.values()))
        .withRules(rules);
  }

  private Rule rule(SettingsTable table) {
    table.rejectUnknownKeys(ruleKeys);
    Map<String, String> values = new HashMap<>();
    for (String key : ruleKeys) {
      Object value =
          key.equals(MATCH) ? null : FLAGS.contains(key) ? table.flag(key) : table.scalar(key);
      if (value != null) {
        values.put(key, value.toString());
      }
    }
    if (!values.getOrDefault(Settings.PACK, PackFolder.MAIN).matches(PackFolder.NAME_PATTERN)) {
      table.reject(
          Settings.PACK,
          "a pack cannot have this name",
          "use small letters, digits, - and _, with no extension");
    }
    if (!table.has(MATCH)) {
      table.reject(
          MATCH,
          "this rule does not say which files it is for",
          "add a line such as match = \"ui/*.png\"");
    }
    List<Glob> globs = new ArrayList<>();
    for (String pattern : table.strings(MATCH)) {
      try {
        Glob glob = Glob.of(pattern);
        globs.add(glob);
        if (!values.containsKey(Settings.IGNORE) && files.stream().noneMatch(glob::matches)) {
          report.accept(
              Diagnostic.warning(
                  "unused-rule",
                  table.locate(MATCH),
                  "no file matches \"" + pattern + '"',
                  "patterns start at the asset folder, and letter case counts"));
        }
      } catch (IllegalArgumentException e) {
        table.reject(
            MATCH,
            "the braces in \"" + pattern + "\" do not pair up",
            "write choices as {png,jpg}");
      }
    }
    return new Rule(globs, values);
  }
}
