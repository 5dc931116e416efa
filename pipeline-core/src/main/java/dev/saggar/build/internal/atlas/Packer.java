package dev.saggar.build.internal.atlas;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Packs rectangles on as few pages as it can, each no larger than its content needs. */
final class Packer {
  /** A rectangle to place. Of equal sizes, the earlier in the list is placed first. */
  record Box(int id, int width, int height, boolean upright) {
    Box(int id, int width, int height) {
      this(id, width, height, false);
    }

    long area() {
      return (long) width * height;
    }
  }

  /** A rectangle on a page; if rotated, it covers height by width. */
  record Placed(Box box, int x, int y, boolean rotated) {
    int width() {
      return rotated ? box.height : box.width;
    }

    int height() {
      return rotated ? box.width : box.height;
    }
  }

  /** A page, cropped to what is on it. */
  record Bin(int width, int height, List<Placed> contents) {
    static Bin of(List<Placed> contents) {
      int width = 0;
      int height = 0;
      for (Placed p : contents) {
        width = Math.max(width, p.x + p.width());
        height = Math.max(height, p.y + p.height());
      }
      return new Bin(width, height, contents);
    }

    long area() {
      return (long) width * height;
    }
  }

  /** Widths to try for a part-filled page, as multiples of the side of a perfect square. */
  private static final double[] WIDTHS = {1.02, 1.1, 0.92, 1.2, 0.8, 1.35, 1.55, 1.8};

  /** With many rectangles any width packs well, and each try costs more. */
  private static final int MOST_FOR_SEARCH = 300;

  private final int maxSide;
  private final int smallestSide;

  private final boolean rotates;

  private Packer(int maxSide, int smallestSide, boolean rotates) {
    this.rotates = rotates;
    this.maxSide = maxSide;
    this.smallestSide = smallestSide;
  }

  /** Every box must fit a page by itself. */
  static List<Bin> pack(List<Box> boxes, int maxSide, boolean rotates) {
    if (boxes.isEmpty()) {
      return List.of();
    }
    return new Packer(maxSide, smallestSide(boxes), rotates).packSorted(sorted(boxes, rotates));
  }

  /**
   * As {@link #pack}, with the boxes of each group on one page, unless they are too many for it.
   */
  static List<Bin> packGroups(List<List<Box>> groups, int maxSide, boolean rotates) {
    List<Box> all = groups.stream().flatMap(List::stream).toList();
    if (groups.size() == 1 || all.stream().mapToLong(Box::area).sum() <= (long) maxSide * maxSide) {
      List<Bin> bins = pack(all, maxSide, rotates);
      if (groups.size() == 1 || bins.size() <= 1) {
        return bins;
      }
    }
    int half = groups.size() / 2;
    List<Bin> bins = new ArrayList<>(packGroups(groups.subList(0, half), maxSide, rotates));
    bins.addAll(packGroups(groups.subList(half, groups.size()), maxSide, rotates));
    return bins;
  }

  /** In the order in which they are best placed. */
  static List<Box> sorted(List<Box> boxes, boolean rotates) {
    List<Box> sorted = new ArrayList<>(boxes);
    sorted.sort(rotates ? Packer::largerFirst : Packer::tallerFirst);
    return sorted;
  }

  static int smallestSide(List<Box> boxes) {
    int smallest = Integer.MAX_VALUE;
    for (Box box : boxes) {
      smallest = Math.min(smallest, Math.min(box.width, box.height));
    }
    return smallest;
  }

  private static int largerFirst(Box a, Box b) {
    int longer = Math.max(b.width, b.height) - Math.max(a.width, a.height);
    return longer != 0 ? longer : Math.min(b.width, b.height) - Math.min(a.width, a.height);
  }

  private static int tallerFirst(Box a, Box b) {
    return a.height != b.height ? b.height - a.height : b.width - a.width;
  }

  private List<Bin> packSorted(List<Box> boxes) {
    Bin single = compact(boxes);
    if (single != null) {
      return List.of(single);
    }
    List<Bin> bins = new ArrayList<>();
    for (List<Deque<Box>> left = bySize(boxes); !left.isEmpty(); ) {
      FreeSpace space =
          new FreeSpace(maxSide, maxSide, FreeSpace.Fit.SHORT_SIDE, smallestSide, rotates);
      List<Placed> placed = new ArrayList<>();
      for (Deque<Box> equals : left) {
        // Where one does not fit, its equals need not be tried, or each page would cost all that is
        // left.
        while (!equals.isEmpty() && place(equals.getFirst(), space, placed)) {
          equals.removeFirst();
        }
      }
      left.removeIf(Deque::isEmpty);
      Bin bin = Bin.of(placed);
      Bin tighter =
          left.isEmpty() && !bins.isEmpty()
              ? compact(placed.stream().map(Placed::box).toList())
              : null;
      bins.add(tighter != null && tighter.area() < bin.area() ? tighter : bin);
    }
    return bins;
  }

  /** Sorted boxes, in runs of one size. */
  private List<Deque<Box>> bySize(List<Box> boxes) {
    List<Deque<Box>> runs = new ArrayList<>();
    Box last = null;
    for (Box box : boxes) {
      if (last == null || (rotates ? largerFirst(last, box) : tallerFirst(last, box)) != 0) {
        runs.add(new ArrayDeque<>());
      }
      runs.get(runs.size() - 1).add(box);
      last = box;
    }
    return runs;
  }

  /** The smallest single page found for the boxes, or null if none holds them all. */
  private @Nullable Bin compact(List<Box> boxes) {
    long area = 0;
    int narrowest = 0;
    for (Box box : boxes) {
      area += box.area();
      narrowest = Math.max(narrowest, rotates ? Math.min(box.width, box.height) : box.width);
    }
    if (area > (long) maxSide * maxSide) {
      return null;
    }
    Bin best = null;
    Set<Integer> tried = new HashSet<>();
    for (double factor : WIDTHS) {
      int width =
          Math.min(
              maxSide, Math.max(narrowest, (int) Math.ceil(Math.sqrt((double) area) * factor)));
      if (tried.add(width) && (best == null || boxes.size() <= MOST_FOR_SEARCH)) {
        Bin bin = fill(boxes, width);
        if (bin != null && (best == null || bin.area() < best.area())) {
          best = bin;
        }
      }
    }
    return best;
  }

  /** Null if the boxes do not all fit this width. */
  private @Nullable Bin fill(List<Box> boxes, int width) {
    FreeSpace space = new FreeSpace(width, maxSide, FreeSpace.Fit.TOP, smallestSide, rotates);
    List<Placed> placed = new ArrayList<>();
    for (Box box : boxes) {
      if (!place(box, space, placed)) {
        return null;
      }
    }
    return Bin.of(placed);
  }

  static boolean place(Box box, FreeSpace space, List<Placed> placed) {
    FreeSpace.Spot spot = space.insert(box.width, box.height, box.upright);
    if (spot != null) {
      placed.add(new Placed(box, spot.x(), spot.y(), spot.rotated()));
    }
    return spot != null;
  }
}
