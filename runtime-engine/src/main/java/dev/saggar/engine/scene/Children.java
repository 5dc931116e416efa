package dev.saggar.engine.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A node's children, by z and then in the order in which they were added. */
final class Children {
  private final List<Node> nodes = new ArrayList<>();
  private final List<Node> view = Collections.unmodifiableList(nodes);
  private long arrivals;
  private boolean sorted = true;

  void add(Node node) {
    node.arrival = arrivals++;
    nodes.add(node);
    sorted = false;
  }

  void remove(Node node) {
    for (int i = nodes.size() - 1; i >= 0; i--) {
      if (nodes.get(i).arrival == node.arrival) {
        nodes.remove(i);
        return;
      }
    }
  }

  void reorder() {
    sorted = false;
  }

  List<Node> inOrder() {
    if (!sorted) {
      sort();
      sorted = true;
    }
    return view;
  }

  /** Shell's sort, because games change z in every frame and the library's sort allocates. */
  private void sort() {
    int gap = nodes.size();
    do {
      gap = gap / 3 + 1;
      for (int i = gap; i < nodes.size(); i++) {
        for (int at = i; at >= gap && isBehind(nodes.get(at), nodes.get(at - gap)); at -= gap) {
          Collections.swap(nodes, at, at - gap);
        }
      }
    } while (gap > 1);
  }

  private static boolean isBehind(Node node, Node other) {
    return node.z() < other.z() || (node.z() == other.z() && node.arrival < other.arrival);
  }
}
