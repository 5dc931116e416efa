package dev.saggar.importers.internal.strings;

import dev.saggar.pipeline.Diagnostic;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Passes on a table's problems by key and locale, until a language has too many of one kind to
 * read.
 */
final class Findings {
  private static final int MOST_OF_A_KIND = 20;

  private final Consumer<Diagnostic> report;
  private final Map<List<String>, Integer> counts = new HashMap<>();
  private final Map<List<String>, Diagnostic> firstHeld = new LinkedHashMap<>();

  Findings(Consumer<Diagnostic> report) {
    this.report = report;
  }

  /** How a message names a string. */
  static String subject(String key, String locale) {
    return '"'
        + (key.length() > 60 ? key.substring(0, key.offsetByCodePoints(0, 25)) + "…" : key)
        + "\" in "
        + locale;
  }

  void add(String locale, Diagnostic problem) {
    List<String> kind = List.of(locale, problem.code());
    if (counts.merge(kind, 1, Integer::sum) < MOST_OF_A_KIND) {
      report.accept(problem);
    } else {
      firstHeld.putIfAbsent(kind, problem);
    }
  }

  /** Reports the last of each long run, with the number that follow it. */
  void finish() {
    firstHeld.forEach(
        (kind, last) -> {
          int more = counts.getOrDefault(kind, 0) - MOST_OF_A_KIND;
          String rest = more == 0 ? "" : " (and " + more + " more like it in " + kind.get(0) + ")";
          report.accept(
              new Diagnostic(
                  last.severity(),
                  last.code(),
                  last.location(),
                  last.message() + rest,
                  last.hint(),
                  ""));
        });
  }
}
