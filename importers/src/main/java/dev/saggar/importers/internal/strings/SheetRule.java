package dev.saggar.importers.internal.strings;

import dev.saggar.importers.internal.Descriptors;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Processor;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.RawContent;
import java.util.List;

/** Makes a table of strings of a spreadsheet that a rule gives {@code fonts}. */
public final class SheetRule implements Processor<RawContent> {
  @Override
  public List<Setting<?>> typedSettings() {
    return List.of(TableRules.FONTS, TableRules.LOCALE_FONTS);
  }

  @Override
  public int priority() {
    return BUILT_IN;
  }

  @Override
  public Class<RawContent> contentType() {
    return RawContent.class;
  }

  @Override
  public Object process(RawContent raw, Source source, ImportContext context) {
    if (!takes(source, context)) {
      return raw;
    }
    Descriptors.checkSize(source);
    return TableBuilder.build(
        source.name(),
        findings -> CsvStrings.read(source, context.text(source), findings),
        context);
  }

  /** Whether a file is to be left raw, for this to read. */
  public static boolean takes(Source source, ImportContext context) {
    return TableRules.SHEETS.stream().anyMatch(source::hasExtension)
        && !context.setting(source.name(), TableRules.FONTS).isEmpty();
  }
}
