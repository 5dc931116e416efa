package dev.saggar.pack;

import dev.saggar.pack.internal.ChunkLayout;
import dev.saggar.pack.internal.MapLayout;
import dev.saggar.pack.internal.Names;
import dev.saggar.pack.layout.AssetBlock;
import java.util.ArrayList;
import java.util.List;

/**
 * A layer of a map. Its values are its own: through its groups, offsets add up, opacity, tint and
 * parallax multiply, and a hidden group hides it. A layer of one kind is empty of the other kinds'
 * content. Reading cells allocates nothing.
 */
public final class Layer {
  /** What a layer holds. */
  public enum Kind {
    TILES,
    OBJECTS,
    IMAGE,
    GROUP
  }

  /** How a layer is blended with what lies beneath it. */
  public enum BlendMode {
    NORMAL,
    ADD,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION
  }

  /** The side of the squares that cells are stored in. */
  public static final int CHUNK_SIDE = ChunkLayout.SIDE;

  private final AssetBlock block;
  private final int index;
  private final int at;

  Layer(AssetBlock block, int index) {
    this.block = block;
    this.index = index;
    this.at = MapLayout.LAYERS.row(block, 0, index);
  }

  /** The layer's place in the map's drawing order. */
  public int index() {
    return index;
  }

  /** The index of the layer's group, or -1. */
  public int parent() {
    return MapLayout.parent(block, index);
  }

  public int id() {
    return block.i32(at + MapLayout.LAYER_ID);
  }

  public String name() {
    return block.string(at + MapLayout.LAYER_NAME);
  }

  /** The layer's class in Tiled, or empty. */
  public String type() {
    return block.string(at + MapLayout.LAYER_TYPE);
  }

  public Kind kind() {
    return block.choice(at + MapLayout.LAYER_KIND, MapLayout.KINDS);
  }

  public boolean isVisible() {
    return block.flag(at + MapLayout.LAYER_VISIBLE);
  }

  public float opacity() {
    return block.f32(at + MapLayout.LAYER_OPACITY);
  }

  /** Straight 0xAARRGGBB; white unless set. */
  public int tint() {
    return block.i32(at + MapLayout.LAYER_TINT);
  }

  public BlendMode blendMode() {
    return block.choice(at + MapLayout.LAYER_BLEND_MODE, MapLayout.BLEND_MODES);
  }

  public float offsetX() {
    return block.points(block.f32(at + MapLayout.LAYER_OFFSET_X));
  }

  public float offsetY() {
    return block.points(block.f32(at + MapLayout.LAYER_OFFSET_Y));
  }

  public float parallaxX() {
    return block.f32(at + MapLayout.LAYER_PARALLAX_X);
  }

  public float parallaxY() {
    return block.f32(at + MapLayout.LAYER_PARALLAX_Y);
  }

  public Value properties() {
    return new Value(block, at + MapLayout.LAYER_PROPERTIES);
  }

  /** The first column of a tile layer's bounds. In an infinite map it may be negative. */
  public int x() {
    return block.i32(at + MapLayout.LAYER_X);
  }

  /** The first row of a tile layer's bounds. */
  public int y() {
    return block.i32(at + MapLayout.LAYER_Y);
  }

  /** The columns in a tile layer's bounds. */
  public int width() {
    return block.index(at + MapLayout.LAYER_WIDTH, Integer.MAX_VALUE);
  }

  /** The rows in a tile layer's bounds. */
  public int height() {
    return block.index(at + MapLayout.LAYER_HEIGHT, Integer.MAX_VALUE);
  }

  /** A cell, as {@link Cells} reads it. Outside the bounds it is empty. */
  public int cell(int x, int y) {
    int chunk = chunk(x, y);
    return chunk < 0 ? Cells.EMPTY : ChunkLayout.cell(block, chunk, ChunkLayout.slot(x, y));
  }

  /** Reads {@code count} cells rightwards from a cell, much faster than one by one. */
  public void cells(int x, int y, int[] into, int count) {
    int done = 0;
    while (done < count) {
      int chunk = chunk(x + done, y);
      int slot = ChunkLayout.slot(x + done, y);
      int run = Math.min(count - done, ChunkLayout.SIDE - slot % ChunkLayout.SIDE);
      for (int i = 0; i < run; i++) {
        into[done++] = chunk < 0 ? Cells.EMPTY : ChunkLayout.cell(block, chunk, slot + i);
      }
    }
  }

  /** The squares that hold any tile. Walking them is the quick way over a large, sparse layer. */
  public int chunkCount() {
    return MapLayout.LAYER_CHUNKS.count(block, at);
  }

  /** The first column of a square. */
  public int chunkX(int chunk) {
    return ChunkLayout.x(block.i64(MapLayout.LAYER_CHUNKS.row(block, at, chunk) + ChunkLayout.KEY));
  }

  /** The first row of a square. */
  public int chunkY(int chunk) {
    return ChunkLayout.y(block.i64(MapLayout.LAYER_CHUNKS.row(block, at, chunk) + ChunkLayout.KEY));
  }

  /** Copies a square's cells, row by row, to an array from the index {@code start} on. */
  public void chunkCells(int chunk, int[] into, int start) {
    int row = MapLayout.LAYER_CHUNKS.row(block, at, chunk);
    for (int slot = 0; slot < ChunkLayout.AREA; slot++) {
      into[start + slot] = ChunkLayout.cell(block, row, slot);
    }
  }

  public int objectCount() {
    return MapLayout.LAYER_OBJECTS.count(block, at);
  }

  /** An object, in the order of the file. */
  public MapObject object(int index) {
    return new MapObject(block, MapLayout.LAYER_OBJECTS.row(block, at, index));
  }

  /** The first object with this name. A wrong name throws {@link LookupException}. */
  public MapObject object(String name) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < objectCount(); i++) {
      MapObject object = object(i);
      if (object.name().equals(name)) {
        return object;
      }
      names.add(object.name());
    }
    throw new LookupException(
        "there is no object \""
            + name
            + "\" in the layer \""
            + name()
            + "\" of "
            + block.name()
            + Names.suggest(name, names));
  }

  /** Whether objects are drawn in order of y, rather than in the order of the file. */
  public boolean drawsTopDown() {
    return block.flag(at + MapLayout.LAYER_TOP_DOWN);
  }

  /** An image layer's id in {@link Pack#regions()}, or -1 if it has no picture. */
  public int imageRegion() {
    int local = block.i32(at + MapLayout.LAYER_REGION);
    return local == -1 ? -1 : block.region(local);
  }

  public boolean repeatsX() {
    return block.flag(at + MapLayout.LAYER_REPEAT_X);
  }

  public boolean repeatsY() {
    return block.flag(at + MapLayout.LAYER_REPEAT_Y);
  }

  private int chunk(int x, int y) {
    int chunk = MapLayout.LAYER_CHUNKS.find(block, at, ChunkLayout.key(x, y));
    return chunk < 0 ? -1 : MapLayout.LAYER_CHUNKS.row(block, at, chunk);
  }
}
