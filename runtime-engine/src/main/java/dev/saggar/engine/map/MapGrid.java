package dev.saggar.engine.map;

import dev.saggar.pack.TileMap;

/**
 * Where a map's cells and objects are in its points, before any layer's offset. The grid goes on
 * beyond the map's edges. It needs no GPU, and no method allocates.
 */
public abstract class MapGrid {
  MapGrid() {}

  /** A new grid of the map's orientation, to keep. */
  public static MapGrid of(TileMap map) {
    return switch (map.orientation()) {
      case ORTHOGONAL, OBLIQUE -> new SquareGrid(map);
      case ISOMETRIC -> new DiamondGrid(map);
      case STAGGERED, HEXAGONAL -> new StaggeredGrid(map);
    };
  }

  /** The column of the cell whose rectangle, diamond or hexagon holds a point. */
  public final int columnAt(float x, float y) {
    return floor(column(x, y));
  }

  /** The row of the cell that holds a point. */
  public final int rowAt(float x, float y) {
    return floor(row(x, y));
  }

  /** The x of a cell's middle. */
  public abstract float centerX(int column, int row);

  /** The y of a cell's middle. */
  public abstract float centerY(int column, int row);

  /** The map's x of a position in an object layer. They differ on isometric and oblique maps. */
  public abstract float objectX(float x, float y);

  /** The map's y of a position in an object layer. */
  public abstract float objectY(float x, float y);

  /** A pixel's column, which may have a fraction. */
  abstract double column(double x, double y);

  abstract double row(double x, double y);

  /** Where the left edge of a cell's tile goes. */
  abstract double anchorX(int column, int row);

  /** Where the bottom edge of a cell's tile goes. */
  abstract double anchorY(int column, int row);

  /** The y that sorts a cell among actors; the same for all cells in a line of the sweep. */
  float depth(int column, int row) {
    return centerY(column, row);
  }

  /** Sets {@code cells} to a range that holds every cell whose anchor is among some pixels. */
  abstract void cellsAnchoredIn(Area pixels, Area cells);

  /** The pixels around a block of cells, whose right and bottom edges are outside it. */
  abstract Area outline(Area cells);

  /** The order of drawing; {@code downwards} overrules a render order that goes up. */
  abstract Sweep sweep(boolean downwards);

  static int floor(double value) {
    return (int) Math.floor(value);
  }
}
