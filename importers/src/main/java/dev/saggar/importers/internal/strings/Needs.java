package dev.saggar.importers.internal.strings;

import dev.saggar.importers.internal.Descriptors;
import dev.saggar.importers.internal.glyph.FontRules;
import dev.saggar.importers.internal.glyph.Repertoire;
import dev.saggar.importers.internal.glyph.Typeface;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.FontContent;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the characters that a folder's tables take from a font. Their problems are theirs to
 * report.
 */
public final class Needs {
  private final String font;
  private final ImportContext context;
  private final Map<Double, BitSet> bySize = new HashMap<>();

  private Needs(String font, ImportContext context) {
    this.font = font;
    this.context = context;
  }

  /** By the size that the tables name. */
  public static Map<Double, BitSet> of(String font, ImportContext context) {
    Needs needs = new Needs(font, context);
    for (String extension : List.of("csv", "tsv", "po", "pot")) {
      context.list(extension).stream()
          .filter(needs::isUser)
          .forEach(file -> context.peek(file, Source.class).ifPresent(needs::add));
    }
    return needs.bySize;
  }

  private boolean isUser(String file) {
    List<String> usual = context.setting(file, TableRules.FONTS);
    return !usual.isEmpty()
        && Stream.of("ignore", "raw")
            .noneMatch(key -> context.setting(file, key).equals(Optional.of("true")))
        && Stream.concat(
                usual.stream(),
                context.setting(file, TableRules.LOCALE_FONTS).values().stream()
                    .flatMap(List::stream))
            .anyMatch(written -> FontName.of(file, written).candidates().anyMatch(font::equals));
  }

  private void add(Source table) {
    Findings unheard = new Findings(problem -> {});
    try {
      Descriptors.checkSize(table);
      Translations strings =
          TableRules.SHEETS.stream().anyMatch(table::hasExtension)
              ? CsvStrings.read(table, table.text(), unheard)
              : PoStrings.read(
                  List.of(table),
                  context.setting(table.name(), TableRules.SOURCE_LOCALE),
                  Source::text,
                  unheard);
      Map<List<String>, BitSet> byFonts = new HashMap<>();
      for (Translations.Column column : strings.columns.values()) {
        BitSet used =
            byFonts.computeIfAbsent(
                TableRules.fonts(table.name(), column.tag(), context), key -> new BitSet());
        column
            .messages()
            .values()
            .forEach(
                message ->
                    message
                        .allParts()
                        .filter(Message.Text.class::isInstance)
                        .flatMapToInt(part -> ((Message.Text) part).value().codePoints())
                        .filter(Repertoire::isDrawn)
                        .forEach(used::set));
      }
      byFonts.forEach((names, used) -> share(table.name(), names, used));
    } catch (ContentException e) {
      // A table that cannot be built needs nothing.
    }
  }

  /** Letters go to the first font that has them, and the rest to any. */
  private void share(String table, List<String> names, BitSet used) {

    List<FontName> all = names.stream().map(written -> FontName.of(table, written)).toList();
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).candidates().anyMatch(font::equals)) {
        all.subList(0, i)
            .forEach(
                earlier ->
                    earlier
                        .candidates()
                        .flatMap(name -> context.peek(name, Source.class).stream())
                        .findFirst()
                        .ifPresent(file -> takeLetters(file, used)));
        bySize.computeIfAbsent(all.get(i).size(font, context), key -> new BitSet()).or(used);
        return;
      }
    }
  }

  private void takeLetters(Source file, BitSet used) {
    if (FontName.hasOutlines(file)) {
      try (Typeface typeface =
          Typeface.open(
              file, context.setting(file.name(), FontRules.FACE), Map.of(), problem -> {})) {
        used.stream()
            .filter(c -> Character.isLetter(c) && typeface.glyph(c) != 0)
            .boxed()
            .toList()
            .forEach(used::clear);
      }
    } else {
      context
          .peek(file.name(), FontContent.class)
          .ifPresent(
              bitmap ->
                  bitmap.glyphs().stream()
                      .map(FontContent.Glyph::codePoint)
                      .filter(Character::isLetter)
                      .forEach(used::clear));
    }
  }
}
