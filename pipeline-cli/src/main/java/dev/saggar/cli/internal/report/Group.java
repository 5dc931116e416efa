package dev.saggar.cli.internal.report;

import dev.saggar.pack.Animation;
import dev.saggar.pack.Animations;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Font;
import dev.saggar.pack.Layer;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.TileMap;
import dev.saggar.pack.Tileset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Regions of one asset, with the names that an artist knows them by. A tileset's group is equal in
 * every map that holds it, so that the report has it once.
 *
 * @param owner tells equal pixels in two files from one file that two assets show
 * @param borrowed whether the pixels are another asset's, and so are no duplicate of them
 */
record Group(String owner, boolean borrowed, List<Part> parts) {
  /** A frame, glyph or tile; or with no name, the whole asset. */
  record Part(String name, int region) {}

  static List<Group> of(Entry entry) {
    Pack pack = entry.pack();
    String name = entry.name();
    if (entry.is(AssetType.SHEET)) {
      return List.of(frames(pack.sheet(name)));
    } else if (entry.is(AssetType.FONT)) {
      return List.of(glyphs(pack.font(name)));
    } else if (entry.is(AssetType.TILESET)) {
      return List.of(tiles(pack.tileset(name)));
    } else if (entry.is(AssetType.MAP)) {
      return tilesAndLayers(pack.map(name));
    } else if (entry.is(AssetType.ANIMATIONS)) {
      return List.of(steps(pack.animations(name)));
    }
    int count = entry.regionCount();
    List<Part> parts =
        IntStream.range(0, count)
            .mapToObj(i -> new Part(count == 1 ? "" : "region " + i, entry.region(i)))
            .toList();
    boolean borrowed = !entry.is(AssetType.SPRITE) && entry.sources().size() > 1;
    return count == 0 ? List.of() : List.of(new Group(name, borrowed, parts));
  }

  private static Group frames(Sheet sheet) {
    return new Group(
        sheet.name(),
        false,
        IntStream.range(0, sheet.frameCount())
            .mapToObj(i -> new Part(sheet.frame(i).name(), sheet.region(i)))
            .toList());
  }

  private static Group glyphs(Font font) {
    return new Group(
        font.name(),
        false,
        IntStream.range(0, font.glyphCount())
            .mapToObj(i -> new Part(glyphName(font.codePoint(i)), font.region(i)))
            .toList());
  }

  private static String glyphName(int codePoint) {
    if (!Character.isValidCodePoint(codePoint)) {
      return "fallback glyph";
    }
    boolean printable =
        !Character.isISOControl(codePoint) && Character.getType(codePoint) != Character.SURROGATE;
    return (printable ? Character.toString(codePoint) + " " : "")
        + String.format(Locale.ROOT, "U+%04X", codePoint);
  }

  private static Group tiles(Tileset tileset) {
    Map<Integer, String> classes = new HashMap<>();
    tileset.describedTiles().forEach(tile -> classes.put(tile.id(), tile.type()));
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < tileset.tileCount(); i++) {
      int id = tileset.tileId(i);
      String type = classes.getOrDefault(id, "");
      String name = tileset.name() + " tile " + id + (type.isEmpty() ? "" : " (" + type + ")");
      parts.add(new Part(name.strip(), tileset.region(id)));
    }
    // An image collection's pictures are sprites in their own right.
    return new Group("", tileset.columns() == 0, parts);
  }

  private static List<Group> tilesAndLayers(TileMap map) {
    List<Group> groups = new ArrayList<>();
    for (int i = 0; i < map.tilesetCount(); i++) {
      groups.add(tiles(map.tileset(i)));
    }
    List<Part> pictures = new ArrayList<>();
    for (int i = 0; i < map.layerCount(); i++) {
      Layer layer = map.layer(i);
      if (layer.kind() == Layer.Kind.IMAGE && layer.imageRegion() >= 0) {
        pictures.add(new Part("layer " + layer.name(), layer.imageRegion()));
      }
    }
    if (!pictures.isEmpty()) {
      groups.add(new Group(map.name(), true, pictures));
    }
    return groups;
  }

  private static Group steps(Animations animations) {
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < animations.count(); i++) {
      Animation animation = animations.get(i);
      for (int frame = 0; frame < animation.frameCount(); frame++) {
        parts.add(new Part(animation.name() + ", frame " + (frame + 1), animation.region(frame)));
      }
    }
    return new Group(animations.name(), true, parts);
  }
}
