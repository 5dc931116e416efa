package dev.saggar.importers.internal.glyph;

import java.awt.geom.AffineTransform;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;

/** A glyph's contours as FreeType holds them, in the font's units, with y up. */
final class Outline {
  private static final int ON_CURVE = 1;
  private static final int CUBIC = 2;

  /** The x and y of each point. */
  private final int[] points;

  private final byte[] tags;

  /** The last point of each contour. */
  private final short[] ends;

  private Outline(int pointCount, int contourCount) {
    points = new int[2 * pointCount];
    tags = new byte[pointCount];
    ends = new short[contourCount];
  }

  static Outline empty() {
    return new Outline(0, 0);
  }

  static Outline copyOf(FT_Outline from) {
    Outline outline =
        new Outline(Short.toUnsignedInt(from.n_points()), Short.toUnsignedInt(from.n_contours()));
    if (outline.isEmpty()) {
      return empty();
    }
    long at = from.points().address();
    for (int i = 0; i < outline.tags.length; i++, at += FT_Vector.SIZEOF) {
      outline.points[2 * i] = (int) FT_Vector.nx(at);
      outline.points[2 * i + 1] = (int) FT_Vector.ny(at);
    }
    from.tags().get(outline.tags);
    from.contours().get(outline.ends);
    return outline;
  }

  static Outline read(ByteBuffer in) {
    Outline outline = new Outline(in.getChar(), in.getChar());
    in.asIntBuffer().get(outline.points);
    in.position(in.position() + 4 * outline.points.length)
        .get(outline.tags)
        .asShortBuffer()
        .get(outline.ends);
    return outline;
  }

  int byteSize() {
    return 4 + 4 * points.length + tags.length + 2 * ends.length;
  }

  void write(ByteBuffer out) {
    out.putChar((char) tags.length).putChar((char) ends.length).asIntBuffer().put(points);
    out.position(out.position() + 4 * points.length).put(tags).asShortBuffer().put(ends);
  }

  int pointCount() {
    return tags.length;
  }

  boolean isEmpty() {
    return tags.length == 0 || ends.length == 0;
  }

  /** Around all its points, with y down. */
  Rectangle2D bounds(double scale) {
    Rectangle2D box = new Rectangle2D.Double(points[0] * scale, -points[1] * scale, 0, 0);
    for (int i = 2; i < points.length; i += 2) {
      box.add(points[i] * scale, -points[i + 1] * scale);
    }
    return box;
  }

  /**
   * How much of each pixel it covers, from 0 to 255, top row first. {@code toPixels} may only scale
   * and move.
   */
  int[] cover(AffineTransform toPixels, int width, int height, boolean smooth) {
    int[] cover = new int[width * height];
    if (isEmpty()) {
      return cover;
    }
    int pitch = smooth ? width : (width + 7) / 8;
    byte[] rows = rasterize(toPixels, width, height, pitch, smooth);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        cover[y * width + x] =
            smooth
                ? rows[y * pitch + x] & 0xff
                : ((rows[y * pitch + x / 8] >> (7 - x % 8)) & 1) * 0xff;
      }
    }
    return cover;
  }

  /** TrueType leaves out the point midway between two control points. */
  Path2D toPath(AffineTransform toPixels) {
    Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO);
    for (int contour = 0, first = 0; contour < ends.length; contour++) {
      int count = Short.toUnsignedInt(ends[contour]) + 1 - first;
      int start = 0;
      while (start < count - 1 && (tags[first + start] & ON_CURVE) == 0) {
        start++;
      }
      int from = first + start;
      int second = (tags[from] & ON_CURVE) != 0 ? from : first + (start + 1) % count;
      path.moveTo((x(from) + x(second)) / 2, (y(from) + y(second)) / 2);
      for (int step = 1; step <= count; step++) {
        int at = first + (start + step) % count;
        int next = first + (start + step + 1) % count;
        if ((tags[at] & ON_CURVE) != 0) {
          path.lineTo(x(at), y(at));
        } else if ((tags[at] & CUBIC) != 0) {
          int end = first + (start + step + 2) % count;
          Point2D pen = path.getCurrentPoint();
          addCubic(
              new CubicCurve2D.Double(
                  pen.getX(), pen.getY(), x(at), y(at), x(next), y(next), x(end), y(end)),
              path);
          step += 2;
        } else if ((tags[next] & ON_CURVE) != 0) {
          path.quadTo(x(at), y(at), x(next), y(next));
          step++;
        } else {
          path.quadTo(x(at), y(at), (x(at) + x(next)) / 2, (y(at) + y(next)) / 2);
        }
      }
      path.closePath();
      first += count;
    }
    path.transform(toPixels);
    return path;
  }

  /**
   * As four quadratic curves with the same tangents, since msdfgen's C interface refuses cubic
   * ones.
   */
  private static void addCubic(CubicCurve2D whole, Path2D path) {
    List<CubicCurve2D.Double> halves =
        List.of(new CubicCurve2D.Double(), new CubicCurve2D.Double());
    whole.subdivide(halves.get(0), halves.get(1));
    for (CubicCurve2D.Double half : halves) {
      double firstX = (half.x1 + 3 * half.ctrlx1) / 4;
      double firstY = (half.y1 + 3 * half.ctrly1) / 4;
      double secondX = (half.x2 + 3 * half.ctrlx2) / 4;
      double secondY = (half.y2 + 3 * half.ctrly2) / 4;
      path.quadTo(firstX, firstY, (firstX + secondX) / 2, (firstY + secondY) / 2);
      path.quadTo(secondX, secondY, half.x2, half.y2);
    }
  }

  private double x(int point) {
    return points[2 * point];
  }

  private double y(int point) {
    return points[2 * point + 1];
  }

  private byte[] rasterize(
      AffineTransform toPixels, int width, int height, int pitch, boolean smooth) {
    ByteBuffer rows = MemoryUtil.memCalloc(pitch * height);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      FT_Outline outline = FT_Outline.calloc(stack);
      check(FreeType.FT_Outline_New(Natives.RASTERIZER, tags.length, ends.length, outline));
      try {
        long at = outline.points().address();
        for (int i = 0; i < tags.length; i++, at += FT_Vector.SIZEOF) {
          // FreeType counts in 64ths of a pixel, from the bottom.
          FT_Vector.nx(
              at, Math.round(64 * (x(i) * toPixels.getScaleX() + toPixels.getTranslateX())));
          FT_Vector.ny(
              at,
              Math.round(64 * (height - y(i) * toPixels.getScaleY() - toPixels.getTranslateY())));
        }
        outline.tags().put(tags);
        outline.contours().put(ends);
        check(FreeType.FT_Outline_Check(outline));
        // LWJGL gives this struct no setters.
        ByteBuffer bitmap = stack.calloc(FT_Bitmap.ALIGNOF, FT_Bitmap.SIZEOF);
        bitmap
            .putInt(FT_Bitmap.ROWS, height)
            .putInt(FT_Bitmap.WIDTH, width)
            .putInt(FT_Bitmap.PITCH, pitch)
            .put(
                FT_Bitmap.PIXEL_MODE,
                (byte) (smooth ? FreeType.FT_PIXEL_MODE_GRAY : FreeType.FT_PIXEL_MODE_MONO));
        MemoryUtil.memPutAddress(
            MemoryUtil.memAddress(bitmap) + FT_Bitmap.BUFFER, MemoryUtil.memAddress(rows));
        check(FreeType.FT_Outline_Get_Bitmap(Natives.RASTERIZER, outline, new FT_Bitmap(bitmap)));
      } finally {
        FreeType.FT_Outline_Done(Natives.RASTERIZER, outline);
      }
      byte[] copy = new byte[pitch * height];
      rows.get(copy);
      return copy;
    } finally {
      MemoryUtil.memFree(rows);
    }
  }

  private static void check(int error) {
    if (error != 0) {
      throw new IllegalArgumentException(Natives.describe(error));
    }
  }
}
