package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.pipeline.content.Rect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Function;

/** Draws a page's regions, turned and extruded. */
public final class PagePainter {
  private PagePainter() {}

  /** Draws some of a page's slots into its buffer, and leaves the rest of it alone. */
  public static void paint(
      PagePlan plan,
      List<PagePlan.Slot> slots,
      Function<MeasuredRegion, int[]> pixelsOf,
      ByteBuffer bytes) {
    IntBuffer page = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    int[] row = new int[plan.width()];
    for (PagePlan.Slot slot : slots) {
      draw(plan, slot, pixelsOf.apply(slot.content()), row, page);
    }
  }

  private static void draw(
      PagePlan plan, PagePlan.Slot slot, int[] pixels, int[] row, IntBuffer page) {
    Rect box = slot.content().box();
    int border = plan.extrusion();
    int width = slot.rotated() ? box.height() : box.width();
    int height = slot.rotated() ? box.width() : box.height();
    for (int y = -border; y < height + border; y++) {
      int line = Math.max(0, Math.min(y, height - 1));
      if (slot.rotated()) {
        // Turned clockwise: a row of the page is a column of the sprite, from the bottom up.
        for (int x = 0, from = pixels.length - height + line; x < width; x++, from -= height) {
          row[border + x] = pixels[from];
        }
      } else {
        System.arraycopy(pixels, line * width, row, border, width);
      }
      for (int i = 0; i < border; i++) {
        row[i] = row[border];
        row[border + width + i] = row[border + width - 1];
      }
      page.put((slot.y() + y) * plan.width() + slot.x() - border, row, 0, width + 2 * border);
    }
  }
}
