package dev.saggar.build.internal.unused;

import dev.saggar.pack.internal.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** The names by which a game can reach each asset, and which of them a mention may be. */
final class AssetNames {
  /**
   * A pattern with no run of this many characters, its extension apart, would fit almost anything.
   */
  private static final int LEAST_RUN = 3;

  private final Map<String, Set<String>> whole = new HashMap<>();

  /** By the last part of a name, which a game may put after a folder. */
  private final Map<String, Set<String>> leaves = new HashMap<>();

  private final Map<String, List<String>> byRun = new HashMap<>();

  /** A name of the asset, of one of its files, or of one of its frames. */
  void add(String name, String asset) {
    for (String form : List.of(name, Names.stem(name))) {
      whole.computeIfAbsent(form, key -> new HashSet<>()).add(asset);
      leaves.computeIfAbsent(Names.leaf(form), key -> new HashSet<>()).add(asset);
    }
    Set<String> runs = new HashSet<>();
    for (int at = 0; at + LEAST_RUN <= name.length(); at++) {
      runs.add(name.substring(at, at + LEAST_RUN));
    }
    runs.forEach(run -> byRun.computeIfAbsent(run, key -> new ArrayList<>()).add(name));
  }

  /** Passes on each asset that a mention may be, and whether it surely is. */
  void find(Mention mention, BiConsumer<String, Boolean> found) {
    List<String> pieces =
        mention.pieces().stream().map(piece -> Names.normalize(piece.replace('\\', '/'))).toList();
    if (mention.isWhole()) {
      findWhole(pieces.get(0), found);
      return;
    }
    // The game's own folder for its assets may stand before their names.
    String first = pieces.get(0);
    for (int at = 0; at >= 0; at = first.indexOf('/', at) < 0 ? -1 : first.indexOf('/', at) + 1) {
      List<String> rest = new ArrayList<>(pieces);
      rest.set(0, first.substring(at));
      if (findFitting(new Mention(rest, mention.place()), found)) {
        return;
      }
    }
  }

  Set<String> findExactly(String name) {
    return whole.getOrDefault(name, Set.of());
  }

  private void findWhole(String text, BiConsumer<String, Boolean> found) {
    for (int at = 0; at >= 0; at = text.indexOf('/', at) < 0 ? -1 : text.indexOf('/', at) + 1) {
      Set<String> named = whole.get(text.substring(at));
      if (named != null) {
        named.forEach(asset -> found.accept(asset, true));
        return;
      }
    }
    leaves.getOrDefault(Names.leaf(text), Set.of()).forEach(asset -> found.accept(asset, false));
  }

  private boolean findFitting(Mention pattern, BiConsumer<String, Boolean> found) {
    List<String> candidates = null;
    for (String piece : pattern.pieces()) {
      String fixed = piece.replaceFirst("\\.\\w+$", "");
      for (int at = 0; at + LEAST_RUN <= fixed.length(); at++) {
        List<String> names = byRun.getOrDefault(fixed.substring(at, at + LEAST_RUN), List.of());
        candidates = candidates == null || names.size() < candidates.size() ? names : candidates;
      }
    }
    boolean any = false;
    for (String name : candidates == null ? List.<String>of() : candidates) {
      String leaf = Names.leaf(name);
      if (pattern.fits(name)
          || pattern.fits(Names.stem(name))
          || pattern.fits(leaf)
          || pattern.fits(Names.stem(leaf))) {
        whole.getOrDefault(name, Set.of()).forEach(asset -> found.accept(asset, false));
        any = true;
      }
    }
    return any;
  }
}
