package dev.saggar.build.internal.link;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.folder.Snapshot;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.section.Section;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.codecs.internal.Loss;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Compression;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Writes a pack: each variant's index and sources, the assets' bytes, then the pages as they come.
 */
public final class Linker {
  /** Where pages come from. */
  public interface Pages {
    /** Equal for pages with the same bytes. */
    Hash key(PagePlan page);

    Loss loss(PagePlan page);

    /** Gives each page by its place in the list, when asked once and roughly in order. */
    IntFunction<Section> sections(List<PagePlan> pages);

    /** Hears that a page has been written, and that its memory is free. */
    void recycle(Section page);
  }

  /** Bounds the memory that finished sections take while they wait for their turn. */
  private static final int MOST_IN_FLIGHT = 16;

  private final AtlasPlan plan;
  private final Pages pages;
  private final List<AtlasPlan.View> views;
  private final List<PagePlan> ownPages;
  private final Settings settings;
  private final Compression compression;
  private final int format;
  private final Snapshot files;
  private final List<Supplier<Section>> makers = new ArrayList<>();

  // Equal bytes share a section, as those of nearly all loose sprites do.
  private final Map<Hash, Integer> mappedSections = new HashMap<>();
  private final Map<Hash, Integer> assetSections = new HashMap<>();
  private final Map<Hash, Integer> pageSections = new HashMap<>();

  public Linker(AtlasPlan plan, String pack, Pages pages, Settings settings, Snapshot files) {
    this.plan = plan;
    this.pages = pages;
    this.settings = settings;
    this.files = files;
    views = plan.views(pack);
    ownPages = plan.pages(pack);
    compression = settings.compression();
    boolean shares = false;
    boolean compressesRaw = false;
    for (AtlasPlan.View view : views) {
      for (PagePlan page : view.pages()) {
        shares |= plan.holder(page).isPresent();
      }
      for (WrittenAsset asset : view.variant().catalog().assets()) {
        compressesRaw |= isRaw(asset) && !staysMapped(asset);
      }
    }
    format = shares || compressesRaw || compression == Compression.DEFLATE ? 2 : 1;
  }

  /** The earliest that can hold the pack. */
  int format() {
    return format;
  }

  Optional<String> holder(PagePlan page) {
    return plan.holder(page);
  }

  /** Writes the whole pack, ready to take the place of {@code file}. */
  public PackFile write(Path file, Workers workers) throws IOException {
    for (AtlasPlan.View view : views) {

      makers.add(
          () ->
              section(
                  new IndexWriter(view, this).write(views.size()), settings.indexCompression()));
      makers.add(() -> section(IndexWriter.sources(view, format), compression));
    }
    for (AtlasPlan.View view : views) {
      view.variant().catalog().assets().forEach(this::add);
    }
    List<PagePlan> distinct = new ArrayList<>();
    for (PagePlan page : ownPages) {
      if (pageSections.putIfAbsent(pages.key(page), makers.size() + distinct.size()) == null) {
        distinct.add(page);
      }
    }
    IntFunction<Section> sections = pages.sections(distinct);
    for (int i = 0; i < distinct.size(); i++) {
      int number = i;
      makers.add(() -> sections.apply(number));
    }
    return write(new PackFile(file, makers.size()), workers);
  }

  int sectionOf(WrittenAsset asset) {
    return Objects.requireNonNull(
        (staysMapped(asset) ? mappedSections : assetSections).get(asset.hash()));
  }

  int sectionOf(PagePlan page) {
    return Objects.requireNonNull(pageSections.get(pages.key(page)));
  }

  Loss loss(PagePlan page) {
    return pages.loss(page);
  }

  private void add(WrittenAsset asset) {
    boolean mapped = staysMapped(asset);
    if ((mapped ? mappedSections : assetSections).putIfAbsent(asset.hash(), makers.size())
        == null) {
      makers.add(
          () ->
              Section.ofFile(
                  ByteBuffer.wrap(
                      Objects.requireNonNullElseGet(
                          asset.bytes(), () -> files.read(asset.sources().get(0)))),
                  mapped ? Compression.NONE : compression));
    }
  }

  private PackFile write(PackFile pack, Workers workers) throws IOException {
    boolean finished = false;
    try {
      workers.stream(
          "Writing",
          makers,
          Math.min(4 * workers.jobs(), MOST_IN_FLIGHT),
          Supplier::get,
          section -> {
            pack.add(section);
            pages.recycle(section);
          });
      pack.finish(format);
      finished = true;
      return pack;
    } finally {
      if (!finished) {
        pack.close();
      }
    }
  }

  /**
   * Whether a platform's players may read it from the pack's file, so that it cannot be compressed.
   */
  private boolean staysMapped(WrittenAsset asset) {
    return isRaw(asset)
        ? compression == Compression.NONE || !settings.get(asset.subject(), Settings.COMPRESS_RAW)
        : asset.type().equals(AssetType.SOUND.tag());
  }

  private static boolean isRaw(WrittenAsset asset) {
    return asset.type().equals(AssetType.RAW.tag());
  }

  private static Section section(byte[] content, Compression compression) {
    return Section.ofDense(ByteBuffer.wrap(content), compression);
  }
}
