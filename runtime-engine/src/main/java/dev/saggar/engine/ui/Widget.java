package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.scene.Node;
import dev.saggar.pack.Sprite;
import java.util.List;

/**
 * A node that sizes itself and places its children, in each {@link Controls#update}. {@link
 * #setSize} fixes its size instead.
 */
public abstract class Widget extends Node {
  final Bounds scratch = new Bounds();

  Widget() {}

  static void arrangeTree(Node node) {
    if (node instanceof Widget widget) {
      widget.fit();
    }
    List<Node> children = node.children();
    for (int i = 0; i < children.size(); i++) {
      arrangeTree(children.get(i));
    }
    if (node instanceof Widget widget) {
      widget.arrange();
    }
  }

  /** Called before its descendants have their sizes. */
  void fit() {}

  /** Called once they have. */
  void arrange() {}

  /**
   * Puts a child at fractions of the room that it leaves in a rectangle, on a whole point, which
   * keeps text sharp.
   */
  final void align(
      Node child, float left, float top, float width, float height, float across, float down) {
    child.setPosition(0, 0);
    child.boundsInParent(scratch);
    child.setPosition(
        (float) Math.floor(left + (width - scratch.width()) * across + 0.49f) - scratch.left(),
        (float) Math.floor(top + (height - scratch.height()) * down + 0.49f) - scratch.top());
  }

  /**
   * Takes the size of a child within a nine-patch's padding, and no less than the picture's and
   * some width; and centres the child there.
   */
  final void wrap(Node child, TextureRegion face, float leastWidth) {
    float padX = face.padding(Sprite.Edge.LEFT) + face.padding(Sprite.Edge.RIGHT);
    float padY = face.padding(Sprite.Edge.TOP) + face.padding(Sprite.Edge.BOTTOM);
    child.boundsInParent(scratch);
    setNaturalSize(
        Math.max(Math.max(leastWidth, face.width()), scratch.width() + padX),
        Math.max(face.height(), scratch.height() + padY));
    align(
        child,
        face.padding(Sprite.Edge.LEFT),
        face.padding(Sprite.Edge.TOP),
        width() - padX,
        height() - padY,
        0.5f,
        0.5f);
  }
}
