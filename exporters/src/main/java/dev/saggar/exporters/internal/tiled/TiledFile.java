package dev.saggar.exporters.internal.tiled;

import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Layer;
import dev.saggar.pack.TileMap;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A map or a tileset under the keys of Tiled's JSON, whose pictures have been written. */
public record TiledFile(Entry entry, String path, Node tree) {
  /** Of a map's tile layers together, since the engines keep every cell, even an empty one. */
  private static final int MOST_CELLS = 1 << 24;

  /** Every tileset, and then every map. */
  public static List<TiledFile> all(
      Output out, Set<Feature> features, String mapExtension, String tilesetExtension) {
    TilePictures pictures = new TilePictures(out);
    List<TiledFile> files = new ArrayList<>();
    // All get their paths first, since a property may name any of them.
    List<Dialect> tilesets = dialects(AssetType.TILESET, tilesetExtension, features, out);
    List<Dialect> maps = dialects(AssetType.MAP, mapExtension, features, out);
    for (Dialect dialect : tilesets) {
      Entry entry = dialect.entry();
      files.add(
          new TiledFile(
              entry,
              dialect.path(),
              TilesetTree.of(entry.pack().tileset(entry.name()), dialect, pictures)
                  .put("type", "tileset")));
    }
    for (Dialect dialect : maps) {
      Entry entry = dialect.entry();
      TileMap map = entry.pack().map(entry.name());
      Rect extent = Extent.of(map);
      long layers =
          IntStream.range(0, map.layerCount())
              .filter(i -> map.layer(i).kind() == Layer.Kind.TILES)
              .count();
      if ((double) extent.width() * extent.height() * layers > MOST_CELLS) {
        out.losses()
            .add(
                entry,
                "",
                "would have to keep more than "
                    + MOST_CELLS
                    + " cells for this map, so it is left out",
                "split it, or remove tiles that lie far from the rest");
      } else {
        files.add(
            new TiledFile(
                entry, dialect.path(), new MapTree(map, extent, dialect, pictures).build()));
      }
    }
    return files;
  }

  /** Writes them all as TMX and TSX. */
  public static void writeXml(Output out, Set<Feature> features) {
    for (TiledFile file : all(out, features, ".tmx", ".tsx")) {
      out.write(file.path, Tmx.of(file.tree).toDocument(Location.of(file.entry.sources().get(0))));
    }
  }

  private static List<Dialect> dialects(
      AssetType<?> type, String extension, Set<Feature> features, Output out) {
    return out.entries(type).stream()
        .map(entry -> new Dialect(features, out, entry, out.path(entry, extension)))
        .toList();
  }
}
