package dev.saggar.build.internal.export;

import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Holds an export's names to what stays in its folder, and means the same files on every system.
 */
final class FileNames {
  /** By the folded path, the file that has it, or lies below it. */
  private final Map<String, String> files = new HashMap<>();

  private final Map<String, String> folders = new HashMap<>();

  /** No part is hidden, so none is {@code ..} or one of Saggar's own files. */
  static boolean isSafe(String name) {
    return Stream.of(name.split("/", -1)).noneMatch(part -> part.isEmpty() || part.startsWith("."))
        && name.chars().noneMatch(c -> c < ' ' || c == '\\' || c == ':');
  }

  /** Equal for names that Windows or macOS takes for one. */
  static String folded(String name) {
    return AssetPaths.normalize(name.toLowerCase(Locale.ROOT));
  }

  /** Takes a name, or says why it cannot be had. */
  Optional<Diagnostic> claim(String name) {
    if (!isSafe(name)) {
      return Optional.of(
          Diagnostic.error(
              "unexportable-name",
              Location.of(name),
              "an exported file cannot have this name",
              "leave out colons, backslashes, control characters, and a dot at the start"));
    }
    String path = folded(name);
    String rival = files.getOrDefault(path, folders.get(path));
    for (String folder = AssetPaths.folder(path);
        rival == null && !folder.isEmpty();
        folder = AssetPaths.folder(folder)) {
      rival = files.get(folder);
      folders.putIfAbsent(folder, name);
    }
    files.putIfAbsent(path, name);
    return Optional.ofNullable(rival)
        .map(
            other ->
                Diagnostic.error(
                    "unexportable-name",
                    Location.of(name),
                    "the exported files \""
                        + name
                        + "\" and \""
                        + other
                        + "\" would take each other's place on some systems",
                    "rename one of the two"));
  }
}
