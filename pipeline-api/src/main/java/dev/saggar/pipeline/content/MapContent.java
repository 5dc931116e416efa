package dev.saggar.pipeline.content;

import dev.saggar.pack.TileMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A tile map. {@link TileMap} explains each value.
 *
 * @param tilesets by first global id
 * @param layers the top-level ones, in drawing order
 */
public record MapContent(
    String type,
    Grid grid,
    int width,
    int height,
    boolean infinite,
    Point parallaxOrigin,
    int backgroundColor,
    Map<Integer, TilesetContent> tilesets,
    List<LayerContent> layers,
    Data.Dictionary properties) {

  /** Keeps read-only copies of the layers and of the tilesets, which it sorts. */
  public MapContent {
    tilesets = Collections.unmodifiableSortedMap(new TreeMap<>(tilesets));
    layers = List.copyOf(layers);
  }

  /** The shape and arrangement of the cells. */
  public record Grid(
      TileMap.Orientation orientation,
      TileMap.RenderOrder renderOrder,
      int tileWidth,
      int tileHeight,
      int hexSideLength,
      boolean staggersColumns,
      boolean staggersEven,
      Point skew) {
    /**
     * Sizes are pixels.
     *
     * @throws IllegalArgumentException unless both sides of a cell are above 0
     */
    public Grid {
      if (tileWidth <= 0 || tileHeight <= 0) {
        throw new IllegalArgumentException("a cell cannot be " + tileWidth + " by " + tileHeight);
      }
    }
  }
}
