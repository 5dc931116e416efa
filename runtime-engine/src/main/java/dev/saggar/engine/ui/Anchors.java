package dev.saggar.engine.ui;

import dev.saggar.engine.scene.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps children at its edges, corners or middle. It covers its parent until it is given a size.
 */
public class Anchors extends Widget {
  private final List<Pin> pins = new ArrayList<>();

  private static final class Pin {
    final Node node;
    final float across;
    final float down;
    final float margin;

    Pin(Node node, float across, float down, float margin) {
      this.node = node;
      this.across = across;
      this.down = down;
      this.margin = margin;
    }
  }

  /** One with no children. */
  public Anchors() {}

  /**
   * Adds a child that keeps its place as sizes change, and returns it.
   *
   * @param across 0 for the left edge, 0.5 for the middle and 1 for the right edge
   * @param down the same, from the top
   * @param margin the points to keep from the edges
   */
  public final <T extends Node> T add(T child, float across, float down, float margin) {
    pins.add(new Pin(add(child), across, down, margin));
    return child;
  }

  @Override
  final void fit() {
    Node parent = parent();
    if (parent != null) {
      setNaturalSize(parent.width(), parent.height());
    }
  }

  @Override
  final void arrange() {
    for (int i = 0; i < pins.size(); ) {
      Pin pin = pins.get(i);
      if (equals(pin.node.parent())) {
        align(
            pin.node,
            pin.margin,
            pin.margin,
            width() - 2 * pin.margin,
            height() - 2 * pin.margin,
            pin.across,
            pin.down);
        i++;
      } else {
        pins.remove(i);
      }
    }
  }
}
