package dev.saggar.pack;

import dev.saggar.pack.internal.TilesetLayout;
import dev.saggar.pack.layout.AssetBlock;

/** What the artist said of one tile. */
public final class Tile {
  private final AssetBlock block;
  private final int at;

  Tile(AssetBlock block, int at) {
    this.block = block;
    this.at = at;
  }

  /** The tile's id within its tileset. */
  public int id() {
    return block.i32(at + TilesetLayout.DETAIL_ID);
  }

  /** The tile's class in Tiled, or empty. */
  public String type() {
    return block.string(at + TilesetLayout.DETAIL_TYPE);
  }

  /** The tile's weight when Tiled picks at random; 1 unless set. */
  public float probability() {
    return block.f32(at + TilesetLayout.DETAIL_PROBABILITY);
  }

  /** Its custom properties: a dictionary, which may be empty. */
  public Value properties() {
    return new Value(block, at + TilesetLayout.DETAIL_PROPERTIES);
  }

  /** The frames of the tile's animation; 0 for a still tile. */
  public int frameCount() {
    return TilesetLayout.DETAIL_FRAMES.count(block, at);
  }

  /** The id of the tile that a frame shows. */
  public int frameTile(int frame) {
    return block.i32(TilesetLayout.DETAIL_FRAMES.row(block, at, frame) + TilesetLayout.FRAME_TILE);
  }

  /** How many milliseconds a frame shows for. */
  public int frameMillis(int frame) {
    return block.i32(
        TilesetLayout.DETAIL_FRAMES.row(block, at, frame) + TilesetLayout.FRAME_MILLIS);
  }

  /** The number of collision shapes. */
  public int shapeCount() {
    return TilesetLayout.DETAIL_SHAPES.count(block, at);
  }

  /** A collision shape, in points from the tile's top left. */
  public MapObject shape(int index) {
    return new MapObject(block, TilesetLayout.DETAIL_SHAPES.row(block, at, index));
  }
}
