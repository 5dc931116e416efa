package dev.saggar.exporters.internal.pixi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.output.PlainFile;
import dev.saggar.exporters.internal.text.Json;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Value;
import dev.saggar.pipeline.export.ExportContext;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What {@code Assets.init} takes. An asset lists its file at each scale, and Pixi chooses. */
final class Manifest {
  private static final String STEM = "manifest";

  /** Pixi loads a file by its extension, and has no loader for most. */
  private static final Set<String> KNOWN =
      Set.of(
          "txt", "png", "jpg", "jpeg", "webp", "avif", "svg", "ttf", "otf", "woff", "woff2", "mp4",
          "webm");

  private final Node root = new Node().put("bundles", new ArrayList<Node>());
  private final Map<String, Node> bundles = new HashMap<>();
  private final Map<String, Node> assets = new HashMap<>();

  /** Takes its own name, before any asset can, and starts a bundle for each pack. */
  void reserve(Output out) {
    out.path(STEM, ".json");
    out.packs()
        .forEach(
            pack ->
                bundles.computeIfAbsent(
                    pack.name(),
                    name ->
                        root.add(
                            "bundles",
                            new Node().put("name", name).put("assets", new ArrayList<Node>()))));
  }

  /** Returns the asset's entry. */
  Node add(String alias, Pack pack, String file, float scale) {
    Node asset =
        assets.computeIfAbsent(
            alias,
            key ->
                Objects.requireNonNull(bundles.get(pack.name()))
                    .add("assets", new Node().put("alias", alias)));
    if (asset.nodes("src").stream()
        .noneMatch(known -> known.text("src").equals(FilePaths.url(file)))) {
      asset.add("src", new Node().put("src", FilePaths.url(file)).put("resolution", scale));
    }
    return asset;
  }

  /** Sounds are left to the loader of {@code @pixi/sound}. */
  void add(String alias, PlainFile file, Output out) {
    Node asset = add(alias, file.entry().pack(), file.path(), out.scale());
    if (file.entry().is(AssetType.DATA)) {
      asset.put("parser", file.extension().equals("json") ? null : "json");
    } else if (!file.isSound() && !KNOWN.contains(file.extension())) {
      // That includes raw JSON, which may not parse, and would then fail its whole bundle.
      if (isText(file.entry())) {
        asset.put("parser", "text");
      } else {
        out.losses()
            .add(
                file.entry(),
                "",
                "has no loader for binary files, so its bundle gives them as null",
                "have the game fetch the file, or add a loader for its extension");
      }
    }
  }

  /** Pixi takes any .json that has frames for a sprite sheet. */
  static String extensionOf(Value data) {
    return data.kind() == Value.Kind.DICTIONARY && data.find("frames") != null ? "txt" : "json";
  }

  private static boolean isText(Entry entry) {
    try {
      UTF_8.newDecoder().decode(entry.bytes());
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  void write(ExportContext context) {
    context.file(STEM + ".json", UTF_8.encode(Json.of(root)));
  }
}
