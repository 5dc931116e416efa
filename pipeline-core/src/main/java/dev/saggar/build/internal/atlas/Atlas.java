package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Rect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Regions that share pages: they have one atlas name and one style, and serve the same variants.
 */
final class Atlas {
  /** Opaque regions get pages of their own in ETC2, at half the size, once that saves this much. */
  private static final long OPAQUE_PIXELS = 256 * 256;

  /** Pixels that are stored once, however many regions have them. */
  static final class Cell {
    final MeasuredRegion content;

    /** A bit for each variant that uses it. */
    long variants;

    @Nullable PagePlan page;
    PagePlan.@Nullable Slot slot;

    Cell(MeasuredRegion content) {
      this.content = content;
    }
  }

  final String name;
  final Style style;
  final long variants;
  final List<Cell> cells = new ArrayList<>();
  final List<PagePlan> pages = new ArrayList<>();

  Atlas(String name, Style style, long variants) {
    this.name = name;
    this.style = style;
    this.variants = variants;
  }

  /** The file of its first picture. */
  Location location() {
    return Location.of(cells.get(0).content.region().picture().file());
  }

  /** Gives each cell its place in some style, in place of any that it had. */
  Atlas pack(Style as, int maxPageSize) {
    pages.clear();
    List<Cell> opaque = new ArrayList<>();
    List<Cell> others = new ArrayList<>();
    long opaquePixels = 0;
    for (Cell cell : cells) {
      boolean solid =
          cell.content.opaque()
              && (as.format() == TextureFormat.ETC2 || as.format() == TextureFormat.RGB565);
      (solid ? opaque : others).add(cell);
      opaquePixels += solid ? (long) cell.content.box().width() * cell.content.box().height() : 0;
    }
    if (as.format() == TextureFormat.ETC2 && !others.isEmpty() && opaquePixels < OPAQUE_PIXELS) {
      pack(cells, as, false, maxPageSize);
    } else {
      pack(opaque, as, true, maxPageSize);
      pack(
          others,
          as.format() == TextureFormat.RGB565 ? as.with(TextureFormat.RGBA4444) : as,
          false,
          maxPageSize);
    }
    return this;
  }

  private void pack(List<Cell> some, Style as, boolean opaque, int maxPageSize) {
    List<Packer.Box> boxes = new ArrayList<>();
    List<Cell> alone = new ArrayList<>();
    int longest = as.longestSide(maxPageSize);
    for (int i = 0; i < some.size(); i++) {
      MeasuredRegion region = some.get(i).content;
      if (region.alone() || Math.max(region.box().width(), region.box().height()) > longest) {
        alone.add(some.get(i));
      } else {
        boxes.add(
            new Packer.Box(i, as.units(region.box().width()), as.units(region.box().height())));
      }
    }
    int unit = as.unit();
    for (Packer.Bin bin : Packer.pack(boxes, maxPageSize / unit, as.rotates())) {
      List<PagePlan.Slot> slots = new ArrayList<>();
      PagePlan page =
          new PagePlan(name, bin.width() * unit, bin.height() * unit, as, false, opaque, slots);
      // In the order of the list, which keeps each picture's regions together for painting.
      bin.contents().sort((a, b) -> a.box().id() - b.box().id());
      for (Packer.Placed placed : bin.contents()) {
        place(
            some.get(placed.box().id()),
            page,
            placed.x() * unit + as.border(),
            placed.y() * unit + as.border(),
            placed.rotated());
      }
      pages.add(page);
    }
    for (Cell cell : alone) {
      Rect box = cell.content.box();
      PagePlan page =
          new PagePlan(name, box.width(), box.height(), as, true, opaque, new ArrayList<>());
      place(cell, page, 0, 0, false);
      pages.add(page);
    }
  }

  private static void place(Cell cell, PagePlan page, int x, int y, boolean rotated) {
    PagePlan.Slot slot = new PagePlan.Slot(cell.content, x, y, rotated);
    page.slots().add(slot);
    cell.page = page;
    cell.slot = slot;
  }
}
