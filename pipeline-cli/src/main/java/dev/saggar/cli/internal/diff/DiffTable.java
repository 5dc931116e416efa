package dev.saggar.cli.internal.diff;

import dev.saggar.cli.internal.diff.Change.Aspect;
import dev.saggar.cli.internal.diff.Change.Kind;
import dev.saggar.cli.internal.diff.Change.Side;
import dev.saggar.cli.internal.terminal.Columns;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.internal.text.EnumWords;
import dev.saggar.pipeline.internal.text.Sizes;
import dev.saggar.pipeline.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A comparison, for people. */
public final class DiffTable {
  private DiffTable() {}

  public static void print(FolderDiff diff, Screen out) {
    printPacks(diff, out);
    if (diff.updateBytes() > 0) {
      out.line("Update about " + Sizes.bytes(diff.updateBytes()) + " as a binary difference");
    }
  }

  private static void printPacks(FolderDiff diff, Screen out) {
    if (diff.compared().size() == 1 && diff.added().isEmpty() && diff.removed().isEmpty()) {
      diff.compared().values().forEach(pack -> print(pack, out));
      return;
    }
    diff.compared()
        .forEach(
            (name, pack) -> {
              out.styled(Style.STRONG, name).line("");
              print(pack, out);
              out.line("");
            });
    diff.added().forEach((name, pack) -> printWhole(name, pack, Kind.ADDED, out));
    diff.removed().forEach((name, pack) -> printWhole(name, pack, Kind.REMOVED, out));
    out.line("All packs " + movement(diff.oldBytes(), diff.newBytes()));
  }

  private static void printWhole(String name, Pack pack, Kind kind, Screen out) {
    out.styled(Style.STRONG, name)
        .line(" was " + EnumWords.of(kind) + ": " + Sizes.bytes(pack.size()));
    print(VariantDiff.all(kind, pack), out);
    out.line("");
  }

  private static void print(PackDiff diff, Screen out) {
    boolean several = diff.before().variants().size() > 1 || diff.after().variants().size() > 1;
    for (VariantDiff variant : diff.compared()) {
      String was = name(variant.before());
      String is = name(variant.after());
      if (several || variant.before().scale() != variant.after().scale()) {
        out.styled(Style.STRONG, "Variant " + (was.equals(is) ? is : was + " -> " + is)).line("");
      }
      print(variant, out);
      if (several) {
        out.line("");
      }
    }
    diff.added().forEach(variant -> printAlone("Added", variant, out));
    diff.removed().forEach(variant -> printAlone("Removed", variant, out));
    out.line("Pack " + movement(diff.before().size(), diff.after().size()));
  }

  private static void print(List<Change> changes, Screen out) {
    Columns table =
        new Columns("Change", "Asset", "Type", "Old", "New", "Growth", "GPU growth", "What")
            .alignRight(3, 6);
    for (Change change : rows(changes)) {
      table.add(
          EnumWords.of(change.kind()),
          change.name(),
          change.type(),
          change.kind() == Kind.ADDED ? "" : Sizes.bytes(change.before().bytes()),
          change.kind() == Kind.REMOVED ? "" : Sizes.bytes(change.after().bytes()),
          signed(change.growth()),
          signed(change.gpuGrowth()),
          what(change));
    }
    table.print(out);
  }

  private static void print(VariantDiff diff, Screen out) {
    print(diff.changes(), out);
    List<String> counts = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      if (diff.count(kind) > 0) {
        counts.add(Words.whole(diff.count(kind)) + " " + EnumWords.of(kind));
      }
    }
    counts.add(Words.whole(diff.same()) + " the same");
    out.line("Assets: " + String.join(", ", counts));
    out.line("GPU " + movement(PackDiff.gpuBytes(diff.before()), PackDiff.gpuBytes(diff.after())));
  }

  /** One setting reformats thousands of assets, so those that went the same way share a row. */
  private static List<Change> rows(List<Change> changes) {
    List<Change> rows = new ArrayList<>();
    Map<String, List<Change>> reformatted = new TreeMap<>();
    for (Change change : changes) {
      if (change.kind() == Kind.REFORMATTED) {
        reformatted.computeIfAbsent(what(change), key -> new ArrayList<>()).add(change);
      } else {
        rows.add(change);
      }
    }
    reformatted.values().forEach(group -> rows.add(sum(group)));
    rows.sort(VariantDiff.BY_GROWTH);
    return rows;
  }

  private static Change sum(List<Change> group) {
    Change first = group.get(0);
    if (group.size() == 1) {
      return first;
    }
    return new Change(
        first.kind(),
        "(" + Words.count(group.size(), "asset") + ")",
        "",
        first.aspects(),
        group.stream().map(Change::before).reduce(Side::plus).orElseThrow(),
        group.stream().map(Change::after).reduce(Side::plus).orElseThrow());
  }

  private static String what(Change change) {
    return change.aspects().stream()
        .map(
            aspect ->
                aspect == Aspect.FORMAT
                    ? change.before().format() + " -> " + change.after().format()
                    : EnumWords.of(aspect))
        .collect(Collectors.joining(", "));
  }

  private static void printAlone(String verb, Pack variant, Screen out) {
    out.line(
        verb
            + " the variant "
            + name(variant)
            + ": GPU "
            + Sizes.bytes(PackDiff.gpuBytes(variant)));
  }

  private static String name(Pack variant) {
    String formats =
        variant.formats().stream().map(EnumWords::of).collect(Collectors.joining(" and "));
    return (Words.number(variant.scale()) + "x " + formats).strip();
  }

  private static String movement(long before, long after) {
    return before == after
        ? Sizes.bytes(after) + ", as before"
        : Sizes.bytes(before) + " -> " + Sizes.bytes(after) + " (" + signed(after - before) + ")";
  }

  private static String signed(long bytes) {
    return bytes == 0 ? "0" : (bytes > 0 ? "+" : "-") + Sizes.bytes(Math.abs(bytes));
  }
}
