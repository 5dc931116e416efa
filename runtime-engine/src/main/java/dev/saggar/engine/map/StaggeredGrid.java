package dev.saggar.engine.map;

import dev.saggar.pack.TileMap;

/**
 * The grid of a hexagonal map, or with sides of 0 of a staggered one. A lane is a row, or a column
 * where columns are staggered. "Along" runs with the lanes, and "across" from one to the next.
 */
final class StaggeredGrid extends MapGrid {
  private final boolean columns;
  private final int shiftedParity;

  /** Half of a cell's length along its lane, which is how far every other lane is shifted. */
  private final double half;

  /** How far the points of a lane's cells reach into the next lane. */
  private final double point;

  /** From one lane to the next. */
  private final double pitch;

  StaggeredGrid(TileMap map) {
    columns = map.staggersColumns();
    shiftedParity = map.staggersEven() ? 0 : 1;
    // Tiled halves in whole pixels, so a cell may be one pixel smaller than the map says.
    long side = map.hexSideLength();
    long wholePoint = ((columns ? map.tileWidth() : map.tileHeight()) - side) / 2;
    half = Math.max(1, (columns ? map.tileHeight() : map.tileWidth()) >> 1);
    point = (double) wholePoint;
    pitch = Math.max(1, point + side);
  }

  @Override
  double column(double x, double y) {
    return columns ? laneAt(y, x) : placeAt(x, y);
  }

  @Override
  double row(double x, double y) {
    return columns ? placeAt(y, x) : laneAt(x, y);
  }

  @Override
  public float centerX(int column, int row) {
    return (float) (anchorX(column, row) + cellWidth() / 2);
  }

  @Override
  public float centerY(int column, int row) {
    return (float) (anchorY(column, row) - cellHeight() / 2);
  }

  @Override
  public float objectX(float x, float y) {
    return x;
  }

  @Override
  public float objectY(float x, float y) {
    return y;
  }

  @Override
  double anchorX(int column, int row) {
    return columns ? column * pitch : column * 2 * half + shift(row);
  }

  @Override
  double anchorY(int column, int row) {
    return (columns ? row * 2.0 * half + shift(column) : row * pitch) + cellHeight();
  }

  @Override
  void cellsAnchoredIn(Area pixels, Area cells) {
    cells.set(
        pixels.left / stepX() - 1,
        (pixels.top - cellHeight()) / stepY() - 1,
        pixels.right / stepX(),
        (pixels.bottom - cellHeight()) / stepY());
  }

  @Override
  Area outline(Area cells) {
    double lanes = columns ? cells.right - cells.left : cells.bottom - cells.top;
    double moreAlong = lanes > 1 ? half : 0;
    return new Area()
        .set(
            cells.left * stepX(),
            cells.top * stepY(),
            cells.right * stepX() + (columns ? point : moreAlong),
            cells.bottom * stepY() + (columns ? moreAlong : point));
  }

  @Override
  Sweep sweep(boolean downwards) {
    return columns ? Sweep.alternateColumns(1 - shiftedParity) : Sweep.rows(true, true);
  }

  private int laneAt(double along, double across) {
    int lane = floor(across / pitch);
    double cells = (along - shift(lane)) / (2 * half);
    double fromMiddle = Math.abs(2 * (cells - Math.floor(cells)) - 1);
    return across - lane * pitch < point * fromMiddle ? lane - 1 : lane;
  }

  private int placeAt(double along, double across) {
    return floor((along - shift(laneAt(along, across))) / (2 * half));
  }

  private double shift(int lane) {
    return (lane & 1) == shiftedParity ? half : 0;
  }

  private double stepX() {
    return columns ? pitch : 2 * half;
  }

  private double stepY() {
    return columns ? 2 * half : pitch;
  }

  private double cellWidth() {
    return columns ? pitch + point : 2 * half;
  }

  private double cellHeight() {
    return columns ? 2 * half : pitch + point;
  }
}
