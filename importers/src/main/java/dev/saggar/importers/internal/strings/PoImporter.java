package dev.saggar.importers.internal.strings;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.FolderImporter;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.Source;
import java.util.List;

/**
 * Gives a folder the asset {@code #strings}, of the gettext files that a rule gives {@code fonts}.
 */
public final class PoImporter implements FolderImporter {
  @Override
  public List<Setting<?>> triggers() {
    return List.of(TableRules.PO_FONTS);
  }

  @Override
  public List<Setting<?>> typedSettings() {
    return List.of(TableRules.SOURCE_LOCALE);
  }

  @Override
  public String folderOf(String file) {
    return PoStrings.folderOf(file);
  }

  @Override
  public void read(String folder, List<String> files, ImportContext context) {
    String first = files.get(0);
    for (String file : files) {
      for (Setting<?> setting :
          List.of(TableRules.FONTS, TableRules.LOCALE_FONTS, TableRules.SOURCE_LOCALE)) {
        if (!context.setting(file, setting).equals(context.setting(first, setting))) {
          throw new ContentException(
              "bad-font-rule",
              Location.of(file),
              "this is one table with " + first + ", but its " + setting + " differs",
              "give them one rule, and name a language's own fonts under locale-fonts");
        }
      }
    }
    List<Source> sources = files.stream().flatMap(file -> context.open(file).stream()).toList();
    context.emit(
        "strings",
        TableBuilder.build(
            first,
            findings ->
                PoStrings.read(
                    sources,
                    context.setting(first, TableRules.SOURCE_LOCALE),
                    context::text,
                    findings),
            context));
  }
}
