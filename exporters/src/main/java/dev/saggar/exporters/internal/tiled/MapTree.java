package dev.saggar.exporters.internal.tiled;

import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.exporters.internal.text.Values;
import dev.saggar.pack.Cells;
import dev.saggar.pack.Layer;
import dev.saggar.pack.MapObject;
import dev.saggar.pack.TileMap;
import dev.saggar.pack.Tileset;
import dev.saggar.pipeline.content.Point;
import dev.saggar.pipeline.content.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A map under the keys of Tiled's JSON, with its tilesets inside it. */
final class MapTree {
  private final TileMap map;
  private final Dialect dialect;
  private final TilePictures pictures;
  private final Rect extent;
  private final Point shift;
  private final float across;
  private final float down;
  private final Node root = new Node();
  private int lastLayerId;
  private int highestValue;

  MapTree(TileMap map, Rect extent, Dialect dialect, TilePictures pictures) {
    this.map = map;
    this.extent = extent;
    this.dialect = dialect;
    this.pictures = pictures;
    shift = Extent.shift(map, extent);
    // A cell is a whole number of pixels, and objects must keep their places on the grid.
    across = Math.max(1, dialect.out().size(map.tileWidth())) / (float) map.tileWidth();
    down = Math.max(1, dialect.out().size(map.tileHeight())) / (float) map.tileHeight();
  }

  Node build() {
    describeGrid();
    dialect.withProperties(root, map.properties()).put("layers", new ArrayList<Node>());
    lastLayerId = IntStream.range(0, map.layerCount()).map(i -> map.layer(i).id()).max().orElse(0);
    Node[] nodes = new Node[map.layerCount()];
    for (int i = 0; i < nodes.length; i++) {
      Layer layer = map.layer(i);
      nodes[i] =
          addLayer(
              layer,
              layer.parent() < 0 || !dialect.has(Feature.GROUPS) ? root : nodes[layer.parent()]);
    }
    List<Node> tilesets = new ArrayList<>();
    if (highestValue > 0) {
      tilesets.add(new Node().put("firstgid", 1).put("name", "values"));
      pictures.blank(map.pack(), highestValue, dialect.path(), tilesets.get(0));
    }
    for (int i = 0; i < map.tilesetCount(); i++) {
      if (map.tileset(i).tileCount() > 0) {
        tilesets.add(
            TilesetTree.of(map.tileset(i), dialect, pictures).put("firstgid", map.firstGid(i)));
      }
    }
    return root.put("tilesets", tilesets);
  }

  private void describeGrid() {
    root.put("type", "map")
        .put("version", "1.10")
        .put("class", map.type(), "")
        .put(
            "orientation",
            dialect.loses(Feature.OBLIQUE, map.orientation() == TileMap.Orientation.OBLIQUE, "")
                ? "orthogonal"
                : Dialect.word(map.orientation()))
        .put("renderorder", Dialect.word(map.renderOrder()))
        .put("width", extent.width())
        .put("height", extent.height())
        .put("tilewidth", Math.round(map.tileWidth() * across))
        .put("tileheight", Math.round(map.tileHeight() * down))
        .put("infinite", false)
        .put(
            "backgroundcolor",
            map.backgroundColor() == 0 ? null : Values.color(map.backgroundColor()));
    if (Extent.isStaggered(map)) {
      root.put("hexsidelength", dialect.out().size(map.hexSideLength()))
          .put("staggeraxis", map.staggersColumns() ? "x" : "y")
          .put("staggerindex", map.staggersEven() ? "even" : "odd");
    }
    dialect.loses(
        Feature.RENDER_ORDERS,
        map.renderOrder() != TileMap.RenderOrder.RIGHT_DOWN
            && map.orientation() == TileMap.Orientation.ORTHOGONAL,
        "");
    dialect.loses(
        Feature.PARALLAX_ORIGINS, map.parallaxOriginX() != 0 || map.parallaxOriginY() != 0, "");
    if (extent.x() != 0 || extent.y() != 0) {
      dialect
          .out()
          .losses()
          .add(
              dialect.entry(),
              "",
              "has no cells left of or above the first, so the map moves "
                  + -extent.x()
                  + " cells right and "
                  + -extent.y()
                  + " down",
              "move its content in the editor, so that it has the same places in both");
    }
  }

  private Node addLayer(Layer layer, Node parent) {
    Node node = describe(layer);
    switch (layer.kind()) {
      case TILES -> addTiles(layer, node, parent);
      case OBJECTS ->
          parent.add(
              "layers",
              node.put("type", "objectgroup")
                  .put("draworder", layer.drawsTopDown() ? "topdown" : "index")
                  .put(
                      "objects",
                      IntStream.range(0, layer.objectCount())
                          .mapToObj(i -> object(layer.object(i)))
                          .toList()));
      case IMAGE -> addImage(layer, node, parent);
      case GROUP -> {
        dialect.loses(Feature.GROUPS, layer.properties().size() > 0, layer.name());
        if (dialect.has(Feature.GROUPS)) {
          parent.add("layers", node.put("type", "group").put("layers", new ArrayList<Node>()));
        }
      }
    }
    return node;
  }

  private Node describe(Layer layer) {
    String name = layer.name();
    boolean visible = layer.isVisible();
    float opacity = layer.opacity();
    for (int up = layer.parent();
        up >= 0 && !dialect.has(Feature.GROUPS);
        up = map.layer(up).parent()) {
      visible &= map.layer(up).isVisible();
      opacity *= map.layer(up).opacity();
    }
    dialect.loses(Feature.OFFSETS, layer.offsetX() != 0 || layer.offsetY() != 0, name);
    dialect.loses(Feature.FADES, opacity != 1, name);
    dialect.loses(Feature.TINTS, layer.tint() != -1, name);
    dialect.loses(Feature.PARALLAX, layer.parallaxX() != 1 || layer.parallaxY() != 1, name);
    dialect.loses(Feature.BLEND_MODES, layer.blendMode() != Layer.BlendMode.NORMAL, name);
    Node node =
        new Node()
            .put("id", layer.id())
            .put("name", name)
            .put("class", layer.type(), "")
            .put("x", 0)
            .put("y", 0)
            .put("visible", visible)
            .put("opacity", opacity)
            .put("tintcolor", layer.tint() == -1 ? null : Values.color(layer.tint()))
            .put("offsetx", layer.offsetX() * across, 0f)
            .put("offsety", layer.offsetY() * down, 0f)
            .put("parallaxx", layer.parallaxX(), 1f)
            .put("parallaxy", layer.parallaxY(), 1f)
            .put("mode", Dialect.word(layer.blendMode()), "normal");
    return dialect.withProperties(node, layer.properties());
  }

  private void addTiles(Layer layer, Node node, Node parent) {
    boolean holdsValues = Extent.holdsValues(map, layer);
    Rect area = holdsValues ? new Rect(0, 0, layer.width(), layer.height()) : extent;
    int[] cells = Extent.cells(layer, area);
    node.put("type", "tilelayer").put("width", area.width()).put("height", area.height());
    if (holdsValues) {
      highestValue = IntStream.of(cells).reduce(highestValue, Math::max);
      parent.add("layers", node.put("data", cells));
      return;
    }
    int turns = Cells.FLIP_DIAGONAL | Cells.TURN_120;
    if (dialect.loses(
        Feature.HEX_TURNS,
        map.orientation() == TileMap.Orientation.HEXAGONAL
            && IntStream.of(cells).anyMatch(cell -> (cell & turns) != 0),
        layer.name())) {
      Arrays.setAll(cells, i -> cells[i] & ~turns);
    }
    int[] tilesets =
        dialect.has(Feature.MIXED_LAYERS)
            ? new int[0]
            : IntStream.of(cells)
                .map(map::tilesetOf)
                .filter(index -> index >= 0)
                .distinct()
                .sorted()
                .toArray();
    if (!dialect.loses(Feature.MIXED_LAYERS, tilesets.length > 1, layer.name())) {
      parent.add("layers", node.put("data", cells));
      return;
    }
    for (int i = 0; i < tilesets.length; i++) {
      int tileset = tilesets[i];
      Node part = parent.add("layers", new Node());
      part.fields().putAll(node.fields());
      part.put(
          "data",
          IntStream.of(cells)
              .map(cell -> map.tilesetOf(cell) == tileset ? cell : Cells.EMPTY)
              .toArray());
      if (i > 0) {
        part.put("id", ++lastLayerId).put("name", layer.name() + " " + (i + 1));
      }
    }
  }

  private void addImage(Layer layer, Node node, Node parent) {
    if (dialect.loses(Feature.IMAGE_LAYERS, true, layer.name())) {
      return;
    }
    dialect.loses(Feature.REPEATS, layer.repeatsX() || layer.repeatsY(), layer.name());
    for (int up = layer.parent(); up >= 0; up = map.layer(up).parent()) {
      dialect.loses(
          Feature.MOVED_IMAGES,
          map.layer(up).offsetX() != 0 || map.layer(up).offsetY() != 0,
          layer.name());
    }
    Point moved = shift;
    if (map.orientation() == TileMap.Orientation.ISOMETRIC) {
      // A picture hangs from the canvas's left, which the number of rows decides.
      moved =
          new Point(
              (extent.height() - map.height() + extent.y() - extent.x()) * map.tileWidth() / 2f,
              -(extent.x() + extent.y()) * map.tileHeight() / 2f);
    }
    node.put("type", "imagelayer")
        .put("offsetx", (layer.offsetX() + moved.x()) * across)
        .put("offsety", (layer.offsetY() + moved.y()) * down)
        .put("repeatx", layer.repeatsX(), false)
        .put("repeaty", layer.repeatsY(), false);
    if (layer.imageRegion() >= 0) {
      Rect bounds = dialect.out().bounds(map.pack(), layer.imageRegion());
      node.put(
              "image",
              FilePaths.relative(
                  dialect.path(),
                  pictures.single(layer.name(), "", map.pack(), layer.imageRegion())))
          .put("imagewidth", bounds.width())
          .put("imageheight", bounds.height());
    }
    parent.add("layers", node);
  }

  private Node object(MapObject object) {
    Point corner = Point.ZERO;
    int tileset = map.tilesetOf(object.cell());
    if (tileset >= 0) {
      Tileset.Alignment alignment = map.tileset(tileset).objectAlignment();
      if (map.orientation() == TileMap.Orientation.ISOMETRIC) {
        dialect.loses(
            Feature.ALIGNMENTS,
            alignment != Tileset.Alignment.UNSPECIFIED && alignment != Tileset.Alignment.BOTTOM,
            map.tileset(tileset).name());
      } else {
        corner = ObjectTree.toBottomLeft(object, alignment);
      }
    }
    return ObjectTree.of(object, across, down, dialect)
        .put("x", (object.x() + corner.x() + shift.x()) * across)
        .put("y", (object.y() + corner.y() + shift.y()) * down);
  }
}
