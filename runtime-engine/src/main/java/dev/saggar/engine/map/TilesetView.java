package dev.saggar.engine.map;

import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.Regions;
import dev.saggar.pack.TileMap;
import dev.saggar.pack.Tileset;
import org.jspecify.annotations.Nullable;

/** How one of a map's tilesets is drawn, and those of its tiles that have been needed. */
final class TilesetView {
  final int firstGid;
  final float offsetX;
  final float offsetY;
  final boolean takesCellSize;
  final boolean keepsShape;

  /** The point that an object is placed by, as fractions of its size. */
  final float alignX;

  final float alignY;

  /** The longest side that a tile has in a tile layer. */
  final float sideInLayer;

  private final PackTextures textures;
  private final Tileset tileset;
  private final float shortestSide;
  private @Nullable TilePicture[] pictures = new TilePicture[0];

  TilesetView(PackTextures textures, TileMap map, int index) {
    this.textures = textures;
    tileset = map.tileset(index);
    firstGid = map.firstGid(index);
    offsetX = tileset.offsetX();
    offsetY = tileset.offsetY();
    Tileset.Scaling scaling = tileset.scaling();
    takesCellSize = scaling == Tileset.Scaling.GRID || scaling == Tileset.Scaling.GRID_FIT;
    keepsShape = scaling == Tileset.Scaling.TILE_FIT || scaling == Tileset.Scaling.GRID_FIT;
    Tileset.Alignment alignment = tileset.objectAlignment();
    if (alignment == Tileset.Alignment.UNSPECIFIED) {
      boolean isometric = map.orientation() == TileMap.Orientation.ISOMETRIC;
      alignment = isometric ? Tileset.Alignment.BOTTOM : Tileset.Alignment.BOTTOM_LEFT;
    }
    // The nine alignments are declared in reading order.
    int place = alignment.compareTo(Tileset.Alignment.TOP_LEFT);
    int row = place / 3;
    alignX = (place % 3) / 2f;
    alignY = row / 2f;
    sideInLayer =
        takesCellSize
            ? (float) Math.max(map.tileWidth(), map.tileHeight())
            : Math.max(tileset.tileWidth(), tileset.tileHeight());
    shortestSide = offsetX == 0 && offsetY == 0 ? 1 : shortestSide(tileset);
  }

  /** The most that the offset can move a tile drawn with this longest side, since it scales too. */
  double offsetReach(double side) {
    return Math.hypot(offsetX, offsetY) * side / shortestSide;
  }

  /** Null if no tile has this id. */
  @Nullable TilePicture picture(int tile) {
    int index = tileset.indexOf(tile);
    if (index < 0) {
      return null;
    }
    if (pictures.length == 0) {
      pictures = new TilePicture[tileset.tileCount()];
    }
    if (pictures[index] == null) {
      TextureRegion still = textures.region(tileset.pack(), tileset.region(tile));
      pictures[index] = new TilePicture(this, still, tileset.describe(tile));
    }
    return pictures[index];
  }

  @Nullable TextureRegion region(int tile) {
    int region = tileset.region(tile);
    return region < 0 ? null : textures.region(tileset.pack(), region);
  }

  private static float shortestSide(Tileset tileset) {
    float side = Math.min(tileset.tileWidth(), tileset.tileHeight());
    Regions regions = tileset.pack().regions();
    for (int i = 0; tileset.columns() == 0 && i < tileset.tileCount(); i++) {
      int region = tileset.region(tileset.tileId(i));
      if (region >= 0) {
        side = Math.min(side, Math.min(regions.fullWidth(region), regions.fullHeight(region)));
      }
    }
    return Math.max(1, side);
  }
}
