package dev.saggar.build;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.cache.PageCache;
import dev.saggar.build.internal.cache.Store;
import dev.saggar.build.internal.folder.Stamp;
import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.Session;
import dev.saggar.build.internal.link.Linker;
import dev.saggar.build.internal.link.PackFile;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a build's packs. All are written whole before any replaces its predecessor. */
final class Packs {
  private record Written(Path file, PackFile pack, Catalog catalog, AtlasPlan plan) {}

  /** Removes the packs that have not been put in place. */
  private record Pending(List<Written> packs) implements Closeable {
    @Override
    public void close() throws IOException {
      for (Written one : packs) {
        one.pack().close();
      }
    }
  }

  private final Session session;
  private final PageCache pages;
  private final Store store;
  private final Workers workers;

  Packs(Session session, PageCache pages, Store store, Workers workers) {
    this.session = session;
    this.pages = pages;
    this.store = store;
    this.workers = workers;
  }

  List<PackSummary> write(Catalog catalog, PackFolder folder) {
    Settings settings = session.settings();
    Map<String, Catalog> parts =
        catalog.split(PackFolder.MAIN, name -> settings.value(name, Settings.PACK));
    try (Pending pending = new Pending(new ArrayList<>())) {
      List<Written> written = pending.packs();
      for (Map.Entry<String, Catalog> part : parts.entrySet()) {
        written.add(write(folder.file(part.getKey()), part.getValue()));
      }
      List<PackSummary> summaries = new ArrayList<>();
      for (Written one : written) {
        boolean changed = one.pack().commit();
        long gpuBytes = one.plan().pages().stream().mapToLong(PagePlan::byteSize).sum();
        summaries.add(
            new PackSummary(
                one.file(),
                Stamp.of(one.file()).value(),
                changed,
                settings.compression(),
                one.catalog().assets().size(),
                one.plan().pages().size(),
                one.pack().size(),
                gpuBytes));
      }
      folder.keepOnly(parts.keySet());
      return summaries;
    } catch (IOException e) {
      throw PackFolder.unwritable(folder.file(PackFolder.MAIN), e);
    }
  }

  private Written write(Path file, Catalog catalog) {
    List<MeasuredRegion> regions = new ArrayList<>();
    catalog.assets().forEach(asset -> regions.addAll(asset.regions()));
    AtlasPlan plan = AtlasPlan.of(regions, session.settings(), workers);
    Linker linker = new Linker(session.settings().compression(), session.files(), workers);
    try {
      PackFile pack =
          linker.write(
              file,
              catalog,
              plan,
              store.overlap(
                  plan.pages().size(),
                  page ->
                      pages.section(
                          plan.pages().get(page), "page " + page + " of " + file.getFileName())));
      return new Written(file, pack, catalog, plan);
    } catch (IOException e) {
      throw PackFolder.unwritable(file, e);
    }
  }
}
