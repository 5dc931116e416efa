package dev.saggar.importers.internal.strings;

import dev.saggar.importers.internal.glyph.FontRules;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Source;
import java.util.stream.Stream;

/**
 * A font as a table's rule names it: a path from the asset folder or from the table, perhaps with a
 * size for its label.
 *
 * @param label such as {@code #24}, or empty
 */
record FontName(String table, String path, String label) {
  static FontName of(String table, String written) {
    String path = written.replaceFirst("#\\d{1,4}(\\.\\d{1,3})?$", "");
    return new FontName(table, path, written.substring(path.length()));
  }

  /** The names that its file may have. */
  Stream<String> candidates() {
    return Stream.of("", AssetPaths.folder(table))
        .map(folder -> AssetPaths.resolve(folder, path))
        .distinct();
  }

  static boolean hasOutlines(Source file) {
    return FontRules.EXTENSIONS.stream().anyMatch(file::hasExtension);
  }

  /** In points. */
  double size(String file, ImportContext context) {
    return label.isEmpty()
        ? context.setting(file, FontRules.SIZE).points().get(0)
        : Double.parseDouble(label.substring(1));
  }
}
