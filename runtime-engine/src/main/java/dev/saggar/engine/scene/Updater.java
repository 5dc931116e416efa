package dev.saggar.engine.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * Updates a tree. It lists the nodes and actions before any of the game's code runs, so that code
 * may change the tree freely, and still nothing is updated twice or passed over.
 */
final class Updater {
  private final Node root;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Playback> playbacks = new ArrayList<>();

  Updater(Node root) {
    this.root = root;
  }

  void update(float seconds) {
    if (!nodes.isEmpty()) {
      throw new IllegalStateException("a node cannot be updated during its own update");
    }
    try {
      collect(root);
      for (int i = 0; i < playbacks.size(); i++) {
        if (playbacks.get(i).node().runsWithin(root)) {
          playbacks.get(i).advance(seconds);
        }
      }
      // Actions go first, so that particles are born where their node is drawn.
      for (int i = 0; i < nodes.size(); i++) {
        if (nodes.get(i).runsWithin(root)) {
          nodes.get(i).onUpdate(seconds);
        }
      }
    } finally {
      nodes.clear();
      playbacks.clear();
    }
  }

  private void collect(Node node) {
    if (!node.runsWithin(node)) {
      return;
    }
    nodes.add(node);
    for (int i = 0; i < node.playbacks.size(); ) {
      if (node.playbacks.get(i).isRunning()) {
        playbacks.add(node.playbacks.get(i++));
      } else {
        node.playbacks.remove(i);
      }
    }
    List<Node> children = node.children();
    for (int i = 0; i < children.size(); i++) {
      collect(children.get(i));
    }
  }
}
