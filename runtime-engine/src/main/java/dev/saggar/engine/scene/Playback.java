package dev.saggar.engine.scene;

/** An action that a node was told to run. */
public final class Playback {
  private final Node node;
  private final Action.Run run;
  private boolean running = true;

  Playback(Node node, Action action) {
    this.node = node;
    run = action.bind(this);
    run.start();
  }

  /** The node that the action runs on. */
  public Node node() {
    return node;
  }

  /** False once the action has ended or been stopped. */
  public boolean isRunning() {
    return running;
  }

  /** Ends the action at once, leaving the node as it is. */
  public void stop() {
    running = false;
  }

  void advance(float seconds) {
    if (running && run.advance(seconds) >= 0) {
      running = false;
    }
  }
}
