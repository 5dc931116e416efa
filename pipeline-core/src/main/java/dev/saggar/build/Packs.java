package dev.saggar.build;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.atlas.Placement;
import dev.saggar.build.internal.atlas.Verdict;
import dev.saggar.build.internal.cache.PageCache;
import dev.saggar.build.internal.cost.Cost;
import dev.saggar.build.internal.folder.Stamp;
import dev.saggar.build.internal.importing.Guard;
import dev.saggar.build.internal.importing.Session;
import dev.saggar.build.internal.link.Linker;
import dev.saggar.build.internal.link.PackFile;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.build.internal.link.PackSize;
import dev.saggar.build.internal.settings.Budget;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.variant.Variant;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.internal.LimitException;
import dev.saggar.pipeline.internal.text.Sizes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A build's packs. All are written whole before any replaces its predecessor; closing drops the
 * rest.
 */
final class Packs implements AutoCloseable {
  private static final int LARGEST_TO_NAME = 5;

  private record Written(Path file, PackFile pack, AtlasPlan.View first) {}

  private final Session session;
  private final PageCache pages;
  private final Workers workers;
  private final PackFolder folder;
  private final Map<String, Written> written = new LinkedHashMap<>();

  Packs(Session session, PageCache pages, Workers workers, PackFolder folder) {
    this.session = session;
    this.pages = pages;
    this.workers = workers;
    this.folder = folder;
  }

  /** Writes {@code main}, even if it is empty, and each other pack that the rules give an asset. */
  void write(List<Variant> variants, @Nullable Base base, Consumer<Diagnostic> report) {
    Settings settings = session.settings();
    AtlasPlan plan =
        new AtlasPlan(
            variants,
            settings,
            base == null ? Map.of() : base.open(settings),
            Placement.FREE,
            workers);
    List<PagePlan> all = new ArrayList<>();
    for (String name : plan.packs()) {
      PackSize.checkPages(plan.pages(name), name);
      all.addAll(plan.pages(name));
    }
    if (settings.judgesPacks()) {
      pages.measure(all, workers);
      plan.judge(pages::qualities, report);
    }
    List<Verdict> verdicts = new ArrayList<>();
    for (String name : plan.packs()) {
      plan.views(name).forEach(view -> verdicts.addAll(view.verdicts()));
      if (base != null) {
        base.judge(name, plan).ifPresent(report);
      }
      Path file = folder.file(name);
      try {
        PackFile pack =
            new Linker(plan, name, pages, settings, session.files()).write(file, workers);
        written.put(name, new Written(file, pack, plan.views(name).get(0)));
        Optional<Budget> budget = settings.budget(name);
        if (budget.isPresent() && pack.size() > budget.get().bytes()) {
          report.accept(overBudget(name, pack.open(file.toString()), budget.get()));
        }
      } catch (IOException e) {
        throw PackFolder.unwritable(file, e, List.of());
      } catch (LimitException e) {
        throw Guard.tooLarge(e, Location.of(file.toString()));
      }
    }
    Verdict.summary(verdicts).ifPresent(report);
  }

  /** Puts the packs in place, with no other build's among them. */
  List<PackSummary> commit() {
    List<PackSummary> summaries = new ArrayList<>();
    folder.exclusively(() -> commit(summaries));
    return summaries;
  }

  private void commit(List<PackSummary> summaries) {
    List<String> replaced = new ArrayList<>();
    Path file = folder.listFile();
    try {
      for (Written one : written.values()) {
        file = one.file();
        one.pack().prepare();
      }
      file = folder.listFile();
      folder.announce(written.keySet());
      for (Written one : written.values()) {
        file = one.file();
        boolean changed = one.pack().commit();
        if (changed) {
          replaced.add(String.valueOf(file.getFileName()));
        }
        summaries.add(summary(one, changed));
      }
      file = folder.listFile();
      folder.keepOnly(written.keySet());
    } catch (IOException e) {
      throw PackFolder.unwritable(file, e, replaced);
    }
  }

  private PackSummary summary(Written one, boolean changed) {
    List<PagePlan> own = one.first().pages();
    own.removeIf(one.first()::borrows);
    long gpuBytes = 0;
    for (PagePlan page : own) {
      gpuBytes += page.byteSize();
    }
    return new PackSummary(
        one.file(),
        Stamp.of(one.file()).value(),
        changed,
        session.settings().compression(),
        one.first().variant().catalog().assets().size(),
        own.size(),
        one.pack().size(),
        gpuBytes);
  }

  @Override
  public void close() {
    written.values().forEach(one -> one.pack().close());
  }

  private static Diagnostic overBudget(String name, Pack pack, Budget budget) {
    String largest =
        Cost.of(pack).stream()
            .sorted(Comparator.comparingLong(Cost::packBytes).reversed())
            .limit(LARGEST_TO_NAME)
            .map(cost -> cost.entry().name() + " (" + Sizes.bytes(cost.packBytes()) + ")")
            .collect(Collectors.joining(", "));
    return Diagnostic.error(
        "over-budget",
        budget.location(),
        name
            + ".pack is "
            + Sizes.bytes(pack.size())
            + ", which is "
            + Sizes.bytes(pack.size() - budget.bytes())
            + " over its budget of "
            + Sizes.bytes(budget.bytes())
            + (largest.isEmpty() ? "" : "; its largest assets are " + largest),
        "shrink those, compress the pack, use a smaller texture-format, or move some to another pack");
  }
}
