package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.region.MeasuredRegion;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Draws a page's regions, turned, and with their edges repeated to the ends of their cells. */
public final class PagePainter {
  private PagePainter() {}

  /** Draws some of a page's slots into a buffer that holds the page from some pixel on. */
  public static void paint(
      PagePlan plan,
      List<PagePlan.Slot> slots,
      Function<MeasuredRegion, int[]> pixelsOf,
      IntBuffer page,
      int firstPixel) {
    int[] row = new int[plan.width()];
    for (PagePlan.Slot slot : slots) {
      draw(plan, slot, pixelsOf.apply(slot.content()), row, page, firstPixel);
    }
  }

  private static void draw(
      PagePlan plan, PagePlan.Slot slot, int[] pixels, int[] row, IntBuffer page, int firstPixel) {
    int width = slot.width();
    int height = slot.height();
    int border = plan.border();
    int cellWidth = plan.cell(width);
    int cellHeight = plan.cell(height);
    int at = (slot.y() - border) * plan.width() + slot.x() - border - firstPixel;
    for (int y = 0; y < cellHeight; y++, at += plan.width()) {
      int line = Math.max(0, Math.min(y - border, height - 1));
      if (slot.rotated()) {
        // Turned clockwise: a row of the page is a column of the sprite, from the bottom up.
        for (int x = 0, from = pixels.length - height + line; x < width; x++, from -= height) {
          row[border + x] = pixels[from];
        }
      } else {
        System.arraycopy(pixels, line * width, row, border, width);
      }
      Arrays.fill(row, 0, border, row[border]);
      Arrays.fill(row, border + width, cellWidth, row[border + width - 1]);
      page.put(at, row, 0, cellWidth);
    }
  }
}
