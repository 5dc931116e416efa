package dev.saggar.exporters.internal.tiled;

import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Tileset;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.export.Canvas;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes the pictures of tilesets and image layers, once for all the maps that have them. */
final class TilePictures {
  private static final String FOLDER = "tilesets/";
  private static final int EXTRUSION = 2;

  /** A tileset keeps its columns, unless that makes a side longer than every GPU takes. */
  private static final int LONGEST_SIDE = 4096;

  private final Output out;
  private final Map<List<Object>, String> paths = new HashMap<>();

  TilePictures(Output out) {
    this.out = out;
  }

  /**
   * The path of a region's picture. Those of one {@code use} are shared where they look the same.
   */
  String single(String name, Object use, Pack pack, int region) {
    return paths.computeIfAbsent(
        List.of(use, look(pack, region)), key -> out.picture(stem(name), pack, region));
  }

  /**
   * Draws the tiles in a grid by their ids, with their edges repeated, and describes it in a
   * tileset's node.
   */
  void grid(Tileset tileset, int width, int height, String from, Node node) {
    Pack pack = tileset.pack();
    int count = tileset.tileId(tileset.tileCount() - 1) + 1;
    int stepX = width + 2 * EXTRUSION;
    int stepY = height + 2 * EXTRUSION;
    int own = tileset.columns();
    int columns =
        own > 0 && Math.max((long) own * stepX, (count + own - 1L) / own * stepY) <= LONGEST_SIDE
            ? own
            : (int) Math.min(count, Math.ceil(Math.sqrt((double) count * stepY / stepX)));
    int rows = (count + columns - 1) / columns;
    int[] ids = IntStream.range(0, tileset.tileCount()).map(tileset::tileId).toArray();
    List<Object> looks =
        IntStream.of(ids)
            .mapToObj(id -> (Object) List.of(id, look(pack, tileset.region(id))))
            .toList();
    String path =
        paths.computeIfAbsent(
            List.of(tileset.name(), width, height, columns, looks),
            key -> {
              String fresh = out.path(stem(tileset.name()), ".png");
              Canvas canvas =
                  out.context()
                      .picture(fresh, pack, columns * stepX, rows * stepY, out.premultiplies());
              for (int id : ids) {
                Rect tile = out.bounds(pack, tileset.region(id));
                int tall = Math.min(height, tile.height());
                Rect cell =
                    new Rect(
                        id % columns * stepX + EXTRUSION,
                        id / columns * stepY + EXTRUSION,
                        width,
                        height);
                out.draw(
                    canvas,
                    pack,
                    tileset.region(id),
                    new Rect(cell.x(), cell.y() + height - tall, width, tall));
                canvas.extrude(cell, EXTRUSION);
              }
              return fresh;
            });
    node.put("margin", EXTRUSION)
        .put("spacing", 2 * EXTRUSION)
        .put("columns", columns)
        .put("tilecount", count)
        .put("image", FilePaths.relative(from, path))
        .put("imagewidth", columns * stepX)
        .put("imageheight", rows * stepY);
  }

  /**
   * Describes a tileset of clear tiles, and no more of them than {@code count}, which is at most
   * 9,999.
   */
  void blank(Pack pack, int count, String from, Node node) {
    String path =
        paths.computeIfAbsent(
            List.of(count),
            key -> {
              String fresh = out.path(stem("values"), ".png");
              out.context().picture(fresh, pack, count, 1, out.premultiplies());
              return fresh;
            });
    node.put("tilewidth", 1)
        .put("tileheight", 1)
        .put("margin", 0)
        .put("spacing", 0)
        .put("columns", count)
        .put("tilecount", count)
        .put("image", FilePaths.relative(from, path))
        .put("imagewidth", count)
        .put("imageheight", 1);
  }

  private List<Object> look(Pack pack, int region) {
    return List.of(
        out.context().fingerprint(pack, region),
        pack.regions().left(region),
        pack.regions().top(region),
        out.bounds(pack, region));
  }

  private static String stem(String name) {
    return FOLDER + FilePaths.safe(name.isBlank() ? "tiles" : name.replace('/', '-'));
  }
}
