package dev.saggar.importers.internal.data;

import dev.saggar.importers.internal.Descriptors;
import dev.saggar.importers.internal.RepeatedWarnings;
import dev.saggar.importers.internal.json.JsonData;
import dev.saggar.importers.internal.strings.SheetRule;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.ValueType;
import dev.saggar.pipeline.content.Data;
import dev.saggar.pipeline.content.RawContent;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Imports JSON, TOML and CSV as data. A file that cannot be read so stays raw, with a warning. */
public final class DataImporter implements Importer<Object> {
  private static final Setting<List<String>> TEXT_COLUMNS =
      Setting.of("text-columns", ValueType.TEXT.list(1, 1000), List.of())
          .forExtensions(Set.of("csv", "tsv"));

  /** None, because maps, fonts and atlases are called {@code .json} too. */
  @Override
  public Set<String> extensions() {
    return Set.of();
  }

  @Override
  public int edition() {
    return 2;
  }

  @Override
  public int priority() {
    return BUILT_IN - 1;
  }

  @Override
  public List<Setting<?>> typedSettings() {
    return List.of(TEXT_COLUMNS);
  }

  @Override
  public boolean recognises(Source source) {
    return source.hasExtension("json")
        || source.hasExtension("toml")
        || TEXT_COLUMNS.appliesTo(source.name());
  }

  @Override
  public Object read(Source source, ImportContext context) {
    if (source.hasExtension("toml")) {
      return orRaw(source, context, (text, warnings) -> TomlData.parse(source.name(), text));
    } else if (source.hasExtension("json")) {
      return json(source, context);
    }
    if (SheetRule.takes(source, context)) {
      // A processor makes a table of strings of it, in any edition.
      return new RawContent(source.bytes());
    }
    return orRaw(
        source,
        context,
        (text, warnings) ->
            CsvData.parse(source, text, context.setting(source.name(), TEXT_COLUMNS), context));
  }

  /** Also for a file that looked like another format, and is the game's own. */
  public static Object json(Source source, ImportContext context) {
    return orRaw(
        source, context, (text, warnings) -> JsonData.parse(source.name(), text, warnings));
  }

  private static Object orRaw(
      Source source, ImportContext context, BiFunction<String, RepeatedWarnings, Data> parser) {
    RepeatedWarnings warnings = new RepeatedWarnings();
    try {
      Descriptors.checkSize(source);
      String text = source.text();
      if (text.indexOf(0) >= 0) {
        throw new ContentException(
            "kept-raw",
            source.location(),
            text.startsWith("PK")
                ? "this is a workbook or another ZIP file, and not text"
                : "this is not a text file",
            "save it as the text that its extension says");
      }
      Data data = parser.apply(text, warnings);
      // Only now is a guess at the encoding worth a warning.
      context.text(source);
      warnings.reportTo(context);
      return data;
    } catch (ContentException e) {
      Diagnostic cause = e.diagnostic();
      context.warn(
          "kept-raw",
          cause.location(),
          "the file stays raw, because " + cause.message(),
          (cause.code().equals("bad-json")
                  ? "make it standard JSON, with no comments or spare commas"
                  : cause.hint())
              + "; or give it raw = true in saggar.toml");
      return new RawContent(source.bytes());
    }
  }
}
