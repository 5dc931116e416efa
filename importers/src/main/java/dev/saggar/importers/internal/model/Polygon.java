package dev.saggar.importers.internal.model;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Cuts a flat face, which may be concave, into triangles by clipping its ears. */
final class Polygon {
  private final double[][] points;
  private final double[] normal = new double[3];
  private final int[] next;
  private final int[] previous;

  /** The corners that bend inwards at first. No other can lie within an ear. */
  private final int[] hollow;

  private Polygon(double[][] points) {
    this.points = points;
    int count = points.length;
    next = IntStream.range(0, count).map(i -> (i + 1) % count).toArray();
    previous = IntStream.range(0, count).map(i -> (i + count - 1) % count).toArray();
    for (int i = 1; i + 1 < count; i++) {
      double[] part =
          Vertices.cross(
              Vertices.minus(points[i], points[0]), Vertices.minus(points[i + 1], points[0]));
      Arrays.setAll(normal, axis -> normal[axis] + part[axis]);
    }
    hollow = IntStream.range(0, count).filter(i -> turn(previous[i], i, next[i]) < 0).toArray();
  }

  /** Returns three corners for each triangle, of which there are always two fewer than points. */
  static int[] triangles(double[][] points) {
    return points.length == 3 ? new int[] {0, 1, 2} : new Polygon(points).clip();
  }

  private int[] clip() {
    int[] triangles = new int[3 * (points.length - 2)];
    // A face that crosses itself may have no ear, and is cut anyhow once the search has had its
    // chance.
    int tries = 32 * points.length;
    for (int corner = 1, at = 0; at < triangles.length; corner = next[corner]) {
      if (at + 3 == triangles.length || --tries < 0 || isEar(corner)) {
        triangles[at++] = previous[corner];
        triangles[at++] = corner;
        triangles[at++] = next[corner];
        next[previous[corner]] = next[corner];
        previous[next[corner]] = previous[corner];
      }
    }
    return triangles;
  }

  private boolean isEar(int corner) {
    int from = previous[corner];
    int to = next[corner];
    if (turn(from, corner, to) < 0) {
      return false;
    }
    for (int other : hollow) {
      boolean own =
          Arrays.equals(points[other], points[from])
              || other == corner
              || Arrays.equals(points[other], points[to]);
      if (!own
          && turn(from, corner, other) >= 0
          && turn(corner, to, other) >= 0
          && turn(to, from, other) >= 0) {
        return false;
      }
    }
    return true;
  }

  /** Above 0 if three points run the same way round as the face. */
  private double turn(int first, int second, int third) {
    return Vertices.dot(
        normal,
        Vertices.cross(
            Vertices.minus(points[second], points[first]),
            Vertices.minus(points[third], points[first])));
  }
}
