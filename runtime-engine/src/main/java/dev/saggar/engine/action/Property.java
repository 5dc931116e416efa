package dev.saggar.engine.action;

import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.scene.Node;

/** What a tween changes, as some numbers. */
enum Property {
  POSITION,
  SCALE,
  ROTATION,
  OPACITY,
  /** Alpha, red, green and blue, from 0 to 1. */
  COLOR,
  /** 0 or 1. */
  VISIBILITY,
  NOTHING;

  float get(Node node, int part) {
    return switch (this) {
      case POSITION -> part == 0 ? node.x() : node.y();
      case SCALE -> part == 0 ? node.scaleX() : node.scaleY();
      case ROTATION -> node.rotation();
      case OPACITY -> node.opacity();
      case COLOR -> channel(node.color(), part);
      case VISIBILITY -> node.isVisible() ? 1 : 0;
      case NOTHING -> 0;
    };
  }

  void set(Node node, float[] parts) {
    switch (this) {
      case POSITION -> node.setPosition(parts[0], parts[1]);
      case SCALE -> node.setScale(parts[0], parts[1]);
      case ROTATION -> node.setRotation(parts[0]);
      case OPACITY -> node.setOpacity(parts[0]);
      case COLOR -> node.setColor(Colors.of(parts[1], parts[2], parts[3], parts[0]));
      case VISIBILITY -> node.setVisible(parts[0] > 0);
      case NOTHING -> {}
    }
  }

  static float channel(int argb, int part) {
    return ((argb >>> (24 - 8 * part)) & 0xff) / 255f;
  }
}
