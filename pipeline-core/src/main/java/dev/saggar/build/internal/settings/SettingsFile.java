package dev.saggar.build.internal.settings;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Skipped;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.internal.DecodedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds a folder's settings. The TOML parser is loaded only if there is a file for it. */
public final class SettingsFile {
  private static final int MAX_SIZE = 1 << 20;

  /** The one target that a folder with no targets has. */
  static final String ANDROID = "android";

  private SettingsFile() {}

  /**
   * Reads the settings.
   *
   * @param options values that beat the file's, as TOML would give them
   * @param limits null unless the build is an export
   * @param ofStages the further settings that the file may have
   * @param assetFiles what the patterns are held against
   */
  public static Settings read(
      AssetTree tree,
      @Nullable String target,
      Map<String, Object> options,
      @Nullable EngineLimits limits,
      List<Setting<?>> ofStages,
      Supplier<List<String>> assetFiles,
      Consumer<Diagnostic> report) {
    SettingsParser.Parsed file = SettingsParser.Parsed.NOTHING;
    List<String> files = List.of();
    Optional<String> name = find(tree, report);
    if (name.isPresent()) {
      file = new SettingsParser(name.get(), ofStages, report).parse(text(tree, name.get()), target);
      files = assetFiles.get();
    } else if (target != null && !target.equals(ANDROID)) {
      report.accept(
          unknownTarget(
              Skipped.SETTINGS_FILE,
              target,
              "the folder has no " + Skipped.SETTINGS_FILE + "; saggar init writes one"));
    }

    Layer top = file.top();
    Layer chosen = target == null ? null : file.targets().get(target);
    Layer option = Layer.ofOptions(options);

    Unmatched.find(top, new Settings(List.of(top)), files, tree.assetFiles(), report);
    for (Layer layer : file.targets().values()) {
      Unmatched.find(layer, new Settings(List.of(top, layer)), files, tree.assetFiles(), report);
    }
    List<Layer> layers =
        chosen != null
            ? List.of(top, chosen, option)
            : ANDROID.equals(target) ? List.of(usualAndroid(), top, option) : List.of(top, option);
    return new Settings(limits == null ? layers : limits.apply(layers, report));
  }

  /** What {@code saggar init} writes for Android. Whatever the file does say beats it. */
  private static Layer usualAndroid() {
    return Layer.ofOptions(
        Map.of(
            "texture-format",
            "etc2",
            "min-psnr",
            32.0,
            "compress",
            "deflate",
            "sound-format",
            "opus"));
  }

  /** The file to read, with a warning for each other that was meant to be it. */
  private static Optional<String> find(AssetTree tree, Consumer<Diagnostic> report) {
    List<String> alike = new ArrayList<>();
    for (String name : tree.listedFiles()) {
      // Notepad and TextEdit add an extension of their own, and then hide it.
      if (name.regionMatches(true, 0, Skipped.SETTINGS_FILE, 0, Skipped.SETTINGS_FILE.length())
          && name.substring(Skipped.SETTINGS_FILE.length()).matches("(?i)(\\.(txt|rtf|toml))?")) {
        alike.add(name);
      }
    }
    Optional<String> used =
        tree.locate(Skipped.SETTINGS_FILE)
            .or(() -> alike.stream().filter(Skipped::isSettings).findFirst());
    used.ifPresent(alike::remove);
    for (String name : alike) {
      report.accept(
          Diagnostic.warning(
              "unread-settings",
              Location.of(name),
              "this is not read as the settings, "
                  + used.map(other -> "which come from " + other)
                      .orElse("because of its last extension"),
              used.isPresent()
                  ? "keep only one of the two"
                  : "save it as plain text under the name "
                      + Skipped.SETTINGS_FILE
                      + "; the file manager may be hiding its extension"));
    }
    return used;
  }

  private static String text(AssetTree tree, String name) {
    if (tree.size(name) > MAX_SIZE) {
      throw new ContentException(
          "too-large",
          Location.of(name),
          "the settings are longer than " + (MAX_SIZE >> 20) + " MiB",
          "let one pattern match many files, such as \"ui/**\"");
    }
    return DecodedText.of(tree.read(name)).text();
  }

  static Diagnostic unknownTarget(String file, String target, String hint) {
    return Diagnostic.error(
        "unknown-target", Location.of(file), "there is no target \"" + target + '"', hint);
  }
}
