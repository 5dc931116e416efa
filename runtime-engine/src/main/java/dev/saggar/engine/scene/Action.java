package dev.saggar.engine.scene;

/**
 * Something for a node to do over time. It holds no progress, so one action can run on many nodes
 * at once. The class {@code Actions} makes the usual ones.
 */
public interface Action {
  /** What {@link Run#advance} returns until the action ends. */
  float UNFINISHED = -1;

  /** An action's progress on one node. */
  interface Run {
    /** Starts from how the node is now. A repeat calls it again for each pass. */
    void start();

    /** Lets time pass. Returns the seconds that were left at the end, or {@link #UNFINISHED}. */
    float advance(float seconds);
  }

  /** Makes what is needed to run on a playback's node, without changing the node. */
  Run bind(Playback playback);

  /**
   * The action that undoes this one, by the same way backwards.
   *
   * @throws UnsupportedOperationException if there is none, as by default
   */
  default Action reversed() {
    throw new UnsupportedOperationException("this action has no reverse");
  }
}
