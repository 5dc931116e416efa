package dev.saggar.build.internal.cache;

import dev.saggar.build.internal.atlas.FinishedPage;
import dev.saggar.build.internal.atlas.PageMaker;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.atlas.Quality;
import dev.saggar.build.internal.folder.Failures;
import dev.saggar.build.internal.hash.Decoder;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.link.Linker;
import dev.saggar.build.internal.section.Section;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.codecs.internal.Loss;
import dev.saggar.pack.Compression;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Serves finished pages, and has those that it lacks made. Safe for several threads. */
public final class PageCache implements Linker.Pages {
  private static final Section.Coding[] CODINGS = Section.Coding.values();

  /** Pages that were encoded for their loss wait for the linker, up to this many bytes in all. */
  private static final long HELD_BYTES = Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 8);

  /** The last page that was painted with some layout: its key, and what was in each slot. */
  private record Predecessor(Hash key, List<Hash> contents) {}

  /** The key of a page's layout alone, and of the page. */
  private record Keys(Hash layout, Hash page, List<Hash> contents) {}

  private final Stores stores;
  private final Hash code;
  private final Compression compression;
  private final PageMaker maker;
  private final Tally tally;
  private final Map<PagePlan, Keys> keys = Collections.synchronizedMap(new IdentityHashMap<>());
  private final Map<Hash, List<Quality>> qualities = new ConcurrentHashMap<>();
  private final Map<Hash, Section> held = new ConcurrentHashMap<>();
  private final AtomicLong heldBytes = new AtomicLong();

  public PageCache(
      Stores stores, Hash code, Compression compression, PageMaker maker, Tally tally) {
    this.stores = stores;
    this.code = code;
    this.compression = compression;
    this.maker = maker;
    this.tally = tally;
  }

  /** Encodes the lossy ones of some pages, so that their loss is known. */
  public void measure(List<PagePlan> pages, Workers workers) {
    Map<Hash, PagePlan> distinct = new LinkedHashMap<>();
    for (PagePlan page : pages) {
      if (page.style().isLossy()) {
        distinct.putIfAbsent(key(page), page);
      }
    }
    List<PagePlan> lossy = List.copyOf(distinct.values());
    IntFunction<FinishedPage> obtain =
        stores.shared().overlap(lossy.size(), number -> obtain(lossy.get(number)));
    workers.map(
        "Encoding",
        IntStream.range(0, lossy.size()).boxed().toList(),
        number -> {
          FinishedPage page = obtain.apply(number);
          Hash key = key(lossy.get(number));
          qualities.put(key, page.qualities());
          if (heldBytes.addAndGet(page.section().stored().remaining()) <= HELD_BYTES) {
            held.put(key, page.section());
          }
          return key;
        });
  }

  @Override
  public Hash key(PagePlan plan) {
    return keys(plan).page();
  }

  /** Those of each slot of a lossy page that has been measured. */
  public List<Quality> qualities(PagePlan plan) {
    return Objects.requireNonNull(qualities.get(key(plan)));
  }

  @Override
  public Loss loss(PagePlan plan) {
    Loss loss = Loss.NONE;
    for (int i = 0; plan.style().isLossy() && i < plan.slots().size(); i++) {
      PagePlan.Trial at =
          Objects.requireNonNullElse(plan.slots().get(i).trial(), new PagePlan.Trial(plan, i));
      loss = loss.plus(qualities(at.page()).get(at.slot()).loss());
    }
    return loss;
  }

  @Override
  public IntFunction<Section> sections(List<PagePlan> pages) {
    return stores
        .shared()
        .overlap(
            pages.size(),
            number -> {
              Section section = held.remove(key(pages.get(number)));
              return section == null ? obtain(pages.get(number)).section() : section;
            });
  }

  @Override
  public void recycle(Section page) {
    maker.recycle(page);
  }

  private Keys keys(PagePlan plan) {
    Keys known = keys.get(plan);
    if (known == null) {
      Encoder layout =
          new Encoder().text("layout").hash(code).choice(compression).text(plan.style().pixelKey());
      layout
          .integer(plan.width())
          .integer(plan.height())
          .flag(plan.alone())
          .flag(plan.opaque())
          .flag(plan.isCopied());
      if (plan.style().format().name().startsWith("ASTC")) {
        // Its encoder is native code, whose floating point may differ between systems.
        layout
            .text(System.getProperty("os.name").substring(0, 3))
            .text(System.getProperty("os.arch"));
      }
      List<Hash> contents = new ArrayList<>();
      for (PagePlan.Slot slot : plan.slots()) {
        layout
            .integer(slot.x())
            .integer(slot.y())
            .flag(slot.rotated())
            .integer(slot.width())
            .integer(slot.height());
        contents.add(slot.content().hash());
        PagePlan.Trial trial = slot.trial();
        if (trial != null && plan.style().dithers()) {
          // The pattern goes by where the cell was encoded.
          PagePlan.Slot old = trial.page().slots().get(trial.slot());
          layout.integer(old.x()).integer(old.y());
        }
      }
      // Atlases share an equal page, and each has its own predecessor.
      Hash ofAtlas = new Encoder().hash(layout.toHash()).text(plan.atlas()).toHash();
      known = new Keys(ofAtlas, layout.list(contents, layout::hash).toHash(), contents);
      keys.put(plan, known);
    }
    return known;
  }

  private FinishedPage obtain(PagePlan plan) {
    try {
      return fetchOrMake(plan);
    } catch (OutOfMemoryError e) {
      PagePlan.Slot largest =
          Collections.max(
              plan.slots(), Comparator.comparingLong(slot -> (long) slot.width() * slot.height()));
      throw Failures.outOfMemory(largest.content().region().picture().file());
    }
  }

  private FinishedPage fetchOrMake(PagePlan plan) {
    Keys key = keys(plan);
    // A measured page that could not be held comes by again, and is still one step.
    Tally steps = qualities.containsKey(key.page()) ? new Tally() : tally;
    Optional<FinishedPage> cached = stores.shared().read(key.page(), in -> read(in, plan));
    if (cached.isPresent()) {
      steps.served();
      return cached.get();
    }
    FinishedPage page = make(plan, key, steps);
    if (!stores.shared().equals(Store.NONE)) {
      stores.shared().put(key.page(), write(page));
      Encoder predecessor = new Encoder().hash(key.page());
      stores
          .local()
          .put(key.layout(), predecessor.list(key.contents(), predecessor::hash).toBytes());
    }
    return page;
  }

  /**
   * Starts from the last page with this layout where it can, so that only what changed is decoded.
   */
  private FinishedPage make(PagePlan plan, Keys key, Tally steps) {
    Optional<Predecessor> last =
        stores
            .local()
            .read(key.layout(), in -> new Predecessor(in.hash(), in.list(in::hash)))
            .filter(found -> found.contents().size() == key.contents().size());
    List<PagePlan.Slot> changed = new ArrayList<>();
    for (int i = 0; last.isPresent() && i < key.contents().size(); i++) {
      if (!last.get().contents().get(i).equals(key.contents().get(i))) {
        changed.add(plan.slots().get(i));
      }
    }
    String more = changed.size() > 1 ? " and " + (changed.size() - 1) + " more" : "";
    steps.ran(
        "a " + plan.width() + "x" + plan.height() + " page of the atlas " + plan.atlas(),
        changed.isEmpty()
            ? "its layout is not in the cache"
            : changed.get(0).content().region().picture().file() + more + " changed");
    if (plan.isCopied()) {
      return new FinishedPage(maker.copy(plan, this::trialBytes, compression), List.of());
    }
    return last.filter(found -> PageMaker.isPlain(plan) && !changed.isEmpty())
        .flatMap(
            found ->
                stores
                    .local()
                    .read(
                        found.key(),
                        in -> maker.repaint(plan, changed, read(in, plan).section(), compression)))
        .orElseGet(() -> maker.make(plan, compression));
  }

  private ByteBuffer trialBytes(PagePlan trial) {
    Section section = held.get(key(trial));
    return (section == null ? obtain(trial).section() : section).content();
  }

  /**
   * A page that the pack stores raw is still compressed in the cache, where it would take ten times
   * the room.
   */
  private static byte[] write(FinishedPage page) {
    Section section = page.section();
    Section kept =
        section.coding() == Section.Coding.NONE && Section.hasZstd()
            ? Section.of(section.stored(), Compression.ZSTD)
            : section;
    byte[] stored = new byte[kept.stored().remaining()];
    kept.stored().duplicate().get(stored);
    Encoder out = new Encoder();
    out.list(
        page.qualities(),
        one ->
            out.wide(one.loss().squaredError()).wide(one.loss().pixelCount()).flag(one.pixelArt()));
    return out.choice(section.coding()).choice(kept.coding()).bytes(stored).toBytes();
  }

  private FinishedPage read(Decoder in, PagePlan plan) {
    List<Quality> qualities = in.list(() -> new Quality(new Loss(in.wide(), in.wide()), in.flag()));
    if (qualities.size()
        != (plan.style().isLossy() && !plan.isCopied() ? plan.slots().size() : 0)) {
      throw new IllegalArgumentException("this entry is of another page");
    }
    Section.Coding wanted = in.choice(CODINGS);
    Section.Coding kept = in.choice(CODINGS);
    if (wanted != kept
        && (wanted != Section.Coding.NONE || kept != Section.Coding.ZSTD || !Section.hasZstd())) {
      throw new IllegalArgumentException("this entry cannot be inflated here");
    }
    Section section = new Section(ByteBuffer.wrap(in.bytes()), (int) plan.byteSize(), kept);
    return new FinishedPage(wanted == kept ? section : maker.inflate(section), qualities);
  }
}
