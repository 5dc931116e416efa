package dev.saggar.exporters.internal.font;

import dev.saggar.exporters.internal.output.Output;
import dev.saggar.pack.Font;
import dev.saggar.pack.Regions;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.export.Canvas;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lays a font's glyphs out upright on one page, which is all that most engines read. An outline and
 * a shadow go under their glyph.
 */
final class GlyphPage {
  private static final int GAP = 2;

  private final Font font;
  private final Output out;
  private final Rect[] boxes;
  private final Rect[] cells;
  private final int width;
  private final int height;

  /**
   * @param glyphs those to lay out
   */
  GlyphPage(Font font, List<Integer> glyphs, Output out) {
    this.font = font;
    this.out = out;
    boxes = new Rect[font.glyphCount()];
    cells = new Rect[font.glyphCount()];
    long area = 0;
    int widest = 0;
    for (int glyph : glyphs) {
      boxes[glyph] =
          layers(glyph).stream()
              .map(region -> place(glyph, region))
              .reduce(GlyphPage::union)
              .orElse(new Rect(0, 0, 0, 0));
      area += (long) (boxes[glyph].width() + GAP) * (boxes[glyph].height() + GAP);
      widest = Math.max(widest, boxes[glyph].width());
    }
    width = GAP + Math.max(widest, (int) Math.sqrt(1.1 * area));
    int x = 0;
    int y = 0;
    int bottom = GAP;
    for (int glyph :
        glyphs.stream().sorted(Comparator.comparingInt(one -> -boxes[one].height())).toList()) {
      Rect box = boxes[glyph];
      if (x + box.width() + GAP > width) {
        x = 0;
        y = bottom;
      }
      cells[glyph] = new Rect(x + GAP / 2, y + GAP / 2, box.width(), box.height());
      x += box.width() + GAP;
      bottom = Math.max(bottom, y + box.height() + GAP);
    }
    height = bottom;
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Where a glyph's pixels go, from the pen and the top of the line. */
  Rect box(int glyph) {
    return boxes[glyph];
  }

  /** Where they lie on the page. */
  Rect cell(int glyph) {
    return cells[glyph];
  }

  void draw(int glyph, Canvas canvas) {
    for (int region : layers(glyph)) {
      Rect place = place(glyph, region);
      canvas.draw(
          region,
          cells[glyph].x() + place.x() - boxes[glyph].x(),
          cells[glyph].y() + place.y() - boxes[glyph].y(),
          cells[glyph]);
    }
  }

  private List<Integer> layers(int glyph) {
    return Stream.of(font.backing(glyph), font.region(glyph))
        .filter(region -> region >= 0 && font.pack().regions().page(region) >= 0)
        .toList();
  }

  private Rect place(int glyph, int region) {
    Regions regions = font.pack().regions();
    return new Rect(
        out.size(font.offsetX(glyph) + regions.left(region)),
        out.size(font.offsetY(glyph) + regions.top(region)),
        regions.width(region),
        regions.height(region));
  }

  private static Rect union(Rect a, Rect b) {
    int x = Math.min(a.x(), b.x());
    int y = Math.min(a.y(), b.y());
    return new Rect(
        x,
        y,
        Math.max(a.x() + a.width(), b.x() + b.width()) - x,
        Math.max(a.y() + a.height(), b.y() + b.height()) - y);
  }
}
