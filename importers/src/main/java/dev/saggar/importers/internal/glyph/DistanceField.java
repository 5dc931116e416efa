package dev.saggar.importers.internal.glyph;

import dev.saggar.pack.Page;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.msdfgen.MSDFGen;
import org.lwjgl.util.msdfgen.MSDFGenBitmap;
import org.lwjgl.util.msdfgen.MSDFGenMultichannelConfig;
import org.lwjgl.util.msdfgen.MSDFGenTransform;
import org.lwjgl.util.msdfgen.MSDFGenVector2;

/** Has msdfgen measure the distances to a shape's edges, in four channels. */
final class DistanceField {
  // msdfgen's own defaults: the bend in radians that is no corner, and when to mend a texel.
  private static final double CORNER = 3;
  private static final double RATIO = 10.0 / 9;

  /** An edge of fewer pixels has no direction to speak of. */
  private static final double SHORTEST = 1e-3;

  /** The pixels from an edge within which filtering needs three channels to find it. */
  private static final double NEAR = 2;

  private DistanceField() {}

  /** The shape is in pixels. Each result is 0xAABBGGRR. */
  static int[] draw(Path2D path, int width, int height) {
    int[] pixels = new int[width * height];
    // Contours overlap in variable fonts and in accented letters, and a hidden edge would show.
    Area merged = new Area(path);
    if (merged.isEmpty()) {
      return pixels;
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer pointer = stack.mallocPointer(1);
      check(MSDFGen.msdf_shape_alloc(pointer));
      long shape = pointer.get(0);
      MSDFGenBitmap bitmap = MSDFGenBitmap.calloc(stack);
      check(MSDFGen.msdf_bitmap_alloc(MSDFGen.MSDF_BITMAP_TYPE_MTSDF, width, height, bitmap));
      try {
        trace(merged, shape, stack);
        check(MSDFGen.msdf_shape_normalize(shape));
        check(MSDFGen.msdf_shape_edge_colors_ink_trap(shape, CORNER));
        MSDFGenTransform transform = MSDFGenTransform.calloc(stack);
        transform.scale().set(1, 1);
        transform.distance_mapping().set(-Page.FIELD_REACH, Page.FIELD_REACH);
        MSDFGenMultichannelConfig config =
            MSDFGenMultichannelConfig.calloc(stack)
                .set(
                    MSDFGen.MSDF_FALSE,
                    MSDFGen.MSDF_ERROR_CORRECTION_MODE_EDGE_PRIORITY,
                    MSDFGen.MSDF_DISTANCE_CHECK_MODE_AT_EDGE,
                    RATIO,
                    RATIO);
        check(MSDFGen.msdf_generate_mtsdf_with_config(bitmap, shape, transform, config));
        check(MSDFGen.msdf_bitmap_get_pixels(bitmap, pointer));
        FloatBuffer channels = MemoryUtil.memFloatBuffer(pointer.get(0), 4 * pixels.length);
        for (int i = 0; i < pixels.length; i++) {
          pixels[i] =
              texel(channels, 4 * i, path.contains(i % width + 0.5, Math.floorDiv(i, width) + 0.5));
        }
        return pixels;
      } finally {
        MSDFGen.msdf_bitmap_free(bitmap);
        MSDFGen.msdf_shape_free(shape);
      }
    }
  }

  /**
   * Beyond a needle-sharp corner, msdfgen can take the outside for the inside, or draw the needle
   * on for ever. So the side is taken from the shape, and far from an edge all channels are the
   * true distance.
   */
  private static int texel(FloatBuffer channels, int at, boolean inside) {
    int texel = 0;
    int votes = 0;
    for (int channel = 0; channel < 3; channel++) {
      texel |= toByte(channels.get(at + channel)) << (8 * channel);
      votes += channels.get(at + channel) > 0.5f ? 1 : 0;
    }
    float distance = Math.abs(channels.get(at + 3) - 0.5f);
    int alpha = toByte(inside ? 0.5f + distance : 0.5f - distance);
    float pixels = distance * 2 * Page.FIELD_REACH;
    boolean trusted = pixels < SHORTEST || (pixels < NEAR && inside == (votes >= 2));
    return trusted ? texel | (alpha << 24) : alpha * 0x01010101;
  }

  private static int toByte(float share) {
    return Math.round(0xff * Math.max(0, Math.min(1, share)));
  }

  /** The shape owns the contours and the edges that are added to it. */
  private static void trace(Area area, long shape, MemoryStack stack) {
    PointerBuffer pointer = stack.mallocPointer(1);
    MSDFGenVector2 point = MSDFGenVector2.malloc(stack);
    double[] at = new double[6];
    double[] start = {0, 0};
    double[] pen = {0, 0};
    long contour = 0;
    for (PathIterator steps = area.getPathIterator(null); !steps.isDone(); steps.next()) {
      int step = steps.currentSegment(at);
      if (step == PathIterator.SEG_MOVETO) {
        start = Arrays.copyOf(at, 2);
        pen = start;
        contour = 0;
        continue;
      }
      // Java numbers a line and a quadratic step by their points.
      double[] points = step == PathIterator.SEG_CLOSE ? start : Arrays.copyOf(at, 2 * step);
      double[] end = Arrays.copyOfRange(points, points.length - 2, points.length);
      if (Math.abs(end[0] - pen[0]) + Math.abs(end[1] - pen[1]) < SHORTEST) {
        continue;
      } else if (contour == 0) {
        check(MSDFGen.msdf_shape_add_contour(shape, pointer));
        contour = pointer.get(0);
      }
      check(MSDFGen.msdf_segment_alloc(points.length / 2 - 1, pointer));
      MSDFGen.msdf_segment_set_point(pointer.get(0), 0, point.set(pen[0], pen[1]));
      for (int i = 0; i < points.length; i += 2) {
        MSDFGen.msdf_segment_set_point(
            pointer.get(0), 1 + i / 2, point.set(points[i], points[i + 1]));
      }
      check(MSDFGen.msdf_contour_add_edge(contour, pointer.get(0)));
      pen = end;
    }
  }

  private static void check(int status) {
    if (status != MSDFGen.MSDF_SUCCESS) {
      throw new IllegalArgumentException("msdfgen's error " + status);
    }
  }
}
