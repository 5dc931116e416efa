package dev.saggar.importers.internal.strings;

import dev.saggar.importers.internal.glyph.FontRules;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.ValueType;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The settings of a table of strings. */
final class TableRules {
  static final Set<String> SHEETS = Set.of("csv", "tsv");
  static final Set<String> GETTEXT = Set.of("po", "pot");

  private static final Set<String> BOTH = Set.of("csv", "tsv", "po", "pot");
  private static final ValueType<List<String>> NAMES = ValueType.TEXT.list(1, 32);

  static final Setting<List<String>> FONTS =
      Setting.of("fonts", NAMES, List.of()).forExtensions(BOTH).inRulesOnly().yielding();

  /** The same key, as it gathers files. */
  static final Setting<List<String>> PO_FONTS = FONTS.forExtensions(GETTEXT);

  static final Setting<Map<String, List<String>>> LOCALE_FONTS =
      Setting.of(
              "locale-fonts",
              FontRules.tableOf(
                      NAMES, "a table of fonts by language, such as { ja = \"japanese.otf\" }")
                  .filter(
                      table ->
                          table.keySet().stream()
                              .allMatch(tag -> Translations.tag(tag).isPresent())),
              Map.of())
          .forExtensions(BOTH)
          .inRulesOnly()
          .yielding();

  static final Setting<String> SOURCE_LOCALE =
      Setting.of("source-locale", ValueType.LOCALE, "en").forExtensions(GETTEXT).yielding();

  private TableRules() {}

  /** The fonts to try for a language, in order, as the rules for a table's file name them. */
  static List<String> fonts(String file, String locale, ImportContext context) {
    Map<String, List<String>> byTag = new HashMap<>();
    context
        .setting(file, LOCALE_FONTS)
        .forEach((tag, names) -> byTag.put(Translations.tag(tag).orElseThrow(), names));
    Set<String> names = new LinkedHashSet<>();
    Translations.widenings(locale).forEach(tag -> names.addAll(byTag.getOrDefault(tag, List.of())));
    names.addAll(context.setting(file, FONTS));
    return List.copyOf(names);
  }
}
