package dev.saggar.exporters.internal.phaser;

import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.output.PlainFile;
import dev.saggar.exporters.internal.text.Json;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import java.util.ArrayList;
import java.util.Map;

/** What {@code load.pack} takes. */
final class PackFile {
  /** The loader for each extension of a raw file. Others come as bytes. */
  private static final Map<String, String> LOADERS =
      Map.of(
          "json", "json", "txt", "text", "csv", "text", "tsv", "text", "atlas", "text", "png",
          "image", "jpg", "image", "jpeg", "image", "webp", "image");

  private final Output out;
  private final String path;
  private final Node root = new Node();

  PackFile(Output out) {
    this.out = out;
    path = out.path("pack", ".json");
    out.packs()
        .forEach(pack -> root.put(pack.name(), new Node().put("files", new ArrayList<Node>())));
  }

  Node add(Pack pack, String loader, String key) {
    return root.nodes(pack.name())
        .get(0)
        .add("files", new Node().put("type", loader).put("key", key));
  }

  Node add(Pack pack, String loader, String key, String file) {
    return add(pack, loader, key).put("url", FilePaths.url(file));
  }

  void add(PlainFile file) {
    Entry entry = file.entry();
    String loader = file.isSound() ? "audio" : LOADERS.getOrDefault(file.extension(), "binary");
    // Raw JSON is what did not parse, or is not to be, and Phaser would throw on the first.
    loader = loader.equals("json") && entry.is(AssetType.RAW) ? "text" : loader;
    add(
        entry.pack(),
        loader,
        loader.equals("image")
            ? out.key(PhaserExporter.TEXTURES, entry.name(), entry)
            : entry.name(),
        file.path());
  }

  void write() {
    out.write(path, Json.of(root));
  }
}
