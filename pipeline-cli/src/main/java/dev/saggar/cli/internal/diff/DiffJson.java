package dev.saggar.cli.internal.diff;

import dev.saggar.pack.Pack;
import dev.saggar.pipeline.presentation.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** A comparison, for scripts. */
public final class DiffJson {
  private DiffJson() {}

  public static void write(FolderDiff diff, JsonWriter json) {
    json.object(
        () -> {
          json.field("oldBytes", diff.oldBytes()).field("newBytes", diff.newBytes());
          json.field("growth", diff.newBytes() - diff.oldBytes())
              .field("updateBytes", diff.updateBytes());
          writeOfAll("variants", diff, PackDiff::compared, variant -> write(variant, json), json);
          writeOfAll("addedVariants", diff, PackDiff::added, variant -> write(variant, json), json);
          writeOfAll(
              "removedVariants", diff, PackDiff::removed, variant -> write(variant, json), json);
          writeWhole("addedPacks", diff.added(), Change.Kind.ADDED, json);
          writeWhole("removedPacks", diff.removed(), Change.Kind.REMOVED, json);
        });
  }

  /** One list for all the packs, in which each item names its own. */
  private static <T> void writeOfAll(
      String key,
      FolderDiff diff,
      Function<PackDiff, List<T>> items,
      Consumer<T> fields,
      JsonWriter json) {
    List<Map.Entry<String, T>> all = new ArrayList<>();
    diff.compared()
        .forEach((name, pack) -> items.apply(pack).forEach(item -> all.add(Map.entry(name, item))));
    json.objects(
        key,
        all,
        item -> {
          json.field("pack", item.getKey());
          fields.accept(item.getValue());
        });
  }

  private static void writeWhole(
      String key, Map<String, Pack> packs, Change.Kind kind, JsonWriter json) {
    json.objects(
        key,
        List.copyOf(packs.entrySet()),
        pack -> {
          json.field("pack", pack.getKey()).field("bytes", pack.getValue().size());
          json.objects(
              "assets", VariantDiff.all(kind, pack.getValue()), change -> write(change, json));
        });
  }

  private static void write(VariantDiff diff, JsonWriter json) {
    json.key("old").object(() -> write(diff.before(), json));
    json.key("new").object(() -> write(diff.after(), json));
    json.field("added", diff.count(Change.Kind.ADDED))
        .field("removed", diff.count(Change.Kind.REMOVED))
        .field("changed", diff.count(Change.Kind.CHANGED))
        .field("reformatted", diff.count(Change.Kind.REFORMATTED))
        .field("same", diff.same());
    json.objects("assets", diff.changes(), change -> write(change, json));
  }

  private static void write(Pack variant, JsonWriter json) {
    json.field("scale", variant.scale())
        .field("formats", List.copyOf(variant.formats()))
        .field("pages", variant.pageCount())
        .field("gpuBytes", PackDiff.gpuBytes(variant));
  }

  private static void write(Change change, JsonWriter json) {
    json.field("name", change.name())
        .field("type", change.type())
        .field("change", change.kind())
        .field("what", List.copyOf(change.aspects()))
        .field("growth", change.growth());
    write("old", change.kind() != Change.Kind.ADDED, change.before(), json);
    write("new", change.kind() != Change.Kind.REMOVED, change.after(), json);
  }

  private static void write(String key, boolean present, Change.Side side, JsonWriter json) {
    if (!present) {
      json.field(key, null);
      return;
    }
    json.key(key)
        .object(
            () ->
                json.field("bytes", side.bytes())
                    .field("gpuBytes", side.gpuBytes())
                    .field("format", side.format().isEmpty() ? null : side.format()));
  }
}
