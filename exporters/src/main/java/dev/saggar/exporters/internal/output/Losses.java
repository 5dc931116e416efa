package dev.saggar.exporters.internal.output;

import dev.saggar.pack.Entry;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.export.ExportContext;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Gathers what an engine cannot express, and the names that had to change, so that each kind is
 * told once for a file, or once for many.
 */
public final class Losses {
  /** With more files than this, one warning stands for all. */
  private static final int MOST_FILES = 20;

  private static final int MOST_NAMED = 20;

  private record Kind(String code, String message, String hint) {}

  private final String engine;

  /** For each file, the parts that have it, in quotes. */
  private final Map<Kind, SortedMap<String, Set<String>>> found = new LinkedHashMap<>();

  Losses(String engine) {
    this.engine = engine;
  }

  /**
   * Notes a loss.
   *
   * @param part the frame, layer or animation that has it; empty for the whole asset
   * @param what follows the engine's name in the message, as "has no particles" does
   */
  public void add(Entry entry, String part, String what, String hint) {
    String file = entry.sources().get(0);
    Set<String> parts = parts(new Kind("not-exported", engine + " " + what, hint), file);
    if (!part.isEmpty() || !entry.name().equals(file)) {
      parts.add(quoted(part.isEmpty() ? entry.name() : part));
    }
  }

  /** Notes a name that a game will spell, if it is not the one that was wanted. */
  public void rename(String file, String wanted, String given) {
    if (!given.equals(wanted)) {
      parts(
              new Kind(
                  "renamed",
                  "something else in the export has the same name, so this takes another",
                  "use the new name in the game, or rename one of the two that have the old one"),
              file)
          .add(quoted(given) + " instead of " + quoted(wanted));
    }
  }

  private Set<String> parts(Kind kind, String file) {
    return found
        .computeIfAbsent(kind, key -> new TreeMap<>())
        .computeIfAbsent(file, key -> new LinkedHashSet<>());
  }

  void reportTo(ExportContext context) {
    found.forEach(
        (kind, files) -> {
          boolean wholeFiles = files.values().stream().allMatch(Set::isEmpty);
          if (kind.code.equals("not-exported") && files.size() > (wholeFiles ? 1 : MOST_FILES)) {
            context.report(
                warning(
                    kind, files.firstKey(), files.keySet().stream().map(Losses::quoted).toList()));
          } else {
            files.forEach((file, parts) -> context.report(warning(kind, file, parts)));
          }
        });
  }

  private static Diagnostic warning(Kind kind, String file, Collection<String> names) {
    String listed = names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "));
    return Diagnostic.warning(
        kind.code,
        Location.of(file),
        kind.message
            + (names.isEmpty() ? "" : ": " + listed)
            + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : ""),
        kind.hint);
  }

  private static String quoted(String name) {
    return '"' + name + '"';
  }
}
