package dev.saggar.pack;

import dev.saggar.pack.internal.ObjectLayout;
import dev.saggar.pack.internal.SpriteLayout;
import dev.saggar.pack.layout.AssetBlock;

/**
 * An object of a map, or a collision shape of a tile, with its template applied. Positions are as
 * in Tiled: an isometric map measures both axes along the grid, a cell being one tile's height.
 */
public final class MapObject {
  /** What an object is. Shapes hang from their top left, and tiles by their tileset's alignment. */
  public enum Shape {
    RECTANGLE,
    ELLIPSE,
    CAPSULE,
    POINT,
    POLYGON,
    POLYLINE,
    TEXT,
    TILE
  }

  private final AssetBlock block;
  private final int at;

  MapObject(AssetBlock block, int at) {
    this.block = block;
    this.at = at;
  }

  public int id() {
    return block.i32(at + ObjectLayout.ID);
  }

  public String name() {
    return block.string(at + ObjectLayout.NAME);
  }

  /** The object's class in Tiled, or else its tile's; or empty. */
  public String type() {
    return block.string(at + ObjectLayout.TYPE);
  }

  public Shape shape() {
    return block.choice(at + ObjectLayout.SHAPE, ObjectLayout.SHAPES);
  }

  public float x() {
    return block.points(block.f32(at + ObjectLayout.X));
  }

  public float y() {
    return block.points(block.f32(at + ObjectLayout.Y));
  }

  public float width() {
    return block.points(block.f32(at + ObjectLayout.WIDTH));
  }

  public float height() {
    return block.points(block.f32(at + ObjectLayout.HEIGHT));
  }

  /** Degrees clockwise about the object's position. */
  public float rotation() {
    return block.f32(at + ObjectLayout.ROTATION);
  }

  public float opacity() {
    return block.f32(at + ObjectLayout.OPACITY);
  }

  public boolean isVisible() {
    return block.flag(at + ObjectLayout.VISIBLE);
  }

  /** A tile object's tile and flips, as {@link Cells} reads them; otherwise empty. */
  public int cell() {
    return block.i32(at + ObjectLayout.CELL);
  }

  /** The points of a polygon or a polyline. */
  public int pointCount() {
    return ObjectLayout.POINTS.count(block, at);
  }

  /** A point, relative to the object's position. */
  public float pointX(int point) {
    return block.points(
        block.f32(ObjectLayout.POINTS.row(block, at, point) + SpriteLayout.POINT_X));
  }

  public float pointY(int point) {
    return block.points(
        block.f32(ObjectLayout.POINTS.row(block, at, point) + SpriteLayout.POINT_Y));
  }

  /**
   * A text object's words, under the key {@code text}, and its style, under the other keys of
   * Tiled's JSON format. Empty for other shapes.
   */
  public Value text() {
    return new Value(block, at + ObjectLayout.TEXT);
  }

  public Value properties() {
    return new Value(block, at + ObjectLayout.PROPERTIES);
  }
}
