package dev.saggar.engine.action;

import dev.saggar.engine.scene.Node;

/** What a tween changes, as two numbers. Those that are one number ignore the second. */
enum Property {
  POSITION,
  SCALE,
  ROTATION,
  OPACITY,
  NOTHING;

  float first(Node node) {
    return switch (this) {
      case POSITION -> node.x();
      case SCALE -> node.scaleX();
      case ROTATION -> node.rotation();
      case OPACITY -> node.opacity();
      case NOTHING -> 0;
    };
  }

  float second(Node node) {
    return this == POSITION ? node.y() : node.scaleY();
  }

  void set(Node node, float first, float second) {
    switch (this) {
      case POSITION -> node.setPosition(first, second);
      case SCALE -> node.setScale(first, second);
      case ROTATION -> node.setRotation(first);
      case OPACITY -> node.setOpacity(first);
      case NOTHING -> {}
    }
  }
}
