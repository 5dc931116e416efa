package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.build.internal.variant.Variant;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.Page;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Sorts a pack's regions into atlases, merges those with equal pixels, and gives each a place. What
 * several variants use is placed once.
 */
public final class AtlasPlan {
  /** A variant of the pack: its assets, and which of each picture's texture formats it takes. */
  public final class View {
    private final Variant variant;
    private final long bit;
    private final IdentityHashMap<MeasuredRegion, Atlas.Cell> cells = new IdentityHashMap<>();

    View(Variant variant) {
      this.variant = variant;
      this.bit = 1L << views.size();
    }

    public Variant variant() {
      return variant;
    }

    public List<PagePlan> pages() {
      return pagesOf(bit);
    }

    /** For a region with a visible pixel. */
    public PagePlan pageOf(MeasuredRegion region) {
      return Objects.requireNonNull(Objects.requireNonNull(cells.get(region)).page);
    }

    public PagePlan.Slot slotOf(MeasuredRegion region) {
      return Objects.requireNonNull(Objects.requireNonNull(cells.get(region)).slot);
    }

    /** One for each place of a region that has a lossy format, in the order of the assets. */
    public List<Verdict> verdicts() {
      List<Verdict> verdicts = new ArrayList<>();
      if (!settings.judgesPacks()) {
        return verdicts;
      }
      Set<Atlas.Cell> seen = new HashSet<>();
      List<WrittenAsset> assets = variant.catalog().assets();
      for (int asset = 0; asset < assets.size(); asset++) {
        List<MeasuredRegion> regions = assets.get(asset).regions();
        for (int local = 0; local < regions.size(); local++) {
          Atlas.Cell cell = cells.get(regions.get(local));
          if (cell != null && cell.trial != null && cell.quality != null && seen.add(cell)) {
            verdicts.add(
                new Verdict(
                    asset,
                    local,
                    regions.get(local).region(),
                    cell.trial.page().style(),
                    cell.quality));
          }
        }
      }
      return verdicts;
    }
  }

  /** The regions of one atlas name and style, in order of first use. */
  private record Family(
      String atlas,
      Style style,
      List<Atlas.Cell> cells,
      Map<Hash, Atlas.Cell> packed,
      Map<Hash, Atlas.Cell> alone) {}

  private final Settings settings;
  private final Workers workers;
  private final List<View> views = new ArrayList<>();
  private final SortedMap<String, Family> families = new TreeMap<>(Names::compare);
  private final List<Atlas> atlases = new ArrayList<>();

  /** Places depend on the regions' order and sizes, so repainting one moves none. */
  public AtlasPlan(List<Variant> variants, Settings settings, Workers workers) {
    this.settings = settings;
    this.workers = workers;
    for (Variant variant : variants) {
      for (int choice = 0, choices = 1; choice < choices; choice++) {
        choices = add(new View(variant), choice);
      }
    }
    for (Family family : families.values()) {
      Map<Long, Atlas> byVariants = new TreeMap<>();
      for (Atlas.Cell cell : family.cells()) {
        byVariants
            .computeIfAbsent(cell.variants, bits -> new Atlas(family.atlas(), family.style(), bits))
            .cells
            .add(cell);
      }
      atlases.addAll(byVariants.values());
    }
    workers.map("Packing", atlases, atlas -> atlas.pack(settings.maxPageSize()));
  }

  public List<View> views() {
    return views;
  }

  /** Those of every variant. */
  public List<PagePlan> pages() {
    return pagesOf(-1);
  }

  /**
   * Stores losslessly each region that is below its floor, and says where a format could not be
   * kept.
   *
   * @param qualities of each slot of a lossy page
   */
  public void judge(Function<PagePlan, List<Quality>> qualities, Consumer<Diagnostic> report) {
    List<Atlas> lossy = atlases.stream().filter(atlas -> atlas.style.isLossy()).toList();
    workers.map("Packing", lossy, atlas -> atlas.holdFloor(qualities, settings.maxPageSize()));
    for (Atlas atlas : lossy) {
      atlas.pages.stream()
          .filter(page -> page.style().isLossy() && page.style().format() != atlas.style.format())
          .findFirst()
          .ifPresent(page -> report.accept(needsAlpha(page)));
    }
  }

  private static Diagnostic needsAlpha(PagePlan page) {
    return Diagnostic.note(
        "needs-alpha",
        Location.of(page.slots().get(0).content().region().picture().file()),
        "rgb565 has no transparency, so this and the others like it in the atlas \""
            + page.atlas()
            + "\" are stored as rgba4444",
        "the size is the same, with fewer colours");
  }

  private List<PagePlan> pagesOf(long variants) {
    List<PagePlan> pages = new ArrayList<>();
    for (Atlas atlas : atlases) {
      if ((atlas.variants & variants) != 0) {
        pages.addAll(atlas.pages);
      }
    }
    return pages;
  }

  /** Returns the length of the longest list of formats that a picture has. */
  private int add(View view, int choice) {
    views.add(view);
    int choices = 1;
    Region last = null;
    Family family = null;
    for (WrittenAsset asset : view.variant.catalog().assets()) {
      for (MeasuredRegion measured : asset.regions()) {
        Region region = measured.region();
        if (measured.box().isEmpty()) {
          continue;
        }
        if (family == null
            || last == null
            || last.use() != region.use()
            || !last.tone().equals(region.tone())
            || !last.picture().file().equals(region.picture().file())) {
          List<Style> styles = settings.styles(region.picture().file());
          styles = measured.isField() ? List.of(styles.get(0).forFields()) : styles;
          choices = Math.max(choices, styles.size());
          family = familyOf(region, styles.get(Math.min(choice, styles.size() - 1)));
          last = region;
        }
        Map<Hash, Atlas.Cell> known = measured.alone() ? family.alone() : family.packed();
        Atlas.Cell cell = known.get(measured.hash());
        if (cell == null) {
          cell = new Atlas.Cell(measured);
          known.put(measured.hash(), cell);
          family.cells().add(cell);
        }
        cell.variants |= view.bit;
        view.cells.put(measured, cell);
      }
    }
    return choices;
  }

  private Family familyOf(Region region, Style ruled) {
    Style style =
        region.use() == Region.Use.WRAPPED && ruled.wrap() == Page.Wrap.CLAMP
            ? ruled.with(Page.Wrap.REPEAT)
            : ruled;
    String atlas = atlasOf(region);
    return families.computeIfAbsent(
        atlas + '\0' + style.key(),
        key -> new Family(atlas, style, new ArrayList<>(), new HashMap<>(), new HashMap<>()));
  }

  private String atlasOf(Region region) {
    String file = region.picture().file();
    Optional<String> ruled = settings.get(file, Settings.ATLAS);
    if (ruled.isPresent() || region.use() == Region.Use.CUT) {
      return ruled.orElse(file);
    }
    String folder = AssetPaths.folder(file);
    // One language's art has pages of its own, so that no other player uploads it.
    String locale = settings.localeOf(file);
    return settings.looseAtlas().orElse(folder.isEmpty() ? "." : folder)
        + (locale.isEmpty() ? "" : " (" + locale + ")");
  }
}
