package dev.saggar.build.internal.region;

import dev.saggar.pipeline.content.Mesh;
import dev.saggar.pipeline.content.Point;
import java.util.BitSet;

/** Clears what lies outside a polygon sprite's mesh: its neighbours, in a tightly packed sheet. */
final class MeshMask {
  private MeshMask() {}

  /**
   * Keeps the pixels whose centre a triangle covers; {@code offset} is where they lie in the mesh's
   * space.
   */
  static void clearOutside(int[] pixels, int width, int height, Mesh mesh, Point offset) {
    BitSet covered = new BitSet(pixels.length);
    for (int i = 0; i < mesh.indices().size(); i += 3) {
      Point a = mesh.vertices().get(mesh.indices().get(i));
      Point b = mesh.vertices().get(mesh.indices().get(i + 1));
      Point c = mesh.vertices().get(mesh.indices().get(i + 2));
      if (side(a, b, c.x(), c.y()) == 0) {
        continue;
      }
      int left = (int) Math.max(0, Math.min(a.x(), Math.min(b.x(), c.x())) - offset.x() - 1);
      int top = (int) Math.max(0, Math.min(a.y(), Math.min(b.y(), c.y())) - offset.y() - 1);
      int right = (int) Math.min(width, Math.max(a.x(), Math.max(b.x(), c.x())) - offset.x() + 1);
      int bottom = (int) Math.min(height, Math.max(a.y(), Math.max(b.y(), c.y())) - offset.y() + 1);
      for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
          if (covers(a, b, c, x + 0.5 + offset.x(), y + 0.5 + offset.y())) {
            covered.set(y * width + x);
          }
        }
      }
    }
    for (int i = covered.nextClearBit(0); i < pixels.length; i = covered.nextClearBit(i + 1)) {
      pixels[i] = 0;
    }
  }

  private static boolean covers(Point a, Point b, Point c, double x, double y) {
    double ab = side(a, b, x, y);
    double bc = side(b, c, x, y);
    double ca = side(c, a, x, y);
    return (ab >= 0 && bc >= 0 && ca >= 0) || (ab <= 0 && bc <= 0 && ca <= 0);
  }

  private static double side(Point from, Point to, double x, double y) {
    return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
  }
}
