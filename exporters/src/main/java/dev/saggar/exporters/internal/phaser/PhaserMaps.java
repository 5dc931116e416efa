package dev.saggar.exporters.internal.phaser;

import dev.saggar.exporters.internal.atlas.Frame;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Json;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.exporters.internal.tiled.Feature;
import dev.saggar.exporters.internal.tiled.TiledFile;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Cells;
import dev.saggar.pack.Entry;
import dev.saggar.pipeline.AssetPaths;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes maps, and loads their pictures under the keys that {@code addTilesetImage} and an image
 * layer look for.
 */
final class PhaserMaps {
  private static final Set<Feature> FEATURES =
      EnumSet.of(
          Feature.GROUPS,
          Feature.IMAGE_LAYERS,
          Feature.MOVED_IMAGES,
          Feature.FADES,
          Feature.OFFSETS,
          Feature.MIXED_LAYERS,
          Feature.COLLECTIONS,
          Feature.TILE_SHAPES,
          Feature.HEX_TURNS,
          Feature.NESTED_PROPERTIES,
          Feature.WANG_SETS,
          Feature.RENDER_ORDERS);

  private final Output out;
  private final PackFile pack;

  /** By a picture's path, and the how-manyth tileset of a map that has it. */
  private final Map<List<Object>, String> keys = new HashMap<>();

  /** By a pack and a key, the entry that loads a picture. */
  private final Map<List<String>, Node> loads = new HashMap<>();

  /** By a tileset's key, its tiles that objects show. */
  private final Map<String, Node> frames = new HashMap<>();

  PhaserMaps(Output out, PackFile pack) {
    this.out = out;
    this.pack = pack;
  }

  void write() {
    for (TiledFile file : TiledFile.all(out, FEATURES, ".json", ".tsj")) {
      Entry entry = file.entry();
      Map<String, Integer> uses = new HashMap<>();
      for (Node tileset : file.tree().nodes("tilesets")) {
        if (tileset.text("image").isEmpty()) {
          loadCollection(tileset, file);
        } else {
          String picture = pathOf(tileset, file);
          String name = tileset.text("name").isEmpty() ? "tiles" : tileset.text("name");
          String key =
              keys.computeIfAbsent(
                  List.of(picture, uses.merge(picture, 1, Integer::sum)),
                  absent -> out.unique(PhaserExporter.TEXTURES, name));
          out.losses().rename(entry.sources().get(0), name, key);
          loadTileset(key, picture, tileset, file);
          hang(tileset.put("name", key), file.tree());
        }
      }
      layers(file.tree())
          .filter(layer -> !layer.text("image").isEmpty())
          .forEach(layer -> load(layer.text("image"), pathOf(layer, file), entry));
      out.write(file.path(), Json.of(file.tree()));
      pack.add(
          entry.pack(),
          entry.is(AssetType.MAP) ? "tilemapTiledJSON" : "json",
          entry.name(),
          file.path());
    }
    for (Node load : loads.values()) {
      Node some = frames.get(load.text("key"));
      if (some != null) {
        load.put("type", "atlas")
            .put("textureURL", load.fields().remove("url"))
            .put("atlasURL", new Node().put("frames", some));
      }
    }
  }

  /** Phaser hangs a tile from its cell's top, and subtracts the offset that Tiled adds. */
  private static void hang(Node tileset, Node map) {
    Node offset = tileset.nodes("tileoffset").stream().findFirst().orElseGet(Node::new);
    int up = tileset.integer("tileheight") - map.integer("tileheight") - offset.integer("y");
    tileset.put("tileoffset", new Node().put("x", -offset.integer("x")).put("y", up));
  }

  private void loadCollection(Node tileset, TiledFile file) {
    tileset
        .nodes("tiles")
        .forEach(tile -> load(tile.text("image"), pathOf(tile, file), file.entry()));
    if (!tileset.nodes("tileoffset").isEmpty()
        || tileset.nodes("tiles").stream().anyMatch(tile -> !tile.nodes("animation").isEmpty())) {
      out.losses()
          .add(
              file.entry(),
              tileset.text("name"),
              "has no animation and no offset for tiles of different sizes",
              "give the tileset's pictures one size");
    }
  }

  private static Stream<Node> layers(Node parent) {
    return parent.nodes("layers").stream()
        .flatMap(layer -> Stream.concat(Stream.of(layer), layers(layer)));
  }

  /**
   * createFromObjects needs a frame for a tile object's tile. A sprite sheet would do, but Phaser
   * then counts its margin twice.
   */
  private void loadTileset(String key, String picture, Node tileset, TiledFile file) {
    load(key, picture, file.entry());
    int width = tileset.integer("tilewidth");
    int height = tileset.integer("tileheight");
    int margin = tileset.integer("margin");
    int spacing = tileset.integer("spacing");
    int columns = tileset.integer("columns");
    for (Node object :
        layers(file.tree()).flatMap(layer -> layer.nodes("objects").stream()).toList()) {
      int id = Cells.gid(object.integer("gid")) - tileset.integer("firstgid");
      if (id >= 0 && id < tileset.integer("tilecount")) {
        frames
            .computeIfAbsent(
                key,
                absent ->
                    new Node()
                        .put(
                            "all",
                            new Node()
                                .put(
                                    "frame",
                                    Frame.json(
                                        0,
                                        0,
                                        tileset.integer("imagewidth"),
                                        tileset.integer("imageheight")))))
            .put(
                String.valueOf(id),
                new Node()
                    .put(
                        "frame",
                        Frame.json(
                            margin + id % columns * (width + spacing),
                            margin + id / columns * (height + spacing),
                            width,
                            height)));
      }
    }
  }

  private Node load(String key, String picture, Entry user) {
    return loads.computeIfAbsent(
        List.of(user.pack().name(), key), absent -> pack.add(user.pack(), "image", key, picture));
  }

  private static String pathOf(Node owner, TiledFile file) {
    return AssetPaths.resolve(AssetPaths.folder(file.path()), owner.text("image"));
  }
}
