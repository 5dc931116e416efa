package dev.saggar.engine.map;

import dev.saggar.pack.TileMap;

/** The grid of an oblique map, or with no skew of an orthogonal one. */
final class SquareGrid extends MapGrid {
  private final double width;
  private final double height;
  private final double skewX;
  private final double skewY;

  /** It is 0 where the two skews fold the grid into a line. */
  private final double cellArea;

  private final TileMap.RenderOrder order;

  SquareGrid(TileMap map) {
    width = map.tileWidth();
    height = map.tileHeight();
    skewX = map.skewX();
    skewY = map.skewY();
    cellArea = width * height - skewX * skewY;
    order = map.renderOrder();
  }

  @Override
  public float centerX(int column, int row) {
    return (float) x(column + 0.5, row + 0.5);
  }

  @Override
  public float centerY(int column, int row) {
    return (float) y(column + 0.5, row + 0.5);
  }

  @Override
  public float objectX(float x, float y) {
    return (float) (x + y * skewX / height);
  }

  @Override
  public float objectY(float x, float y) {
    return (float) (y + x * skewY / width);
  }

  @Override
  double anchorX(int column, int row) {
    return x(column, row + 1.0);
  }

  @Override
  double anchorY(int column, int row) {
    return y(column, row + 1.0);
  }

  @Override
  float depth(int column, int row) {
    return (float) ((row + 0.5) * height);
  }

  @Override
  void cellsAnchoredIn(Area pixels, Area cells) {
    if (cellArea == 0) {
      cells.set(Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);
      return;
    }
    cells.clear();
    for (int corner = 0; corner < 4; corner++) {
      double x = corner % 2 == 0 ? pixels.left : pixels.right;
      double y = corner < 2 ? pixels.top : pixels.bottom;
      cells.include(column(x, y), row(x, y) - 1);
    }
  }

  @Override
  Area outline(Area cells) {
    Area pixels = new Area().clear();
    for (int corner = 0; corner < 4; corner++) {
      double column = corner % 2 == 0 ? cells.left : cells.right;
      double row = corner < 2 ? cells.top : cells.bottom;
      pixels.include(x(column, row), y(column, row));
    }
    return pixels;
  }

  @Override
  Sweep sweep(boolean downwards) {
    return Sweep.rows(
        order == TileMap.RenderOrder.RIGHT_DOWN || order == TileMap.RenderOrder.RIGHT_UP,
        downwards
            || order == TileMap.RenderOrder.RIGHT_DOWN
            || order == TileMap.RenderOrder.LEFT_DOWN);
  }

  private double x(double column, double row) {
    return column * width + row * skewX;
  }

  private double y(double column, double row) {
    return row * height + column * skewY;
  }

  @Override
  double column(double x, double y) {
    return cellArea == 0 ? x / width : (x * height - y * skewX) / cellArea;
  }

  @Override
  double row(double x, double y) {
    return cellArea == 0 ? y / height : (y * width - x * skewY) / cellArea;
  }
}
