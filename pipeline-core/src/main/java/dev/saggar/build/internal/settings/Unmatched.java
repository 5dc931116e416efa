package dev.saggar.build.internal.settings;

import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Setting;
import java.util.List;
import java.util.function.Consumer;

/** Warns of the patterns and variants that no file has, in every target. */
final class Unmatched {
  private Unmatched() {}

  /**
   * @param naming knows the variants that the layer's rules go by
   * @param withSkipped the files, and those that only a rule with {@code raw} makes assets
   */
  static void find(
      Layer layer,
      Settings naming,
      List<String> files,
      List<String> withSkipped,
      Consumer<Diagnostic> report) {
    layer
        .variants()
        .forEach(
            (location, markers) -> {
              if (!markers.isEmpty()
                  && markers.stream().noneMatch(m -> naming.marksAny(m, files))) {
                report.accept(
                    Diagnostic.warning(
                        "unused-rule",
                        location,
                        "no file has this variant's suffix or folder",
                        "a suffix stands just before the extension, and letter case counts"));
              }
            });
    for (Rule rule : layer.rules()) {
      boolean frames = rule.settings().stream().anyMatch(Setting::isForFrames);
      for (Glob glob : rule.globs()) {
        if (!rule.sets(Settings.IGNORE)
            && (rule.sets(Settings.RAW) ? withSkipped : files)
                .stream().noneMatch(file -> naming.reaches(glob, file, frames))) {
          report.accept(
              Diagnostic.warning(
                  "unused-rule",
                  rule.location(),
                  "no file matches \"" + glob.text() + '"',
                  glob.text().contains("\\")
                      ? SettingsParser.SLASH_HINT
                      : "patterns start at the asset folder, and letter case counts"));
        }
      }
    }
  }
}
