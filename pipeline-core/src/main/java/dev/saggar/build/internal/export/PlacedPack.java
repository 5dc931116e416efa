package dev.saggar.build.internal.export;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.disk.ScratchFolder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.importing.Guard;
import dev.saggar.build.internal.importing.Session;
import dev.saggar.build.internal.link.Linker;
import dev.saggar.build.internal.link.PackFile;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.build.internal.link.PackSize;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.section.Section;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.codecs.internal.Loss;
import dev.saggar.pack.Compression;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Regions;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.internal.LimitException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * A pack that was linked without its pixels, and the way back from its pages and regions to their
 * recipes.
 */
final class PlacedPack {
  /** Every page is one empty section. */
  private static final class NoPages implements Linker.Pages {
    @Override
    public Hash key(PagePlan page) {
      return new Hash(0, 0);
    }

    @Override
    public Loss loss(PagePlan page) {
      return Loss.NONE;
    }

    @Override
    public IntFunction<Section> sections(List<PagePlan> pages) {
      return number -> Section.of(ByteBuffer.allocate(0), Compression.NONE);
    }

    @Override
    public void recycle(Section page) {}
  }

  private final Pack pack;
  private final List<PagePlan> pages;
  private final Framing framing;
  private final Session session;

  /** By page, x and y. */
  private final Map<List<Integer>, MeasuredRegion> regions = new HashMap<>();

  PlacedPack(AtlasPlan plan, String name, Framing framing, Session session, Workers workers) {
    this.framing = framing;
    this.session = session;
    pages = plan.views(name).get(0).pages();
    PackSize.checkPages(pages, name);
    try (ScratchFolder scratch = ScratchFolder.create();
        PackFile file =
            new Linker(plan, name, new NoPages(), session.settings(), session.files())
                .write(scratch.path().resolve(name), workers)) {
      pack = file.open(name);
    } catch (IOException e) {
      throw PackFolder.unwritable(ScratchFolder.parent(), e, List.of());
    } catch (LimitException e) {
      throw Guard.tooLarge(e, Location.of("."));
    }
    for (int page = 0; page < pages.size(); page++) {
      for (PagePlan.Slot slot : pages.get(page).slots()) {
        regions.put(List.of(page, slot.x(), slot.y()), slot.content());
      }
    }
  }

  Pack pack() {
    return pack;
  }

  PagePlan page(int number) {
    return pages.get(number);
  }

  /** Empty for a region with no visible pixel. */
  Optional<MeasuredRegion> region(int id) {
    Regions table = pack.regions();
    return Optional.ofNullable(regions.get(List.of(table.page(id), table.x(id), table.y(id))));
  }

  int[] pixels(MeasuredRegion region) {
    return framing.pixels(region, session::pixels);
  }
}
