package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.atlas.BaseLayout.OldPage;
import dev.saggar.build.internal.atlas.BaseLayout.Spot;
import dev.saggar.build.internal.settings.Style;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Packs boxes on the pages of an earlier release. Each goes where it was, and the others into the
 * free room, or else below it.
 */
final class KeptPages {
  /** A box that may go where a spot says. */
  record Claim(Packer.Box box, Spot spot, boolean rotated) {}

  /** In the style's units. */
  final class Kept {
    final int order;
    private final int width;
    private final int height;
    private final List<Packer.Placed> placed = new ArrayList<>();
    private final BitSet taken = new BitSet();

    Kept(Spot spot) {
      order = spot.order();
      width = spot.page().width() / style.unit();
      height = spot.page().height() / style.unit();
    }

    Packer.Bin bin() {
      return new Packer.Bin(width, Math.max(height, Packer.Bin.of(placed).height()), placed);
    }

    /** Other padding or mipmaps than the release had can make places overlap. */
    private boolean take(Packer.Placed place) {
      if (place.x() + place.width() > width || place.y() + place.height() > height) {
        return false;
      }
      for (int y = place.y(); y < place.y() + place.height(); y++) {
        if (!taken.get(y * width + place.x(), y * width + place.x() + place.width()).isEmpty()) {
          return false;
        }
      }
      for (int y = place.y(); y < place.y() + place.height(); y++) {
        taken.set(y * width + place.x(), y * width + place.x() + place.width());
      }
      return placed.add(place);
    }
  }

  private final Style style;
  private final int maxSide;
  private final Map<OldPage, Kept> pages = new LinkedHashMap<>();
  private final BitSet done = new BitSet();

  KeptPages(Style style, int maxPageSize) {
    this.style = style;
    maxSide = maxPageSize / style.unit();
  }

  /**
   * Grants each claim whose box has no place yet, and whose spot is free. The sure ones come first.
   */
  void keep(List<Claim> claims) {
    claims.sort(Comparator.comparing(claim -> !claim.spot().sure()));
    int unit = style.unit();
    for (Claim claim : claims) {
      Spot spot = claim.spot();
      int x = spot.x() - style.border();
      int y = spot.y() - style.border();
      boolean fits =
          x >= 0
              && y >= 0
              && x % unit == 0
              && y % unit == 0
              && Math.max(spot.page().width(), spot.page().height()) / unit <= maxSide;
      if (fits
          && !done.get(claim.box().id())
          && pages
              .computeIfAbsent(spot.page(), page -> new Kept(spot))
              .take(new Packer.Placed(claim.box(), x / unit, y / unit, claim.rotated()))) {
        done.set(claim.box().id());
      }
    }
    pages.values().removeIf(page -> page.placed.isEmpty());
  }

  /** Finds room for the boxes that have no place yet, and returns those that need new pages. */
  List<Packer.Box> fill(List<Packer.Box> boxes, boolean rotates) {
    List<Packer.Box> left =
        Packer.sorted(boxes.stream().filter(box -> !done.get(box.id())).toList(), rotates);
    for (boolean grows : List.of(false, true)) {
      for (Kept page : pages.values()) {
        left = left.isEmpty() ? left : fill(page, grows ? maxSide : page.height, left, rotates);
      }
    }
    return left;
  }

  private static List<Packer.Box> fill(
      Kept page, int height, List<Packer.Box> boxes, boolean rotates) {
    FreeSpace space =
        new FreeSpace(page.width, height, FreeSpace.Fit.TOP, Packer.smallestSide(boxes), rotates);
    // From the top, which keeps the free rectangles few.
    page.placed.sort(Comparator.comparingInt(Packer.Placed::y).thenComparingInt(Packer.Placed::x));
    for (Packer.Placed place : page.placed) {
      space.take(place.x(), place.y(), place.x() + place.width(), place.y() + place.height());
    }
    List<Packer.Box> left = new ArrayList<>();
    for (Packer.Box box : boxes) {
      if (!Packer.place(box, space, page.placed)) {
        left.add(box);
      }
    }
    return left;
  }

  List<Kept> pages() {
    return List.copyOf(pages.values());
  }
}
