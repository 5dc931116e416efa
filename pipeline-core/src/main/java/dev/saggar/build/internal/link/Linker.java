package dev.saggar.build.internal.link;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.PagePainter;
import dev.saggar.build.internal.folder.Failures;
import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Compression;
import dev.saggar.pack.internal.FileLayout;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** Writes a pack: the index, the sources, the assets' bytes, then the pages as they are painted. */
public final class Linker {
  /** Bounds the memory that finished pages take while they wait for their turn. */
  private static final int MOST_PAGES_IN_FLIGHT = 16;

  private static final int FIRST_ASSET_SECTION = FileLayout.SOURCES_SECTION + 1;

  /** Assets with equal bodies share a section, as nearly all loose sprites do. */
  private record Body(ByteBuffer bytes, Compression compression) {}

  private final Catalog catalog;
  private final AtlasPlan plan;
  private final Compression compression;

  public Linker(Catalog catalog, AtlasPlan plan, Compression compression) {
    this.catalog = catalog;
    this.plan = plan;
    this.compression = compression;
  }

  /** Replaces {@code file}, and returns its size. */
  public long write(Path file, Function<MeasuredRegion, int[]> pixels, Workers workers) {
    Map<Body, Integer> bodies = new LinkedHashMap<>();
    List<Integer> sections = new ArrayList<>();
    for (WrittenAsset asset : catalog.assets()) {
      // Raw assets stay as they are, so that a player can read them straight from the file.
      boolean raw = asset.type().equals(AssetType.RAW.tag());
      Body body = new Body(ByteBuffer.wrap(asset.bytes()), raw ? Compression.NONE : compression);
      sections.add(bodies.computeIfAbsent(body, key -> FIRST_ASSET_SECTION + bodies.size()));
    }
    int firstPage = FIRST_ASSET_SECTION + bodies.size();

    List<Supplier<Section>> makers = new ArrayList<>();
    // The index is never compressed, so that opening a pack costs the same whatever it holds.
    makers.add(
        () ->
            Section.of(
                ByteBuffer.wrap(new IndexWriter(catalog, plan).write(sections, firstPage)),
                Compression.NONE));
    makers.add(
        () -> Section.of(ByteBuffer.wrap(IndexWriter.sources(catalog.assets())), compression));
    bodies.keySet().forEach(body -> makers.add(() -> Section.of(body.bytes(), body.compression())));
    plan.pages()
        .forEach(
            page -> makers.add(() -> Section.of(PagePainter.paint(page, pixels), compression)));

    try (PackFile pack = new PackFile(file, makers.size())) {
      int window = Math.min(2 * workers.jobs(), MOST_PAGES_IN_FLIGHT);
      workers.stream("Writing", makers, window, Supplier::get, section -> add(pack, section));
      return pack.commit();
    } catch (IOException e) {
      throw unwritable(file, e);
    } catch (UncheckedIOException e) {
      throw unwritable(file, Objects.requireNonNull(e.getCause()));
    }
  }

  private static void add(PackFile pack, Section section) {
    try {
      pack.add(section);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ContentException unwritable(Path file, IOException failure) {
    return new ContentException(
        "write-failed",
        Location.of(file.toString()),
        "cannot write the pack: " + Failures.cause(failure),
        "check that the folder is writable and the disk has room; any earlier pack is unchanged");
  }
}
