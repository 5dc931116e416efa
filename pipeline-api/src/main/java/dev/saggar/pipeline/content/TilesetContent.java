package dev.saggar.pipeline.content;

import dev.saggar.pack.Tileset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A tileset. {@link Tileset} explains each value.
 *
 * @param tiles each tile's picture, by id
 * @param details by id, for the tiles that have any
 */
public record TilesetContent(
    String name,
    String type,
    int tileWidth,
    int tileHeight,
    int columns,
    int offsetX,
    int offsetY,
    Tileset.Alignment objectAlignment,
    Tileset.Scaling scaling,
    Map<Integer, Region> tiles,
    Map<Integer, Detail> details,
    Data.Dictionary properties,
    Data.Items wangSets) {

  /** Keeps read-only copies of the tiles and the details, sorted by id. */
  public TilesetContent {
    tiles = Collections.unmodifiableSortedMap(new TreeMap<>(tiles));
    details = Collections.unmodifiableSortedMap(new TreeMap<>(details));
  }

  /** What the artist said of a tile. */
  public record Detail(
      String type,
      float probability,
      List<Frame> animation,
      List<ObjectContent> shapes,
      Data.Dictionary properties) {
    /** Keeps read-only copies of the lists. */
    public Detail {
      animation = List.copyOf(animation);
      shapes = List.copyOf(shapes);
    }
  }

  /** A step of a tile's animation. */
  public record Frame(int tile, int millis) {}
}
