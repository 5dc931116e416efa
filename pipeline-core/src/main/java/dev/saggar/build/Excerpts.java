package dev.saggar.build;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.internal.DecodedText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Adds to each diagnostic the source line that it points at. */
final class Excerpts {
  /** Longer lines, such as a whole file on one, are no help to read. */
  private static final int LONGEST = 400;

  private Excerpts() {}

  /** The diagnostics must be sorted, so that each file is read once. */
  static List<Diagnostic> addTo(Collection<Diagnostic> diagnostics, AssetTree tree) {
    List<Diagnostic> result = new ArrayList<>();
    String file = null;
    List<String> lines = List.of();
    for (Diagnostic d : diagnostics) {
      int line = d.location().line();
      if (line > 0 && !d.location().file().equals(file)) {
        file = d.location().file();
        lines = lines(tree, file);
      }
      String text = line > 0 && line <= lines.size() ? lines.get(line - 1).stripTrailing() : "";
      String excerpt = text.length() <= LONGEST ? text : "";
      result.add(
          new Diagnostic(d.severity(), d.code(), d.location(), d.message(), d.hint(), excerpt));
    }
    return result;
  }

  private static List<String> lines(AssetTree tree, String file) {
    try {
      return tree.locate(file)
          .map(name -> DecodedText.of(tree.read(name)).text().lines().toList())
          .orElse(List.of());
    } catch (ContentException e) {
      return List.of();
    }
  }
}
