package dev.saggar.engine.map;

import java.util.Arrays;

/**
 * Finds the boxes that overlap an area. They are the leaves of a binary tree in which each node is
 * the box around its two children, and near boxes are near leaves.
 */
final class BoxTree {
  private static final int CURVE_BITS = 15;

  /** Left, top, right and bottom of each node. The root is 1, and n has 2n and 2n + 1. */
  private final float[] nodes;

  /** Each leaf's index among the boxes, in its low half. */
  private final LongList leaves = new LongList();

  private final int firstLeaf;

  /** Takes the left, top, right and bottom of each box. */
  BoxTree(float[] boxes) {
    int count = boxes.length / 4;
    int[] acrossRank = ranks(boxes, 0);
    int[] downRank = ranks(boxes, 1);
    for (int i = 0; i < count; i++) {
      leaves.add((interleave(acrossRank[i], downRank[i]) << 32) | i);
    }
    leaves.sort();
    firstLeaf = Integer.highestOneBit(Math.max(1, 2 * count - 1));
    // NaN stands for no box: it overlaps nothing, and a parent ignores it.
    nodes = new float[8 * firstLeaf];
    Arrays.fill(nodes, Float.NaN);
    for (int i = 0; i < count; i++) {
      System.arraycopy(boxes, 4 * (int) leaves.get(i), nodes, 4 * (firstLeaf + i), 4);
    }
    for (int at = 4 * firstLeaf - 1; at >= 4; at--) {
      int side = at % 4;
      float first = nodes[2 * at - side];
      float second = nodes[2 * at - side + 4];
      nodes[at] =
          Float.isNaN(first) || (side < 2 ? second < first : second > first) ? second : first;
    }
  }

  /** Sets {@code found} to the indices of the boxes that overlap an area, in rising order. */
  void find(Area area, LongList found) {
    found.clear();
    visit(1, area, found);
    found.sort();
  }

  private void visit(int node, Area area, LongList found) {
    int at = 4 * node;
    if (!area.overlaps(nodes[at], nodes[at + 1], nodes[at + 2], nodes[at + 3])) {
      return;
    }
    if (node >= firstLeaf) {
      found.add(leaves.get(node - firstLeaf) & Integer.MAX_VALUE);
    } else {
      visit(2 * node, area, found);
      visit(2 * node + 1, area, found);
    }
  }

  /** Each box's place in the order of one side, so that a far outlier cannot crowd the rest. */
  private static int[] ranks(float[] boxes, int side) {
    int[] ranks = new int[boxes.length / 4];
    float[] sorted = new float[ranks.length];
    for (int i = 0; i < ranks.length; i++) {
      sorted[i] = boxes[4 * i + side];
    }
    Arrays.sort(sorted);
    for (int i = 0; i < ranks.length; i++) {
      long rank = Arrays.binarySearch(sorted, boxes[4 * i + side]);
      ranks[i] = (int) ((rank << CURVE_BITS) / ranks.length);
    }
    return ranks;
  }

  /** A place on the Z-order curve. */
  private static long interleave(long x, long y) {
    long place = 0;
    for (int bit = 0; bit < CURVE_BITS; bit++) {
      place |= ((x & (1L << bit)) << bit) | ((y & (1L << bit)) << (bit + 1));
    }
    return place;
  }
}
