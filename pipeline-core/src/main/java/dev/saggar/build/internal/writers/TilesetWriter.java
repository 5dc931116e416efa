package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.TilesetLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.BlockOutput;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.content.TilesetContent;

/** Writes a tileset. */
public final class TilesetWriter extends BuiltInWriter<TilesetContent> {
  public TilesetWriter() {
    super(TilesetContent.class, AssetType.TILESET);
  }

  @Override
  public void write(TilesetContent content, AssetOutput out) {
    put(content, out.add(TilesetLayout.TILESET), out);
  }

  /** Fills in the tileset record at {@code at}. */
  static void put(TilesetContent tileset, int at, AssetOutput out) {
    out.putString(at + TilesetLayout.NAME, tileset.name());
    out.putString(at + TilesetLayout.TYPE, tileset.type());
    out.putInt(at + TilesetLayout.TILE_WIDTH, tileset.tileWidth());
    out.putInt(at + TilesetLayout.TILE_HEIGHT, tileset.tileHeight());
    out.putInt(at + TilesetLayout.COLUMNS, tileset.columns());
    out.putInt(at + TilesetLayout.OFFSET_X, tileset.offsetX());
    out.putInt(at + TilesetLayout.OFFSET_Y, tileset.offsetY());
    out.putChoice(at + TilesetLayout.ALIGNMENT, tileset.objectAlignment());
    out.putChoice(at + TilesetLayout.SCALING, tileset.scaling());

    int count = tileset.tiles().size();
    int lastRegion = -1;
    for (Region region : tileset.tiles().values()) {
      lastRegion = out.addRegion(region);
    }
    out.putInt(at + TilesetLayout.TILE_COUNT, count);
    out.putInt(at + TilesetLayout.FIRST_REGION, count == 0 ? -1 : lastRegion - count + 1);
    if (tileset.tiles().keySet().stream().anyMatch(id -> id < 0 || id >= count)) {
      out.addRows(
          TilesetLayout.IDS,
          at,
          tileset.tiles().keySet(),
          (id, row) -> out.putInt(row + TilesetLayout.ID_VALUE, id));
    }
    out.addRows(
        TilesetLayout.DETAILS,
        at,
        tileset.details().entrySet(),
        (tile, row) -> putDetail(tile.getKey(), tile.getValue(), row, out));
    DataWriter.put(tileset.properties(), at + TilesetLayout.PROPERTIES, out);
    DataWriter.put(tileset.wangSets(), at + TilesetLayout.WANG_SETS, out);
  }

  private static void putDetail(int id, TilesetContent.Detail detail, int at, BlockOutput out) {
    out.putInt(at + TilesetLayout.DETAIL_ID, id);
    out.putString(at + TilesetLayout.DETAIL_TYPE, detail.type());
    out.putFloat(at + TilesetLayout.DETAIL_PROBABILITY, detail.probability());
    out.addRows(
        TilesetLayout.DETAIL_FRAMES,
        at,
        detail.animation(),
        (frame, row) -> {
          out.putInt(row + TilesetLayout.FRAME_TILE, frame.tile());
          out.putInt(row + TilesetLayout.FRAME_MILLIS, frame.millis());
        });
    ObjectWriter.putAll(TilesetLayout.DETAIL_SHAPES, at, detail.shapes(), out);
    DataWriter.put(detail.properties(), at + TilesetLayout.DETAIL_PROPERTIES, out);
  }
}
