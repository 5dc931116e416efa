package dev.saggar.engine.map;

import dev.saggar.pack.TileMap;

/** The grid of an isometric map. Columns run down to the right, and rows down to the left. */
final class DiamondGrid extends MapGrid {
  private final double width;
  private final double height;

  /** The x of the first cell's top corner. */
  private final double originX;

  DiamondGrid(TileMap map) {
    width = map.tileWidth();
    height = map.tileHeight();
    originX = Math.floor(map.height() * width / 2);
  }

  @Override
  public float centerX(int column, int row) {
    return (float) x(column, row);
  }

  @Override
  public float centerY(int column, int row) {
    return (float) y(column + 0.5, row + 0.5);
  }

  @Override
  public float objectX(float x, float y) {
    return (float) x(x / height, y / height);
  }

  @Override
  public float objectY(float x, float y) {
    return (x + y) / 2;
  }

  @Override
  double anchorX(int column, int row) {
    // Tiled keeps tiles of an odd width on whole pixels.
    return Math.ceil(x(column, row + 1.0));
  }

  @Override
  double anchorY(int column, int row) {
    return y(column + 1.0, row + 1.0);
  }

  @Override
  void cellsAnchoredIn(Area pixels, Area cells) {
    cells.set(
        column(pixels.left, pixels.top) - 1,
        row(pixels.right, pixels.top) - 2,
        column(pixels.right, pixels.bottom),
        row(pixels.left, pixels.bottom));
  }

  @Override
  Area outline(Area cells) {
    double left = Math.ceil(x(cells.left, cells.bottom));
    double top = Math.floor(y(cells.left, cells.top));
    double side = cells.right - cells.left + cells.bottom - cells.top;
    return new Area()
        .set(left, top, left + Math.floor(side * width / 2), top + Math.floor(side * height / 2));
  }

  @Override
  Sweep sweep(boolean downwards) {
    return Sweep.diagonals();
  }

  private double x(double column, double row) {
    return (column - row) * width / 2 + originX;
  }

  private double y(double column, double row) {
    return (column + row) * height / 2;
  }

  @Override
  double column(double x, double y) {
    return y / height + (x - originX) / width;
  }

  @Override
  double row(double x, double y) {
    return y / height - (x - originX) / width;
  }
}
