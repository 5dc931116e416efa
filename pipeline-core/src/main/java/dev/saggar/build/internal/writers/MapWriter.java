package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Layer;
import dev.saggar.pack.internal.MapLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.content.LayerContent;
import dev.saggar.pipeline.content.MapContent;
import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.List;

/** Writes a tile map. */
public final class MapWriter extends BuiltInWriter<MapContent> {
  /** A layer in the flattened list, with the index of its group. */
  private record Flat(LayerContent layer, int parent) {}

  public MapWriter() {
    super(MapContent.class, AssetType.MAP);
  }

  @Override
  public void write(MapContent map, AssetOutput out) {
    int root = out.add(MapLayout.ROOT);
    MapContent.Grid grid = map.grid();
    out.putString(root + MapLayout.TYPE, map.type());
    out.putChoice(root + MapLayout.ORIENTATION, grid.orientation());
    out.putChoice(root + MapLayout.RENDER_ORDER, grid.renderOrder());
    out.putInt(root + MapLayout.WIDTH, map.width());
    out.putInt(root + MapLayout.HEIGHT, map.height());
    out.putInt(root + MapLayout.TILE_WIDTH, grid.tileWidth());
    out.putInt(root + MapLayout.TILE_HEIGHT, grid.tileHeight());
    out.putFlag(root + MapLayout.INFINITE, map.infinite());
    out.putInt(root + MapLayout.HEX_SIDE, grid.hexSideLength());
    out.putFlag(root + MapLayout.STAGGER_X, grid.staggersColumns());
    out.putFlag(root + MapLayout.STAGGER_EVEN, grid.staggersEven());
    out.putFloat(root + MapLayout.SKEW_X, grid.skew().x());
    out.putFloat(root + MapLayout.SKEW_Y, grid.skew().y());
    out.putFloat(root + MapLayout.PARALLAX_ORIGIN_X, map.parallaxOrigin().x());
    out.putFloat(root + MapLayout.PARALLAX_ORIGIN_Y, map.parallaxOrigin().y());
    out.putInt(root + MapLayout.BACKGROUND, map.backgroundColor());
    out.addRows(
        MapLayout.TILESETS,
        root,
        map.tilesets().entrySet(),
        (tileset, at) -> {
          out.putInt(at + MapLayout.FIRST_GID, tileset.getKey());
          TilesetWriter.put(tileset.getValue(), at + MapLayout.TILESET_BODY, out);
        });
    List<Flat> layers = new ArrayList<>();
    flatten(map.layers(), -1, layers);
    out.addRows(
        MapLayout.LAYERS,
        root,
        layers,
        (flat, at) -> {
          putLayer(flat, at, out);
          out.putChoice(
              at + MapLayout.LAYER_KIND, putBody(flat.layer().body(), map.infinite(), at, out));
        });
    DataWriter.put(map.properties(), root + MapLayout.PROPERTIES, out);
  }

  private static void flatten(List<LayerContent> layers, int parent, List<Flat> into) {
    for (LayerContent layer : layers) {
      into.add(new Flat(layer, parent));
      if (layer.body() instanceof LayerContent.Group group) {
        flatten(group.layers(), into.size() - 1, into);
      }
    }
  }

  private static void putLayer(Flat flat, int at, AssetOutput out) {
    LayerContent layer = flat.layer();
    LayerContent.Look look = layer.look();
    out.putString(at + MapLayout.LAYER_NAME, layer.name());
    out.putString(at + MapLayout.LAYER_TYPE, layer.type());
    out.putInt(at + MapLayout.LAYER_ID, layer.id());
    out.putInt(at + MapLayout.LAYER_PARENT, flat.parent());
    out.putFlag(at + MapLayout.LAYER_VISIBLE, look.visible());
    out.putFloat(at + MapLayout.LAYER_OPACITY, look.opacity());
    out.putInt(at + MapLayout.LAYER_TINT, look.tint());
    out.putChoice(at + MapLayout.LAYER_BLEND_MODE, look.blendMode());
    out.putFloat(at + MapLayout.LAYER_OFFSET_X, look.offset().x());
    out.putFloat(at + MapLayout.LAYER_OFFSET_Y, look.offset().y());
    out.putFloat(at + MapLayout.LAYER_PARALLAX_X, look.parallax().x());
    out.putFloat(at + MapLayout.LAYER_PARALLAX_Y, look.parallax().y());
    out.putInt(at + MapLayout.LAYER_REGION, -1);
    DataWriter.put(layer.properties(), at + MapLayout.LAYER_PROPERTIES, out);
  }

  private static Layer.Kind putBody(
      LayerContent.Body body, boolean infinite, int at, AssetOutput out) {
    if (body instanceof LayerContent.Tiles tiles) {
      ChunkWriter.put(tiles.patches(), infinite, at, out);
      return Layer.Kind.TILES;
    } else if (body instanceof LayerContent.ObjectGroup group) {
      out.putFlag(at + MapLayout.LAYER_TOP_DOWN, group.drawsTopDown());
      ObjectWriter.putAll(MapLayout.LAYER_OBJECTS, at, group.objects(), out);
      return Layer.Kind.OBJECTS;
    } else if (body instanceof LayerContent.Image image) {
      Region region = image.region();
      out.putInt(at + MapLayout.LAYER_REGION, region == null ? -1 : out.addRegion(region));
      out.putFlag(at + MapLayout.LAYER_REPEAT_X, image.repeatsX());
      out.putFlag(at + MapLayout.LAYER_REPEAT_Y, image.repeatsY());
      return Layer.Kind.IMAGE;
    }
    return Layer.Kind.GROUP;
  }
}
