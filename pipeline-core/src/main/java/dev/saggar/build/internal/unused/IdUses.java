package dev.saggar.build.internal.unused;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Tells which typed ids some code names, in full or through an import. */
final class IdUses {
  /** The classes around a constant, from within the class of ids. */
  private record Id(List<String> classes, String asset) {}

  private final Map<String, List<Id>> byConstant = new HashMap<>();
  private final Set<String> classNames = new HashSet<>();
  private final Set<String> bare = new HashSet<>();
  private final Set<String> imported = new HashSet<>();
  private final Consumer<String> used;

  IdUses(Consumer<String> used) {
    this.used = used;
  }

  void declare(List<String> path, String asset) {
    List<String> classes = path.subList(0, path.size() - 1);
    classNames.addAll(classes);
    byConstant
        .computeIfAbsent(path.get(classes.size()), key -> new ArrayList<>())
        .add(new Id(classes, asset));
  }

  /** Takes the words of one dotted name. */
  void see(List<String> words) {
    if (byConstant.containsKey(words.get(0))) {
      bare.add(words.get(0));
    }
    for (int i = 1; i < words.size(); i++) {
      if (words.get(i).equals("*")) {
        imported.add(words.get(i - 1));
      }
      for (Id id : byConstant.getOrDefault(words.get(i), List.of())) {
        if (agrees(words.subList(0, i), id.classes())) {
          used.accept(id.asset());
        }
      }
    }
  }

  /** What stands before the id's own classes must be the class of ids, and so none of those. */
  private boolean agrees(List<String> written, List<String> classes) {
    int extra = written.size() - classes.size();
    return extra <= 0
        ? written.equals(classes.subList(-extra, classes.size()))
        : written.subList(extra, written.size()).equals(classes)
            && !classNames.contains(written.get(extra - 1));
  }

  /** A constant with no class before it counts if its class is imported whole. */
  void endFile() {
    for (String constant : bare) {
      for (Id id : byConstant.getOrDefault(constant, List.of())) {
        if (id.classes().isEmpty()
            ? !imported.isEmpty()
            : imported.contains(id.classes().get(id.classes().size() - 1))) {
          used.accept(id.asset());
        }
      }
    }
    bare.clear();
    imported.clear();
  }
}
