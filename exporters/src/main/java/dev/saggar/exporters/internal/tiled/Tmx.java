package dev.saggar.exporters.internal.tiled;

import dev.saggar.exporters.internal.text.Node;
import dev.saggar.exporters.internal.text.Xml;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells a tree of Tiled's JSON as Tiled's XML. */
final class Tmx {
  /** Single values that are no attribute of their node's element. */
  private static final Set<String> ELSEWHERE =
      Set.of("image", "imagewidth", "imageheight", "ellipse", "point", "text");

  private Tmx() {}

  static Xml of(Node tree) {
    Xml root = new Xml(tree.text("type"));
    // cocos2d complains of any other version.
    fill(root, tree, false).set("version", "1.0");
    return root;
  }

  /** A node's type is its element's tag, except on a tile or an object. */
  private static Xml fill(Xml element, Node node, boolean keepsType) {
    node.fields()
        .forEach(
            (key, value) -> {
              if ((value instanceof String || value instanceof Number || value instanceof Boolean)
                  && !ELSEWHERE.contains(key)
                  && (keepsType || !key.equals("type"))) {
                element.set(key, value);
              }
            });
    node.nodes("tileoffset").forEach(offset -> fill(element.add("tileoffset"), offset, false));
    // Tiled spells a property's booleans out.
    list(
        node,
        "properties",
        element,
        (property, all) ->
            fill(all.add("property"), property, true).set("value", property.text("value")));
    if (!node.text("image").isEmpty()) {
      element
          .add("image")
          .set("source", node.text("image"))
          .set("width", node.integer("imagewidth"))
          .set("height", node.integer("imageheight"));
    }
    node.nodes("tilesets").forEach(tileset -> fill(element.add("tileset"), tileset, false));
    node.nodes("tiles").forEach(tile -> fill(element.add("tile"), tile, true));
    node.nodes("objectgroup").forEach(group -> fill(element.add("objectgroup"), group, false));
    list(node, "animation", element, (frame, all) -> fill(all.add("frame"), frame, false));
    node.nodes("layers")
        .forEach(
            layer ->
                fill(element.add(layer.text("type").replace("tilelayer", "layer")), layer, false));
    node.nodes("objects")
        .forEach(object -> addShape(fill(element.add("object"), object, true), object));
    if (node.fields().get("data") instanceof int[] cells) {
      // The one encoding that every reader has, on the web too.
      ByteBuffer bytes = ByteBuffer.allocate(4 * cells.length).order(ByteOrder.LITTLE_ENDIAN);
      bytes.asIntBuffer().put(cells);
      element
          .add("data")
          .set("encoding", "base64")
          .text(Base64.getEncoder().encodeToString(bytes.array()));
    }
    return element;
  }

  private static void list(Node node, String key, Xml parent, BiConsumer<Node, Xml> item) {
    if (!node.nodes(key).isEmpty()) {
      Xml all = parent.add(key);
      node.nodes(key).forEach(one -> item.accept(one, all));
    }
  }

  private static void addShape(Xml element, Node object) {
    Stream.of("ellipse", "point").filter(object.fields()::containsKey).forEach(element::add);
    for (String shape : List.of("polygon", "polyline")) {
      if (!object.nodes(shape).isEmpty()) {
        element
            .add(shape)
            .set(
                "points",
                object.nodes(shape).stream()
                    .map(point -> point.text("x") + "," + point.text("y"))
                    .collect(Collectors.joining(" ")));
      }
    }
    object
        .nodes("text")
        .forEach(text -> fill(element.add("text"), text, false).text(text.text("text")));
  }
}
