package dev.saggar.build.internal.ids;

import dev.saggar.pipeline.presentation.PartIds;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** One class of ids: a folder, or the parts of one asset. */
public final class Scope {
  /** A constant, with its type and its value as Java. */
  record Field(NameRequest request, String type, String value, String asset) {}

  private final NameRequest request;
  private final Map<String, Field> fields = new HashMap<>();
  private final Map<String, Scope> scopes = new HashMap<>();

  Scope(String name, String key, int rank) {
    request = new NameRequest(List.of(name), key, rank);
  }

  SortedMap<String, Field> fields() {
    return NameRequest.settle(fields.values(), Field::request);
  }

  SortedMap<String, Scope> scopes() {
    return NameRequest.settle(scopes.values(), scope -> scope.request);
  }

  /**
   * Adds an asset below this folder. One that is in several packs gets one id.
   *
   * @param type empty if Java cannot name it, which leaves a constant of the asset's name
   */
  void addAsset(AssetName asset, String tag, int rank, Optional<JavaType> type) {
    String plain = Spelling.constant(asset.texts());
    String extension = asset.extension();
    String ending = extension.isEmpty() ? "FILE" : Spelling.constant(extension).replace("_", "");
    String key = tag + "/" + asset.leaf();
    NameRequest request = new NameRequest(List.of(plain, plain + "__" + ending), key, rank);
    String name = Spelling.literal(asset.whole());
    Field field =
        type.map(
                java ->
                    new Field(
                        request,
                        "AssetId<" + java.view() + ">",
                        "new AssetId<>(" + java.constant() + ", " + name + ")",
                        asset.whole()))
            .orElseGet(() -> new Field(request, "java.lang.String", name, asset.whole()));
    folderOf(asset).fields.put(key, field);
  }

  /** Adds the class of an asset's parts, beside the asset's own id. */
  void addParts(AssetName asset, PartIds ids) {
    String key = ids.suffix().toLowerCase(Locale.ROOT) + "/" + asset.leaf();
    // The class of hero#animations is HeroAnimations, with the word once.
    String suffix =
        asset.whole().endsWith('#' + ids.suffix().toLowerCase(Locale.ROOT)) ? "" : ids.suffix();
    Scope scope = folderOf(asset).inner(Spelling.type(asset.texts()) + suffix, key, 1);
    String type = IdSource.nameOf(ids.idType());
    String start = "new " + type + "(" + Spelling.literal(asset.whole()) + ", ";
    for (PartIds.Part part : ids.parts()) {
      String name = Spelling.literal(part.name());
      String value = ids.idType().equals(String.class) ? name : start + name + ")";
      NameRequest request =
          new NameRequest(List.of(Spelling.constant(part.words())), part.name(), 0);
      scope.fields.put(part.name(), new Field(request, type, value, asset.whole()));
    }
  }

  /**
   * Passes on each constant, as the classes around it and its own name, with the asset that it is
   * of.
   */
  public void visit(List<String> outer, BiConsumer<List<String>, String> visitor) {
    fields().forEach((id, field) -> visitor.accept(with(outer, id), field.asset()));
    scopes()
        .forEach(
            (id, scope) -> scope.visit(with(outer, outer.contains(id) ? id + "_" : id), visitor));
  }

  private static List<String> with(List<String> outer, String id) {
    return Stream.concat(outer.stream(), Stream.of(id)).toList();
  }

  private Scope folderOf(AssetName asset) {
    Scope scope = this;
    for (String folder : asset.folders()) {
      scope = scope.folder(folder);
    }
    return scope;
  }

  private Scope folder(String folder) {
    String name = Spelling.type(List.of(folder));
    // In Assets.A.B, a constant A would hide a class A. No constant has a small letter.
    boolean likeConstant = name.startsWith("_") || name.chars().noneMatch(Character::isLowerCase);
    return inner(likeConstant ? "Folder" + name.replace("_", "") : name, folder, 0);
  }

  private Scope inner(String name, String key, int rank) {
    return scopes.computeIfAbsent(key, absent -> new Scope(name, key, rank));
  }
}
