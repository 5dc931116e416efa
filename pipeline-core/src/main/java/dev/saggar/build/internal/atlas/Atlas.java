package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pipeline.content.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Regions that share pages: they have one pack, one atlas name and one style, and serve the same
 * variants.
 */
final class Atlas {
  /** Opaque regions get pages of their own in ETC2, at half the size, once that saves this much. */
  private static final long OPAQUE_PIXELS = 256 * 256;

  /** Pixels that are stored once, however many regions have them. */
  static final class Cell {
    final MeasuredRegion content;

    /** A bit for each variant that uses it. */
    long variants;

    /** Where the base had the regions that now have these pixels. */
    final List<BaseLayout.Spot> spots = new ArrayList<>(0);

    @Nullable Atlas atlas;
    @Nullable PagePlan page;
    PagePlan.@Nullable Slot slot;

    /** Whether it was handed to the packer already turned. */
    private boolean turned;

    /** Where it lay when it was measured; null in a lossless style. */
    PagePlan.@Nullable Trial trial;

    @Nullable Quality quality;

    Cell(MeasuredRegion content) {
      this.content = content;
    }

    /** A few are enough, though a thousand maps may show one tile. */
    void offer(BaseLayout.Spot spot) {
      if (spots.size() < 8 && !spots.contains(spot)) {
        spots.add(spot);
      }
    }
  }

  final String pack;
  final String name;
  final Style style;
  final long variants;
  final List<Cell> cells = new ArrayList<>();
  final List<PagePlan> pages = new ArrayList<>();
  private final Placement placement;

  /** For each page that the base had, its place among the pages there. */
  private final IdentityHashMap<PagePlan, Integer> oldOrder = new IdentityHashMap<>();

  Atlas(String pack, String name, Style style, long variants, Placement placement) {
    this.placement = placement;
    this.pack = pack;
    this.name = name;
    this.style = style;
    this.variants = variants;
  }

  /** Gives each cell its place. */
  Atlas pack(int maxPageSize) {
    boolean etc2 = style.format() == TextureFormat.ETC2;
    long opaquePixels = 0;
    boolean allOpaque = true;
    for (Cell cell : cells) {
      opaquePixels +=
          cell.content.opaque()
              ? (long) cell.content.box().width() * cell.content.box().height()
              : 0;
      allOpaque &= cell.content.opaque();
    }
    boolean apart =
        etc2 ? allOpaque || opaquePixels >= OPAQUE_PIXELS : style.format() == TextureFormat.RGB565;
    List<Cell> opaque = new ArrayList<>();
    List<Cell> others = new ArrayList<>();
    for (Cell cell : cells) {
      boolean solid = apart;
      for (int i = cell.spots.size() - 1; etc2 && i >= 0; i--) {
        BaseLayout.OldPage old = cell.spots.get(i).page();
        solid = old.format() == TextureFormat.ETC2 ? old.opaque() : solid;
      }
      (solid && cell.content.opaque() ? opaque : others).add(cell);
    }
    pack(opaque, style, true, maxPageSize);
    pack(
        others,
        style.format() == TextureFormat.RGB565 ? style.with(TextureFormat.RGBA4444) : style,
        false,
        maxPageSize);
    return this;
  }

  /**
   * Moves the cells that a floor rejects to lossless pages, and closes the gaps that they leave.
   * The other cells keep their blocks, so they are not encoded again, and stay as they were
   * measured.
   */
  Atlas holdFloor(Function<PagePlan, List<Quality>> qualities, int maxPageSize) {
    IdentityHashMap<PagePlan.Slot, PagePlan.Trial> trials = new IdentityHashMap<>();
    for (PagePlan page : pages) {
      for (int i = 0; i < page.slots().size(); i++) {
        trials.put(page.slots().get(i), new PagePlan.Trial(page, i));
      }
    }
    List<Cell> rejected = new ArrayList<>();
    Set<PagePlan> spoilt = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Cell cell : cells) {
      PagePlan.Trial trial = Objects.requireNonNull(trials.get(cell.slot));
      cell.trial = trial;
      cell.quality = qualities.apply(trial.page()).get(trial.slot());
      if (!cell.quality.suits(style)) {
        rejected.add(cell);
        spoilt.add(trial.page());
      }
    }
    if (!rejected.isEmpty() && !oldOrder.isEmpty()) {
      // The rejected may have taken room in any of the base's pages from those that stay.
      pages.stream().filter(page -> !page.alone()).forEach(spoilt::add);
    }
    pages.removeIf(spoilt::contains);
    pack(rejected, style.with(TextureFormat.RGBA8), false, maxPageSize);
    List<Cell> left = cells.stream().filter(cell -> spoilt.contains(cell.page)).toList();
    for (boolean opaque : List.of(true, false)) {
      List<Cell> some =
          left.stream()
              .filter(cell -> Objects.requireNonNull(cell.page).opaque() == opaque)
              .toList();
      if (!some.isEmpty()) {
        pack(some, Objects.requireNonNull(some.get(0).page).style(), opaque, maxPageSize);
      }
    }
    return this;
  }

  private void pack(List<Cell> some, Style as, boolean opaque, int maxPageSize) {
    List<Packer.Box> boxes = new ArrayList<>();
    List<KeptPages.Claim> claims = new ArrayList<>();
    List<Cell> alone = new ArrayList<>();
    int longest = as.longestSide(maxPageSize);
    // Blocks cannot be turned, and a region might meet its floor one way round and not the other.
    boolean fixed =
        some.stream()
            .anyMatch(cell -> cell.trial != null || (as.minPsnr() > 0 && !cell.spots.isEmpty()));
    for (int i = 0; i < some.size(); i++) {
      Cell cell = some.get(i);
      Rect size = cell.content.box();
      if (cell.content.alone() || Math.max(size.width(), size.height()) > longest) {
        alone.add(cell);
        continue;
      }
      boolean turned =
          fixed
              && (cell.slot != null
                  ? cell.slot.rotated()
                  : as.rotates() && !cell.spots.isEmpty() && cell.spots.get(0).rotated());
      cell.turned = turned;
      Packer.Box box =
          new Packer.Box(
              i,
              as.units(turned ? size.height() : size.width()),
              as.units(turned ? size.width() : size.height()),
              placement.upright().contains(cell.content.hash()));
      boxes.add(box);
      for (BaseLayout.Spot spot : cell.spots) {
        if (isLike(spot.page(), as, opaque)
            && (fixed ? spot.rotated() == turned : as.rotates() || !spot.rotated())) {
          claims.add(new KeptPages.Claim(box, spot, spot.rotated() && !fixed));
        }
      }
    }
    if (!claims.isEmpty()) {
      KeptPages kept = new KeptPages(as, maxPageSize);
      kept.keep(claims);
      boxes = kept.fill(boxes, as.rotates() && !fixed);
      kept.pages().forEach(page -> oldOrder.put(addPage(page.bin(), some, as, opaque), page.order));
    }
    for (Packer.Bin bin : bins(boxes, some, maxPageSize / as.unit(), as.rotates() && !fixed)) {
      addPage(bin, some, as, opaque);
    }
    for (Cell cell : alone) {
      Rect box = cell.content.box();
      PagePlan page =
          new PagePlan(name, box.width(), box.height(), as, true, opaque, new ArrayList<>());
      place(cell, page, 0, 0, false);
      pages.add(page);
      cell.spots.stream().findFirst().ifPresent(spot -> oldOrder.put(page, spot.order()));
    }
    if (!oldOrder.isEmpty()) {
      pages.sort(Comparator.comparingInt(page -> oldOrder.getOrDefault(page, Integer.MAX_VALUE)));
    }
  }

  /** Groups get pages of their own only where the atlas has several. */
  private List<Packer.Bin> bins(
      List<Packer.Box> boxes, List<Cell> some, int side, boolean rotates) {
    List<Packer.Bin> bins = Packer.pack(boxes, side, rotates);
    if (bins.size() <= 1 || placement.groups().isEmpty()) {
      return bins;
    }
    SortedMap<Integer, List<Packer.Box>> groups = new TreeMap<>();
    for (Packer.Box box : boxes) {
      int group = placement.groups().getOrDefault(some.get(box.id()).content.hash(), -1);
      groups.computeIfAbsent(group, key -> new ArrayList<>()).add(box);
    }
    if (groups.lastKey() < 0) {
      return bins;
    }
    bins = new ArrayList<>(Packer.pack(groups.getOrDefault(-1, List.of()), side, rotates));
    bins.addAll(Packer.packGroups(List.copyOf(groups.tailMap(0).values()), side, rotates));
    return bins;
  }

  private boolean isLike(BaseLayout.OldPage old, Style as, boolean opaque) {
    return old.atlas().equals(name) && old.format() == as.format() && old.opaque() == opaque;
  }

  private PagePlan addPage(Packer.Bin bin, List<Cell> some, Style as, boolean opaque) {
    int unit = as.unit();
    PagePlan page =
        new PagePlan(
            name, bin.width() * unit, bin.height() * unit, as, false, opaque, new ArrayList<>());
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
    return page;
  }

  /** About the bytes of GPU memory that packing with no base would save. */
  long slack(int maxPageSize) {
    Map<List<Object>, List<PagePlan>> alike = new HashMap<>();
    for (PagePlan page : oldOrder.isEmpty() ? List.<PagePlan>of() : pages) {
      if (!page.alone()) {
        alike
            .computeIfAbsent(
                List.of(page.style().format(), page.opaque()), key -> new ArrayList<>())
            .add(page);
      }
    }
    long slack = 0;
    for (List<PagePlan> some : alike.values()) {
      Style as = some.get(0).style();
      List<Packer.Box> boxes = new ArrayList<>();
      for (PagePlan page : some) {
        slack += page.byteSize();
        page.slots()
            .forEach(
                slot ->
                    boxes.add(
                        new Packer.Box(
                            boxes.size(), as.units(slot.width()), as.units(slot.height()))));
      }
      for (Packer.Bin bin : Packer.pack(boxes, maxPageSize / as.unit(), as.rotates())) {
        slack -=
            new PagePlan(
                    name,
                    bin.width() * as.unit(),
                    bin.height() * as.unit(),
                    as,
                    false,
                    some.get(0).opaque(),
                    List.of())
                .byteSize();
      }
    }
    return slack;
  }

  private static void place(Cell cell, PagePlan page, int x, int y, boolean rotated) {
    PagePlan.Trial trial = page.style().isLossy() ? cell.trial : null;

    PagePlan.Slot slot = new PagePlan.Slot(cell.content, x, y, rotated || cell.turned, trial);
    page.slots().add(slot);
    cell.page = page;
    cell.slot = slot;
  }
}
