package dev.saggar.build.internal.settings;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Skipped;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.internal.DecodedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds a folder's settings. The TOML parser is loaded only if there is a file for it. */
public final class SettingsFile {
  private static final int MAX_SIZE = 1 << 20;

  private SettingsFile() {}

  /**
   * Reads the settings.
   *
   * @param options values that beat the file's, as it would spell them
   * @param pluginKeys the further keys that rules may have
   */
  public static Settings read(
      AssetTree tree,
      @Nullable String target,
      Map<String, String> options,
      Set<String> pluginKeys,
      Consumer<Diagnostic> report) {
    List<Layer> layers = new ArrayList<>();
    if (tree.locate(Skipped.SETTINGS_FILE).isPresent()) {
      if (tree.size(Skipped.SETTINGS_FILE) > MAX_SIZE) {
        throw new ContentException(
            "too-large",
            Location.of(Skipped.SETTINGS_FILE),
            "the settings are longer than " + (MAX_SIZE >> 20) + " MiB",
            "let one pattern match many files, such as \"ui/**\"");
      }
      String text = DecodedText.of(tree.read(Skipped.SETTINGS_FILE)).text();
      layers.addAll(new SettingsParser(pluginKeys, tree.assetFiles(), report).parse(text, target));
    } else if (target != null) {
      report.accept(
          unknownTarget(
              target, "the folder has no " + Skipped.SETTINGS_FILE + "; saggar init writes one"));
    }
    layers.add(Layer.of(options));
    return new Settings(layers);
  }

  static Diagnostic unknownTarget(String target, String hint) {
    return Diagnostic.error(
        "unknown-target",
        Location.of(Skipped.SETTINGS_FILE),
        "there is no target \"" + target + '"',
        hint);
  }
}
