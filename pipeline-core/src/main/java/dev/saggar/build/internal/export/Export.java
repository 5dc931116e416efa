package dev.saggar.build.internal.export;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.LargePictures;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.cache.Store;
import dev.saggar.build.internal.cache.Tally;
import dev.saggar.build.internal.folder.Failures;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.importing.Guard;
import dev.saggar.build.internal.importing.Session;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.variant.Variant;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.export.Canvas;
import dev.saggar.pipeline.export.ExportContext;
import dev.saggar.pipeline.export.Exporter;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** One run of an exporter over a build's assets. */
public final class Export implements ExportContext {
  private final Exporter exporter;
  private final boolean premultiplies;
  private final Session session;
  private final Consumer<Diagnostic> report;
  private final Map<Pack, PlacedPack> packs = new LinkedHashMap<>();
  private final SortedMap<String, ByteBuffer> files = new TreeMap<>();
  private final SortedMap<String, Painting> pictures = new TreeMap<>();
  private final FileNames names = new FileNames();

  public Export(
      Exporter exporter, boolean premultiplies, Session session, Consumer<Diagnostic> report) {
    this.exporter = exporter;
    this.premultiplies = premultiplies;
    this.session = session;
    this.report = report;
  }

  /** Places the regions of each scale, and has the exporter say what to write. */
  public void plan(List<Variant> variants, Workers workers) {
    Settings settings = session.settings();
    for (Variant variant : variants) {
      Framing framing =
          new Framing(
              OneScale.of(
                  variant, variants.size() > 1 || !settings.scales().isEmpty(), settings, report));
      AtlasPlan plan =
          new AtlasPlan(
              List.of(framing.variant()), settings, Map.of(), framing.placement(), workers);
      for (String name : plan.packs()) {
        PlacedPack placed = new PlacedPack(plan, name, framing, session, workers);
        packs.put(placed.pack(), placed);
      }
    }
    try {
      exporter.export(this);
    } catch (ContentException | OutOfMemoryError e) {
      throw e;
    } catch (Exception | Error e) {
      throw Guard.blame(exporter, Location.of("."), "folder", e);
    }
  }

  /** Every file by its name, with the pictures that the cache lacks painted. */
  public SortedMap<String, ByteBuffer> finish(
      Store cache, Hash code, Tally tally, Workers workers) {
    List<String> painted = List.copyOf(pictures.keySet());
    IntFunction<byte[]> obtain =
        cache.overlap(painted.size(), number -> png(painted.get(number), cache, code, tally));
    List<byte[]> pngs =
        workers.map("Painting", IntStream.range(0, painted.size()).boxed().toList(), obtain::apply);
    for (int i = 0; i < painted.size(); i++) {
      files.put(painted.get(i), ByteBuffer.wrap(pngs.get(i)));
    }
    return files;
  }

  private byte[] png(String name, Store cache, Hash code, Tally tally) {
    Painting painting = Objects.requireNonNull(pictures.get(name));
    Hash key = new Encoder().hash(code).hash(painting.key()).toHash();
    byte[] png = cache.get(key);
    if (png != null) {
      tally.served();
      return png;
    }
    try {
      png = painting.toPng();
    } catch (OutOfMemoryError e) {
      throw Failures.outOfMemory(name);
    }
    tally.ran("the picture " + name, "it is not in the cache");
    cache.put(key, png);
    return png;
  }

  @Override
  public List<Pack> packs() {
    return List.copyOf(packs.keySet());
  }

  @Override
  public boolean premultiplies() {
    return premultiplies;
  }

  @Override
  public Source source(Entry entry) {
    String name = entry.sources().get(0);
    return new Source(name, session.files().read(name));
  }

  @Override
  public String fingerprint(Pack pack, int region) {
    return placed(pack).region(region).map(content -> content.hash().toString()).orElse("");
  }

  @Override
  public void file(String name, ByteBuffer bytes) {
    names.claim(name).ifPresentOrElse(report, () -> files.put(name, bytes.slice()));
  }

  @Override
  public void page(String name, Pack pack, int page, boolean premultiplied) {
    PagePlan plan = placed(pack).page(page);
    start(name, pack, plan.width(), plan.height(), premultiplied)
        .drawPage(plan, exporter.rotation() == Exporter.Rotation.ANTICLOCKWISE);
  }

  @Override
  public Canvas picture(String name, Pack pack, int width, int height, boolean premultiplied) {
    Settings settings = session.settings();
    if (settings.limitsPages() && Math.max(width, height) > settings.maxPageSize()) {
      report.accept(LargePictures.note(name, width, height, settings.maxPageSize()));
    }
    return start(name, pack, width, height, premultiplied);
  }

  private Painting start(String name, Pack pack, int width, int height, boolean premultiplied) {
    Painting painting = new Painting(name, placed(pack), width, height, premultiplied);
    names.claim(name).ifPresentOrElse(report, () -> pictures.put(name, painting));
    return painting;
  }

  @Override
  public void report(Diagnostic diagnostic) {
    report.accept(diagnostic);
  }

  private PlacedPack placed(Pack pack) {
    return Objects.requireNonNull(packs.get(pack), "that pack is not one of this export");
  }
}
