package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.Subject;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.FolderImporter;
import dev.saggar.pipeline.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Sorts the files that rules give a folder importer's trigger into their folders. */
final class Gathering {
  private Gathering() {}

  /** By the folder's step, what each of its importers reads. {@code files} are sorted. */
  static SortedMap<String, Map<FolderImporter, List<String>>> of(
      List<FolderImporter> importers, List<String> files, Settings settings) {
    SortedMap<String, Map<FolderImporter, List<String>>> folders = new TreeMap<>(Names::compare);
    for (FolderImporter importer : importers) {
      for (String file : triggered(importer.triggers(), files, settings)) {
        String folder = importer.folderOf(file);
        folders
            .computeIfAbsent(
                folder.isEmpty() ? Subject.TOP : folder + "/", key -> new LinkedHashMap<>())
            .computeIfAbsent(importer, key -> new ArrayList<>())
            .add(file);
      }
    }
    return folders;
  }

  /** Of the variants that share a folder, the unmarked one or else the first stands for all. */
  private static List<String> triggered(
      List<Setting<?>> triggers, List<String> files, Settings settings) {
    List<Setting<?>> given = new ArrayList<>();
    for (Setting<?> trigger : triggers) {
      if (settings.isGivenAnywhere(trigger)) {
        given.add(trigger);
      }
    }
    if (given.isEmpty()) {
      return List.of();
    }
    Map<List<String>, String> chosen = new HashMap<>();
    for (String file : files) {
      if (given.stream()
          .anyMatch(
              key -> key.appliesTo(file) && !settings.get(file, key).equals(key.defaultValue()))) {
        chosen.merge(
            List.of(AssetPaths.folder(file), settings.plainName(file)),
            file,
            (first, next) -> settings.isMarked(next) ? first : next);
      }
    }
    return chosen.values().stream().sorted(Names::compare).toList();
  }
}
