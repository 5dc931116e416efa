package dev.saggar.importers.internal.glyph;

import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;

/**
 * What lies behind a glyph: its outline, over the shadow of both. Colours are straight 0xAARRGGBB.
 */
record Backing(float outline, int outlineColor, float shadowX, float shadowY, int shadowColor) {
  static final Backing NONE = new Backing(0, 0, 0, 0, 0);

  /** The most pixels by which a curve may differ from the lines that stand for it. */
  private static final double FLATNESS = 0.03;

  boolean isEmpty() {
    return outline == 0 && shadowX == 0 && shadowY == 0;
  }

  Backing scaled(float across, float down) {
    return new Backing(
        outline * Math.min(across, down),
        outlineColor,
        shadowX * across,
        shadowY * down,
        shadowColor);
  }

  /** A glyph's box with room for this. */
  Rectangle2D around(Rectangle2D box) {
    return new Rectangle2D.Double(
        box.getX() - outline + Math.min(0, shadowX), box.getY() - outline + Math.min(0, shadowY),
        box.getWidth() + 2 * outline + Math.abs(shadowX),
            box.getHeight() + 2 * outline + Math.abs(shadowY));
  }

  /** Premultiplied pixels. */
  int[] draw(Outline glyph, AffineTransform toPixels, int width, int height, boolean smooth) {
    int[] pixels = new int[width * height];
    if (shadowX != 0 || shadowY != 0) {
      AffineTransform moved = AffineTransform.getTranslateInstance(shadowX, shadowY);
      moved.concatenate(toPixels);
      paint(grown(glyph, moved, width, height, smooth), shadowColor, pixels);
    }
    if (outline > 0) {
      paint(grown(glyph, toPixels, width, height, smooth), outlineColor, pixels);
    }
    return pixels;
  }

  /**
   * By distance, since a stroked path leaves holes where a dot or a gap is narrower than the pen.
   */
  private int[] grown(
      Outline glyph, AffineTransform toPixels, int width, int height, boolean smooth) {
    int[] cover = glyph.cover(toPixels, width, height, smooth);
    double[] at = new double[6];
    double[] start = new double[2];
    Line2D line = new Line2D.Double();
    for (PathIterator steps = glyph.toPath(toPixels).getPathIterator(null, FLATNESS);
        outline > 0 && !steps.isDone();
        steps.next()) {
      int step = steps.currentSegment(at);
      start = step == PathIterator.SEG_MOVETO ? at.clone() : start;
      double[] end = step == PathIterator.SEG_LINETO ? at : start;
      line.setLine(line.getX2(), line.getY2(), end[0], end[1]);
      if (step != PathIterator.SEG_MOVETO) {
        stroke(line, cover, width, height, smooth);
      }
    }
    return cover;
  }

  private void stroke(Line2D line, int[] cover, int width, int height, boolean smooth) {
    Rectangle2D box = line.getBounds2D();
    int right = (int) Math.min(width - 1, box.getMaxX() + outline + 1);
    int bottom = (int) Math.min(height - 1, box.getMaxY() + outline + 1);
    for (int y = (int) Math.max(0, box.getY() - outline - 1); y <= bottom; y++) {
      for (int x = (int) Math.max(0, box.getX() - outline - 1); x <= right; x++) {
        if (cover[y * width + x] < 0xff) {
          double distance =
              box.getWidth() + box.getHeight() == 0
                  ? line.getP1().distance(x + 0.5, y + 0.5)
                  : line.ptSegDist(x + 0.5, y + 0.5);
          double share =
              smooth ? Math.min(1, outline + 0.5 - distance) : distance < outline ? 1 : 0;
          cover[y * width + x] = Math.max(cover[y * width + x], (int) Math.round(0xff * share));
        }
      }
    }
  }

  private static void paint(int[] cover, int argb, int[] pixels) {
    int opaque = Integer.reverseBytes((argb << 8) | 0xff);
    for (int i = 0; i < pixels.length; i++) {
      int alpha = (cover[i] * (argb >>> 24) + 127) / 255;
      int blended = 0;
      for (int shift = 0; shift < 32; shift += 8) {
        blended |=
            ((((opaque >>> shift) & 0xff) * alpha
                        + ((pixels[i] >>> shift) & 0xff) * (255 - alpha)
                        + 127)
                    / 255)
                << shift;
      }
      pixels[i] = blended;
    }
  }
}
