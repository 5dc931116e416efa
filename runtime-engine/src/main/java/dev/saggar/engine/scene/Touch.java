package dev.saggar.engine.scene;

import org.jspecify.annotations.Nullable;

/** One finger, or the mouse, on one node. The object is used again once the touch has ended. */
public final class Touch {
  /** How far a touch has come. */
  public enum Phase {
    /** It has landed on the node. */
    DOWN,
    /** It has moved. */
    MOVE,
    /** It has lifted, perhaps outside the node. */
    UP,
    /**
     * It is over, and is no tap: the system or another node took it, or this node can no longer be
     * touched.
     */
    CANCEL
  }

  /** The node that holds it, or null while the object is spare. */
  @Nullable Node node;

  @Nullable TouchListener listener;
  Phase phase = Phase.DOWN;
  int finger;
  float x;
  float y;
  float sceneX;
  float sceneY;
  boolean inside;
  boolean passesOn;
  boolean takesOver;

  Touch() {}

  /** What has just happened. */
  public Phase phase() {
    return phase;
  }

  /** Which finger, or {@link dev.saggar.engine.input.InputEvent#MOUSE}. */
  public int finger() {
    return finger;
  }

  /** Where it is in the node's own coordinates. */
  public float x() {
    return x;
  }

  /** As {@link #x}, downwards. */
  public float y() {
    return y;
  }

  /** Where it is in the coordinates that the root is drawn in. */
  public float sceneX() {
    return sceneX;
  }

  /** As {@link #sceneX}, downwards. */
  public float sceneY() {
    return sceneY;
  }

  /** Whether it is on the node now. */
  public boolean isInside() {
    return inside;
  }

  /** In {@link Phase#DOWN}, lets nodes behind have the touch too. */
  public void passOn() {
    passesOn = true;
  }

  /** Cancels it for every other node that holds it, as a list does once it scrolls. */
  public void takeOver() {
    takesOver = true;
  }
}
