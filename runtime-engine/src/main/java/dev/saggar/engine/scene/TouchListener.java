package dev.saggar.engine.scene;

/** Hears of the fingers, and the left mouse button, that land on a node. */
public interface TouchListener {
  /**
   * For {@link Touch.Phase#DOWN}, returns whether to hold the touch. The node then gets the rest of
   * it, wherever it goes, and nodes behind get none of it. For the other phases the answer does not
   * count.
   */
  boolean onTouch(Touch touch);

  /**
   * The mouse's wheel turned over the node, to the right and away. Returns whether that is dealt
   * with.
   */
  default boolean onWheel(float notchesX, float notchesY) {
    return false;
  }

  /**
   * Whether the node is a window on its descendants, as a list is. They are then touched only
   * within it, and it may hold their touches too.
   */
  default boolean isContainer() {
    return false;
  }
}
