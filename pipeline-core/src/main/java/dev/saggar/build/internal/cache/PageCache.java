package dev.saggar.build.internal.cache;

import dev.saggar.build.internal.atlas.PagePainter;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.hash.Decoder;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.link.Section;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.pack.Compression;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Serves finished pages, and paints those that it lacks. */
public final class PageCache {
  private static final Compression[] COMPRESSIONS = Compression.values();

  /** The last page that was painted with some layout: its key, and what was in each slot. */
  private record Predecessor(Hash key, List<Hash> contents) {}

  private final Stores stores;
  private final Hash code;
  private final Compression compression;
  private final Function<MeasuredRegion, int[]> pixels;
  private final Tally tally;
  private final PageBuffers buffers = new PageBuffers();

  public PageCache(
      Stores stores,
      Hash code,
      Compression compression,
      Function<MeasuredRegion, int[]> pixels,
      Tally tally) {
    this.stores = stores;
    this.code = code;
    this.compression = compression;
    this.pixels = pixels;
    this.tally = tally;
  }

  /** A page's section. Safe for several threads. */
  public Section section(PagePlan plan, String stepName) {
    Encoder layout = new Encoder().text("layout").hash(code).choice(compression).text(plan.atlas());
    layout
        .integer(plan.width())
        .integer(plan.height())
        .integer(plan.extrusion())
        .choice(plan.format());
    List<Hash> contents = new ArrayList<>();
    for (PagePlan.Slot slot : plan.slots()) {
      layout
          .integer(slot.x())
          .integer(slot.y())
          .flag(slot.rotated())
          .integer(slot.content().box().width())
          .integer(slot.content().box().height());
      contents.add(slot.content().hash());
    }
    Hash layoutKey = layout.toHash();
    Hash key = layout.list(contents, layout::hash).toHash();
    Optional<Section> cached = stores.shared().read(key, in -> read(in, plan));
    if (cached.isPresent()) {
      tally.cached(1);
      return cached.get();
    }
    ByteBuffer page = buffers.take((int) plan.byteSize());
    paint(plan, layoutKey, page, stepName);
    Section section = Section.of(page, compression);
    if (!stores.shared().equals(Store.NONE)) {
      stores.shared().put(key, write(section));
      Encoder predecessor = new Encoder().hash(key);
      stores.local().put(layoutKey, predecessor.list(contents, predecessor::hash).toBytes());
    }
    if (section.compression() != Compression.NONE) {
      buffers.give(page);
    }
    return section;
  }

  /**
   * Starts from the last page with this layout if there is one, so that only what changed is
   * decoded.
   */
  private void paint(PagePlan plan, Hash layoutKey, ByteBuffer page, String stepName) {
    Optional<Predecessor> last =
        stores.local().read(layoutKey, in -> new Predecessor(in.hash(), in.list(in::hash)));
    Optional<Section> base =
        last.flatMap(found -> stores.local().read(found.key(), in -> read(in, plan)));
    List<PagePlan.Slot> slots = plan.slots();
    if (base.isPresent()) {
      List<Hash> before = last.orElseThrow().contents();
      page.duplicate().put(base.get().content());
      slots =
          IntStream.range(0, slots.size())
              .filter(i -> !before.get(i).equals(plan.slots().get(i).content().hash()))
              .mapToObj(slots::get)
              .toList();
    }
    boolean repainted = base.isPresent() && !slots.isEmpty();
    String more = slots.size() > 1 ? " and " + (slots.size() - 1) + " more" : "";
    tally.ran(
        stepName,
        repainted
            ? slots.get(0).content().region().picture().file() + more + " changed"
            : "its layout is not in the cache");
    PagePainter.paint(plan, slots, pixels, page);
  }

  /**
   * A page that the pack stores raw is still compressed in the cache, where it would take ten times
   * the room.
   */
  private static byte[] write(Section section) {
    Section kept =
        section.compression() == Compression.NONE
            ? Section.of(section.stored(), Compression.ZSTD)
            : section;
    byte[] stored = new byte[kept.stored().remaining()];
    kept.stored().duplicate().get(stored);
    return new Encoder()
        .choice(section.compression())
        .choice(kept.compression())
        .bytes(stored)
        .toBytes();
  }

  private static Section read(Decoder in, PagePlan plan) {
    Compression wanted = in.choice(COMPRESSIONS);
    Compression kept = in.choice(COMPRESSIONS);
    Section section = new Section(ByteBuffer.wrap(in.bytes()), (int) plan.byteSize(), kept);
    return wanted == kept ? section : Section.of(section.content(), wanted);
  }
}
