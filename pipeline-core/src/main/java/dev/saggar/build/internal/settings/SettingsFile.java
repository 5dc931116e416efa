package dev.saggar.build.internal.settings;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Skipped;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.internal.DecodedText;
import java.util.Set;
import java.util.function.Consumer;

/** Finds a folder's settings. The TOML parser is loaded only if there is a file for it. */
public final class SettingsFile {
  private SettingsFile() {}

  /** Reads the settings; {@code pluginKeys} are the further keys that rules may have. */
  public static Settings read(AssetTree tree, Set<String> pluginKeys, Consumer<Diagnostic> report) {
    if (tree.locate(Skipped.SETTINGS_FILE).isEmpty()) {
      return Settings.DEFAULT;
    }
    String text = DecodedText.of(tree.read(Skipped.SETTINGS_FILE)).text();
    return new SettingsParser(pluginKeys, tree.assetFiles(), report).parse(text);
  }
}
