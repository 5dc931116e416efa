package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.build.internal.variant.Variant;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
import org.jspecify.annotations.Nullable;

/**
 * Sorts a build's regions into the atlases of its packs, merges those with equal pixels, and gives
 * each a place. What several variants use is placed once.
 */
public final class AtlasPlan {
  /** A variant of a pack: its assets, and which of each picture's texture formats it takes. */
  public final class View {
    private final String pack;
    private final Variant variant;
    private final long bit;
    private final IdentityHashMap<MeasuredRegion, Atlas.Cell> cells = new IdentityHashMap<>();

    View(String pack, Variant variant, long bit) {
      this.pack = pack;
      this.variant = variant;
      this.bit = bit;
    }

    public Variant variant() {
      return variant;
    }

    /** The pack's own, and then those that it borrows. */
    public List<PagePlan> pages() {
      List<PagePlan> pages = pagesOf(pack, bit);
      if (!holders.isEmpty()) {
        Set<PagePlan> used = Collections.newSetFromMap(new IdentityHashMap<>());
        cells.values().forEach(cell -> used.add(cell.page));
        for (Atlas atlas : atlases) {
          atlas.pages.stream()
              .filter(page -> !atlas.pack.equals(pack) && used.contains(page))
              .forEach(pages::add);
        }
      }
      return pages;
    }

    public boolean borrows(PagePlan page) {
      return !holders.getOrDefault(page, pack).equals(pack);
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

  /** The regions of one pack, atlas name and style, in order of first use. */
  private record Family(
      String pack,
      String atlas,
      Style style,
      List<Atlas.Cell> cells,
      Map<Hash, Atlas.Cell> packed,
      Map<Hash, Atlas.Cell> alone) {
    Atlas.Cell cellOf(MeasuredRegion region) {
      Map<Hash, Atlas.Cell> known = region.alone() ? alone : packed;
      Atlas.Cell cell = known.get(region.hash());
      if (cell == null) {
        cell = new Atlas.Cell(region);
        known.put(region.hash(), cell);
        cells.add(cell);
      }
      return cell;
    }
  }

  private final Settings settings;
  private final Workers workers;
  private final Map<String, Pack> base;
  private final Placement placement;

  /** For each pack: the main one, and then by name. */
  private final SortedMap<String, List<View>> views =
      new TreeMap<>(
          Comparator.comparing((String name) -> !name.equals(Settings.MAIN_PACK))
              .thenComparing(name -> name));

  /** For each page that another pack borrows, its own. */
  private final IdentityHashMap<PagePlan, String> holders = new IdentityHashMap<>();

  private final SortedMap<String, Family> families = new TreeMap<>(Names::compare);
  private final List<Atlas> atlases = new ArrayList<>();

  /**
   * Places depend on the regions' order and sizes, so repainting one moves none.
   *
   * @param base the packs of an earlier release by name, whose places are kept
   */
  public AtlasPlan(
      List<Variant> variants,
      Settings settings,
      Map<String, Pack> base,
      Placement placement,
      Workers workers) {
    this.placement = placement;
    this.settings = settings;
    this.base = base;
    this.workers = workers;
    List<Map<String, Share>> shares = variants.stream().map(this::share).toList();
    views.put(Settings.MAIN_PACK, new ArrayList<>());
    shares.forEach(
        share -> share.keySet().forEach(pack -> views.putIfAbsent(pack, new ArrayList<>())));
    long bit = 1;
    for (int i = 0; i < variants.size(); i++) {
      Map<String, Share> share = shares.get(i);
      int choices = share.values().stream().mapToInt(one -> one.choices).max().orElse(1);
      for (int choice = 0; choice < choices; choice++, bit <<= 1) {
        for (String pack : views.keySet()) {
          add(pack, variants.get(i), share.getOrDefault(pack, new Share()), choice, bit);
        }
      }
    }
    for (Family family : families.values()) {
      Map<Long, Atlas> byVariants = new TreeMap<>();
      for (Atlas.Cell cell : family.cells()) {
        cell.atlas =
            byVariants.computeIfAbsent(
                cell.variants,
                bits -> new Atlas(family.pack(), family.atlas(), family.style(), bits, placement));
        cell.atlas.cells.add(cell);
      }
      atlases.addAll(byVariants.values());
    }
    workers.map("Packing", atlases, atlas -> atlas.pack(settings.maxPageSize()));
    findHolders();
  }

  /** The main one, even if it is empty, and each other that the rules give an asset or any art. */
  public Set<String> packs() {
    return views.keySet();
  }

  public List<View> views(String pack) {
    return Objects.requireNonNull(views.get(pack));
  }

  /** Those that a pack holds, for every variant. */
  public List<PagePlan> pages(String pack) {
    return pagesOf(pack, -1);
  }

  /** The pack that holds a page, if another one draws from it. */
  public Optional<String> holder(PagePlan page) {
    return Optional.ofNullable(holders.get(page));
  }

  /** About the bytes of GPU memory that a pack would save with no base. */
  public long slack(String pack) {
    return atlases.stream()
        .filter(atlas -> atlas.pack.equals(pack))
        .mapToLong(atlas -> atlas.slack(settings.maxPageSize()))
        .sum();
  }

  private void findHolders() {
    holders.clear();
    if (settings.sharesArt()) {
      for (View view : views.values().stream().flatMap(List::stream).toList()) {
        for (Atlas.Cell cell : view.cells.values()) {
          String holder = Objects.requireNonNull(cell.atlas).pack;
          if (!holder.equals(view.pack)) {
            holders.put(cell.page, holder);
          }
        }
      }
    }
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
    findHolders();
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

  private List<PagePlan> pagesOf(String pack, long variants) {
    List<PagePlan> pages = new ArrayList<>();
    for (Atlas atlas : atlases) {
      if ((atlas.variants & variants) != 0 && atlas.pack.equals(pack)) {
        pages.addAll(atlas.pages);
      }
    }
    return pages;
  }

  /** Some of an asset's regions in a row, which have one picture, one use and one tone. */
  private record Run(WrittenAsset asset, int from, int to, String home, List<Style> styles) {}

  /** A pack's part of a variant. */
  private static final class Share {
    final Set<String> assets = new HashSet<>();
    final List<Run> runs = new ArrayList<>();

    /** The length of the longest list of formats among the pictures that it holds or shows. */
    int choices = 1;
  }

  private Map<String, Share> share(Variant variant) {
    Homes homes = new Homes(variant.catalog(), settings);
    Map<String, Share> shares = new HashMap<>();
    for (WrittenAsset asset : variant.catalog().assets()) {
      String pack = homes.packOf(asset);
      Share share = shares.computeIfAbsent(pack, key -> new Share());
      share.assets.add(asset.name());
      List<MeasuredRegion> regions = asset.regions();
      for (int from = 0, to; from < regions.size(); from = to) {
        MeasuredRegion first = regions.get(from);
        to = from + 1;
        if (first.box().isEmpty()) {
          continue;
        }
        while (to < regions.size() && isAlike(first.region(), regions.get(to).region())) {
          to++;
        }
        String picture = first.region().picture().file();
        List<Style> styles = settings.styles(picture);
        Run run =
            new Run(
                asset,
                from,
                to,
                homes.of(asset, picture, pack),
                first.isField() ? List.of(styles.get(0).forFields()) : styles);
        share.runs.add(run);
        Share holder = shares.computeIfAbsent(run.home(), key -> new Share());
        share.choices = Math.max(share.choices, run.styles().size());
        holder.choices = Math.max(holder.choices, run.styles().size());
      }
    }
    return shares;
  }

  private static boolean isAlike(Region one, Region other) {
    return one.use() == other.use()
        && one.tone().equals(other.tone())
        && one.picture().file().equals(other.picture().file());
  }

  private void add(String pack, Variant all, Share share, int choice, long bit) {
    Variant own =
        views.size() == 1
            ? all
            : new Variant(
                all.scale(), all.catalog().only(asset -> share.assets.contains(asset.name())));
    View view = new View(pack, own, bit);
    // A pack with fewer formats than another has fewer variants.
    if (choice < share.choices) {
      views(pack).add(view);
    }
    Pack earlier = base.get(pack);
    BaseLayout layout = earlier == null ? null : BaseLayout.of(earlier, all.scale(), choice);
    BaseLayout.@Nullable Spot[] spots = {};
    String spotted = "";
    for (Run run : share.runs) {
      List<MeasuredRegion> regions = run.asset().regions();
      Family family =
          familyOf(
              run,
              regions.get(run.from()).region(),
              run.styles().get(Math.min(choice, run.styles().size() - 1)));
      if (layout != null && !spotted.equals(run.asset().name())) {
        spots = layout.spotsOf(run.asset());
        spotted = run.asset().name();
      }
      for (int local = run.from(); local < run.to(); local++) {
        MeasuredRegion measured = regions.get(local);
        if (!measured.box().isEmpty()) {
          Atlas.Cell cell = family.cellOf(measured);
          cell.variants |= bit;
          view.cells.put(measured, cell);
          if (layout != null && spots[local] != null) {
            cell.offer(spots[local]);
          }
        }
      }
    }
  }

  private Family familyOf(Run run, Region region, Style ruled) {
    String pack = run.home();
    Style style =
        region.use() == Region.Use.WRAPPED && ruled.wrap() == Page.Wrap.CLAMP
            ? ruled.with(Page.Wrap.REPEAT)
            : ruled;
    String atlas = placement.isApart().test(run.asset()) ? "" : atlasOf(region);
    return families.computeIfAbsent(
        pack + '\0' + atlas + '\0' + style.key(),
        key -> new Family(pack, atlas, style, new ArrayList<>(), new HashMap<>(), new HashMap<>()));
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
