package dev.saggar.exporters.internal.tiled;

import dev.saggar.exporters.internal.text.Node;
import dev.saggar.exporters.internal.text.Values;
import dev.saggar.pack.MapObject;
import dev.saggar.pack.Tileset;
import dev.saggar.pipeline.content.Point;
import java.util.stream.IntStream;

/** An object under the keys of Tiled's JSON. */
final class ObjectTree {
  private ObjectTree() {}

  /** {@code across} and {@code down} are the pixels to a point. */
  static Node of(MapObject object, float across, float down, Dialect dialect) {
    Node node =
        new Node()
            .put("id", object.id())
            .put("name", object.name())
            .put("type", object.type())
            .put("x", object.x() * across)
            .put("y", object.y() * down)
            .put("width", object.width() * across)
            .put("height", object.height() * down)
            .put("rotation", object.rotation())
            .put("opacity", object.opacity(), 1f)
            .put("visible", object.isVisible());
    String shape = Dialect.word(object.shape());
    switch (object.shape()) {
      case ELLIPSE, POINT -> node.put(shape, true);
      case POLYGON, POLYLINE ->
          node.put(
              shape,
              IntStream.range(0, object.pointCount())
                  .mapToObj(
                      i ->
                          new Node()
                              .put("x", object.pointX(i) * across)
                              .put("y", object.pointY(i) * down))
                  .toList());
      case TEXT -> {
        Node text = new Node();
        Values.members(object.text())
            .forEach(member -> text.put(member.key(), Values.unwrap(member)));
        node.put(
            shape,
            text.put(
                "pixelsize",
                Math.round(text.integer("pixelsize") * down / dialect.entry().scale())));
      }
      case TILE -> node.put("gid", Integer.toUnsignedLong(object.cell()), 0L);
      default ->
          dialect.loses(
              Feature.CAPSULES, object.shape() == MapObject.Shape.CAPSULE, "object " + object.id());
    }
    return dialect.withProperties(node, object.properties());
  }

  /**
   * How far a tile object's bottom left, by which every engine places it, lies from its position,
   * in points.
   */
  static Point toBottomLeft(MapObject object, Tileset.Alignment alignment) {
    if (alignment == Tileset.Alignment.UNSPECIFIED) {
      return Point.ZERO;
    }
    // The others run row by row.
    int place = alignment.ordinal() - 1;
    int row = place / 3;
    double x = -object.width() * (place % 3) / 2.0;
    double y = object.height() * (1 - row / 2.0);
    double angle = Math.toRadians(object.rotation());
    return new Point(
        (float) (x * StrictMath.cos(angle) - y * StrictMath.sin(angle)),
        (float) (x * StrictMath.sin(angle) + y * StrictMath.cos(angle)));
  }
}
