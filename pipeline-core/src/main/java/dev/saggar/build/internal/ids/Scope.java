package dev.saggar.build.internal.ids;

import dev.saggar.pack.Animations;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.internal.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;

/** One class of ids: a folder, a sheet's frames, or a file's animations. */
final class Scope {
  /** A constant, with its type and its value as Java. */
  record Field(Claim claim, String type, String value) {}

  /** Any other ending is part of a frame's name, as in {@code run.2}. */
  private static final Pattern PICTURE =
      Pattern.compile("(?i)\\.(png|jpe?g|gif|bmp|tga|tiff?|webp|psd|ase|aseprite)\\z");

  private final Claim claim;
  private final Map<String, Field> fields = new HashMap<>();
  private final Map<String, Scope> scopes = new HashMap<>();

  Scope(String name, String key, int rank) {
    claim = new Claim(List.of(name), key, rank);
  }

  SortedMap<String, Field> fields() {
    return Claim.settle(fields.values(), Field::claim);
  }

  SortedMap<String, Scope> scopes() {
    return Claim.settle(scopes.values(), scope -> scope.claim);
  }

  /** Adds an asset below this folder. One that is in several packs gets one id. */
  void add(Entry entry, Optional<JavaType> type) {
    String name = entry.name();
    String[] path = name.split("/", -1);
    Scope folder = this;
    for (int i = 0; i < path.length - 1; i++) {
      folder = folder.folder(path[i]);
    }
    String leaf = path[path.length - 1];
    String stem = Names.stem(leaf);
    folder.addAsset(entry, stem, leaf.substring(stem.length()), type);
    if (entry.is(AssetType.SHEET)) {
      Scope frames = folder.inner(Spelling.type(stem) + "Frames", "frames/" + leaf, 1);
      Sheet sheet = entry.pack().sheet(name);
      for (int i = 0; i < sheet.frameCount(); i++) {
        String frame = sheet.frame(i).name();
        frames.addPart("FrameId", name, frame, PICTURE.matcher(frame).replaceFirst(""));
      }
    } else if (entry.is(AssetType.ANIMATIONS)) {
      Scope all = folder.inner(Spelling.type(stem) + "Animations", "animations/" + leaf, 2);
      Animations animations = entry.pack().animations(name);
      for (int i = 0; i < animations.count(); i++) {
        String animation = animations.get(i).name();
        all.addPart("AnimationId", name, animation, animation);
      }
    }
  }

  private Scope folder(String folder) {
    String name = Spelling.type(folder);
    // In Assets.A.B, a constant A would hide a class A. No constant has a small letter.
    boolean likeConstant = name.startsWith("_") || name.chars().noneMatch(Character::isLowerCase);
    return inner(likeConstant ? "Folder" + name.replace("_", "") : name, folder, 0);
  }

  private Scope inner(String name, String key, int rank) {
    return scopes.computeIfAbsent(key, absent -> new Scope(name, key, rank));
  }

  private void addAsset(Entry entry, String stem, String extension, Optional<JavaType> type) {
    String plain = Spelling.constant(stem);
    String ending = extension.isEmpty() ? "FILE" : Spelling.constant(extension).replace("_", "");
    // What is added beside a file of the same name is most often its picture, or a note.
    int rank = entry.is(AssetType.RAW) ? 3 : entry.is(AssetType.SPRITE) ? 2 : isBase(entry) ? 1 : 0;
    String key = entry.type() + "/" + stem + extension;
    Claim wish = new Claim(List.of(plain, plain + "__" + ending), key, rank);
    String name = Spelling.literal(entry.name());
    fields.put(
        key,
        type.map(
                java ->
                    new Field(
                        wish,
                        "AssetId<" + java.view() + ">",
                        "new AssetId<>(" + java.constant() + ", " + name + ")"))
            .orElseGet(() -> new Field(wish, "java.lang.String", name)));
  }

  /** Whether other assets are made from this one, and are the more likely to be asked for. */
  private static boolean isBase(Entry entry) {
    return entry.is(AssetType.TILESET) || entry.is(AssetType.DATA);
  }

  private void addPart(String type, String asset, String name, String stem) {
    String value =
        "new " + type + "(" + Spelling.literal(asset) + ", " + Spelling.literal(name) + ")";
    fields.put(name, new Field(new Claim(List.of(Spelling.constant(stem)), name, 0), type, value));
  }
}
