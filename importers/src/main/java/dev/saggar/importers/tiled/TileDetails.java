package dev.saggar.importers.tiled;

import dev.saggar.pipeline.content.Data;
import dev.saggar.pipeline.content.ObjectContent;
import dev.saggar.pipeline.content.TilesetContent.Detail;
import dev.saggar.pipeline.content.TilesetContent.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads what the artist said of single tiles: classes, properties, animations and shapes. */
final class TileDetails {
  private static final Detail NOTHING = new Detail("", 1, List.of(), List.of(), Data.EMPTY);

  private final Set<Integer> drawable;
  private final ObjectReader objects = new ObjectReader();

  private TileDetails(Set<Integer> drawable) {
    this.drawable = drawable;
  }

  /**
   * @param drawable the ids of the tiles that have a picture
   */
  static Map<Integer, Detail> read(Node tileset, Set<Integer> drawable) {
    TileDetails reader = new TileDetails(drawable);
    Map<Integer, Detail> details = new HashMap<>();
    for (Node tile : tileset.children("tile")) {
      int id = TilesetReader.id(tile);
      details.put(id, reader.detail(tile, details.getOrDefault(id, NOTHING)));
    }
    details.values().removeIf(NOTHING::equals);
    return details;
  }

  /** A tile that is listed again adds to what was said of it before. */
  private Detail detail(Node tile, Detail before) {
    Data.Dictionary properties = before.properties();
    List<ObjectContent> shapes = new ArrayList<>(before.shapes());
    for (Node group : tile.children("objectgroup")) {
      // Before Tiled 1.1 the group of shapes could have properties, which are now the tile's.
      properties = CustomProperties.override(CustomProperties.of(group), properties);
      group.children("object").forEach(shape -> shapes.add(shape(shape)));
    }
    properties = CustomProperties.override(properties, CustomProperties.of(tile));
    List<Frame> frames = frames(tile, properties);
    return new Detail(
        tile.type(before.type()),
        tile.number("probability", before.probability()),
        frames.isEmpty() ? before.animation() : frames,
        shapes,
        properties);
  }

  private ObjectContent shape(Node shape) {
    return objects.read(
        shape,
        shape.integer("id", 0),
        (cell, template) -> {
          shape.warn(
              "tiled-unknown-tile",
              "a collision shape cannot show a tile, so only its rectangle is kept",
              "in Tiled's collision editor, replace it with a shape");
          return ObjectTile.NONE;
        });
  }

  private List<Frame> frames(Node tile, Data.Dictionary properties) {
    List<Frame> frames = new ArrayList<>();
    for (Node frame : tile.grandchildren("animation", "frame")) {
      frames.add(new Frame(frame.integer("tileid", 0), frame.count("duration", 0)));
    }
    if (frames.isEmpty()) {
      frames.addAll(framesInProperties(properties));
    }
    if (frames.removeIf(frame -> !drawable.contains(frame.tile()))) {
      tile.warn(
          "tiled-unknown-tile",
          "the animation of tile "
              + TilesetReader.id(tile)
              + " shows tiles that the tileset does not have, so those frames are left out",
          "check the tileset's pictures, or remove the frames in Tiled's animation editor");
    }
    return frames;
  }

  /** Tiled also plays the animations that The Mana World keeps in numbered properties. */
  private static List<Frame> framesInProperties(Data.Dictionary properties) {
    List<Frame> frames = new ArrayList<>();
    while (true) {
      long tile = number(properties, "animation-frame" + frames.size());
      long hundredths = number(properties, "animation-delay" + frames.size());
      if (Math.min(tile, hundredths) < 0 || Math.max(tile, hundredths) > Integer.MAX_VALUE / 10) {
        return frames;
      }
      frames.add(new Frame((int) tile, (int) hundredths * 10));
    }
  }

  private static long number(Data.Dictionary properties, String name) {
    Data value = properties.members().get(name);
    if (value instanceof Data.Text text) {
      return Literals.whole(text.value()).orElse(-1);
    }
    return value instanceof Data.Int number ? number.value() : -1;
  }
}
