package dev.saggar.build.internal.link;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.folder.Snapshot;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Compression;
import dev.saggar.pack.internal.FileLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Writes a pack: the index, the sources, the assets' bytes, then the pages as they come. */
public final class Linker {
  /** Bounds the memory that finished sections take while they wait for their turn. */
  private static final int MOST_IN_FLIGHT = 16;

  private static final int FIRST_ASSET_SECTION = FileLayout.SOURCES_SECTION + 1;

  private final Compression compression;
  private final Snapshot files;
  private final Workers workers;

  public Linker(Compression compression, Snapshot files, Workers workers) {
    this.compression = compression;
    this.files = files;
    this.workers = workers;
  }

  /**
   * Writes a whole pack, ready to take the place of {@code file}; {@code pages} gives each page by
   * number.
   */
  public PackFile write(Path file, Catalog catalog, AtlasPlan plan, IntFunction<Section> pages)
      throws IOException {
    List<Supplier<Section>> bodies = new ArrayList<>();
    List<Integer> sections = new ArrayList<>();
    // Assets with equal bytes share a section, as nearly all loose sprites do. Raw assets stay
    // uncompressed, so that a player can read them straight from the file.
    Map<Hash, Integer> rawSections = new HashMap<>();
    Map<Hash, Integer> otherSections = new HashMap<>();
    for (WrittenAsset asset : catalog.assets()) {
      boolean raw = asset.type().equals(AssetType.RAW.tag());
      int next = FIRST_ASSET_SECTION + bodies.size();
      Integer shared = (raw ? rawSections : otherSections).putIfAbsent(asset.hash(), next);
      sections.add(shared == null ? next : shared);
      if (shared == null) {
        bodies.add(
            () ->
                section(
                    Objects.requireNonNullElseGet(asset.bytes(), () -> files.read(asset.name())),
                    raw ? Compression.NONE : compression));
      }
    }
    List<Supplier<Section>> makers = new ArrayList<>();
    // The index is never compressed, so that opening a pack costs the same whatever it holds.
    makers.add(
        () ->
            section(
                new IndexWriter(catalog, plan).write(sections, FIRST_ASSET_SECTION + bodies.size()),
                Compression.NONE));
    makers.add(() -> section(IndexWriter.sources(catalog.assets()), compression));
    makers.addAll(bodies);
    IntStream.range(0, plan.pages().size()).forEach(page -> makers.add(() -> pages.apply(page)));
    return write(new PackFile(file, makers.size()), makers);
  }

  private PackFile write(PackFile pack, List<Supplier<Section>> makers) throws IOException {
    boolean finished = false;
    try {
      workers.stream(
          "Writing",
          makers,
          Math.min(4 * workers.jobs(), MOST_IN_FLIGHT),
          Supplier::get,
          pack::add);
      pack.finish();
      finished = true;
      return pack;
    } finally {
      if (!finished) {
        pack.close();
      }
    }
  }

  private static Section section(byte[] content, Compression compression) {
    return Section.of(ByteBuffer.wrap(content), compression);
  }
}
