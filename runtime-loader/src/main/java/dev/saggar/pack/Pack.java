package dev.saggar.pack;

import dev.saggar.pack.internal.FileLayout;
import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.internal.Names;
import dev.saggar.pack.layout.Block;
import dev.saggar.pack.layout.Struct;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A pack of assets, mapped and read in place. A pack and all its views are immutable and safe for
 * any number of threads. There is nothing to close: the mapping goes with the last reference to it.
 *
 * <p>Lengths are points, which are pixels unless {@code saggar.toml} declares scales. A file may
 * hold several {@linkplain #variants variants}, and a {@code Pack} is the view of one.
 *
 * <p>A look-up takes an asset's path below the asset folder, such as {@code "maps/town.tmx"}, or
 * that path without its extension where only one asset of the type has it. A wrong name or type
 * throws {@link LookupException}, and damage throws {@link PackException}.
 */
public final class Pack {
  final Sections sections;
  final Block index;
  private final String name;
  private final int variant;
  private final Regions regions;
  private final Directory directory;
  private final ConcurrentHashMap<AssetType<?>, Map<String, Object>> views =
      new ConcurrentHashMap<>();
  private volatile @Nullable Block sources;

  private volatile @Nullable List<Pack> variants;

  private Pack(Mapping mapping, String name) {
    this(new Sections(mapping, name), name, 0);
  }

  private Pack(Sections sections, String name, int variant) {
    this.name = name;
    this.sections = sections;
    this.variant = variant;
    index = new Block(sections.read(FileLayout.indexSection(variant)), "the index of " + name);
    IndexLayout.ROOT.checkBounds(index, 0);
    regions = new Regions(index);
    directory = new Directory(this);
  }

  /**
   * Maps a file. This checks the header, and costs the same whatever the pack holds, unless its
   * index is compressed.
   */
  public static Pack open(File file) throws IOException {
    try (RandomAccessFile input = new RandomAccessFile(file, "r");
        FileChannel channel =
            File.separatorChar == '\\' ? WindowsFiles.open(file) : input.getChannel()) {
      return open(channel, 0, channel.size(), file.getPath());
    }
  }

  /**
   * Maps a pack that lies inside a larger file, as in an APK. The channel may be closed afterwards.
   *
   * @param name stands for the pack in errors
   */
  public static Pack open(FileChannel channel, long offset, long size, String name)
      throws IOException {
    return new Pack(Mapping.of(channel, offset, size, name), name);
  }

  /** Reads a pack from a buffer's remaining bytes, which must not change afterwards. */
  public static Pack open(ByteBuffer buffer, String name) {
    return new Pack(Mapping.of(buffer, name), name);
  }

  /** What stands for the pack in errors: its file's path, or the name that it was opened with. */
  public String name() {
    return name;
  }

  /** The pack's size in bytes. */
  public long size() {
    return sections.packSize();
  }

  /** The pixels to a point of the screens that this variant is for. */
  public float scale() {
    return IndexLayout.scale(index, IndexLayout.SCALE);
  }

  /** The formats of this variant's pages. */
  public Set<TextureFormat> formats() {
    Set<TextureFormat> formats = EnumSet.noneOf(TextureFormat.class);
    for (TextureFormat format : TextureFormat.values()) {
      if ((index.i32(IndexLayout.FORMATS) & (1 << format.ordinal())) != 0) {
        formats.add(format);
      }
    }
    return formats;
  }

  /**
   * The same assets for each scale and texture format that was built: the highest scale first, and
   * within a scale the formats in order of preference. {@code open} gives the first.
   */
  public List<Pack> variants() {
    List<Pack> all = variants;
    if (all == null) {
      int count = index.index(IndexLayout.VARIANT_COUNT, IndexLayout.MAX_VARIANTS + 1);
      if (variant >= count) {
        throw index.damaged("it has " + count + " variants");
      }
      List<Pack> packs = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        packs.add(i == variant ? this : new Pack(sections, name, i));
      }
      all = Collections.unmodifiableList(packs);
      for (Pack pack : all) {
        pack.variants = all;
      }
    }
    return all;
  }

  /**
   * Of the variants that a GPU can draw, the smallest that is sharp on a screen with this many
   * pixels to a point, or else the sharpest.
   *
   * @throws PackException if the GPU can draw none; it names the format and the remedy
   */
  public Pack variant(float scale, Set<TextureFormat> supported) {
    return Variants.best(variants(), scale, supported);
  }

  /** Looks an asset up. Asking again for the same name returns the same view. */
  @SuppressWarnings("unchecked") // Each type's map holds only that type's views.
  public <T> T get(AssetType<T> type, String name) {
    Map<String, Object> known = views.computeIfAbsent(type, key -> new ConcurrentHashMap<>());
    Object view = known.get(name);
    if (view == null) {
      Entry entry = directory.require(type, name);
      String fullName = entry.name();
      view = known.get(fullName);
      if (view == null) {
        Object made = type.view.apply(entry.open(type));
        Object raced = known.putIfAbsent(fullName, made);
        view = raced == null ? made : raced;
      }
      known.put(name, view);
    }
    return (T) view;
  }

  /** Looks an asset up by its id. Asking again returns the same view. */
  public <T> T get(AssetId<T> id) {
    return get(id.type(), id.name());
  }

  /** A view of one frame, to keep. */
  public Sprite get(FrameId id) {
    return sheet(id.sheet()).frame(id.name());
  }

  /** A view of one animation, to keep. */
  public Animation get(AnimationId id) {
    return animations(id.file()).get(id.name());
  }

  /** Whether the asset is in this pack, and not only in another of the build. */
  public boolean has(AssetId<?> id) {
    return has(id.type(), id.name());
  }

  /** Whether {@link #get} would find an asset of this type under this name. */
  public boolean has(AssetType<?> type, String name) {
    return directory.matches(type, name).size() == 1;
  }

  /** Whether {@link #entry(String)} would find an asset under this name. */
  public boolean has(String name) {
    return directory.matches(null, name).size() == 1;
  }

  /** Looks up a loose picture, as {@link #get(AssetType, String)} does. */
  public Sprite sprite(String name) {
    return get(AssetType.SPRITE, name);
  }

  /** Looks up a sheet of frames, as {@link #get(AssetType, String)} does. */
  public Sheet sheet(String name) {
    return get(AssetType.SHEET, name);
  }

  /** Looks up a file of animations, as {@link #get(AssetType, String)} does. */
  public Animations animations(String name) {
    return get(AssetType.ANIMATIONS, name);
  }

  /** Looks up a particle system, as {@link #get(AssetType, String)} does. */
  public Particles particles(String name) {
    return get(AssetType.PARTICLES, name);
  }

  /** Looks up a bitmap font, as {@link #get(AssetType, String)} does. */
  public Font font(String name) {
    return get(AssetType.FONT, name);
  }

  /** Looks up a sound, as {@link #get(AssetType, String)} does. */
  public Sound sound(String name) {
    return get(AssetType.SOUND, name);
  }

  /** Looks up a model, as {@link #get(AssetType, String)} does. */
  public Model model(String name) {
    return get(AssetType.MODEL, name);
  }

  /** Looks up a table of strings, as {@link #get(AssetType, String)} does. */
  public Strings strings(String name) {
    return get(AssetType.STRINGS, name);
  }

  /** Looks up a tileset that has a file of its own, as {@link #get(AssetType, String)} does. */
  public Tileset tileset(String name) {
    return get(AssetType.TILESET, name);
  }

  /** Looks up a map, as {@link #get(AssetType, String)} does. */
  public TileMap map(String name) {
    return get(AssetType.MAP, name);
  }

  /** Looks up the root of a tree of values, as {@link #get(AssetType, String)} does. */
  public Value data(String name) {
    return get(AssetType.DATA, name);
  }

  /** Looks up a file that is stored as it is, as {@link #get(AssetType, String)} does. */
  public Raw raw(String name) {
    return get(AssetType.RAW, name);
  }

  /** Looks a frame up by its name alone, as cocos2d does. Only one sheet may have that name. */
  public Sprite frame(String name) {
    return sheetOf(name).frame(name);
  }

  /** The one sheet that has a frame of this name. */
  public Sheet sheetOf(String frame) {
    return sheet(directory.sheetOf(frame));
  }

  /** Whether any sheet has a frame of this name. */
  public boolean hasFrame(String name) {
    return IndexLayout.FRAMES.find(index, 0, Names.normalize(name)) >= 0;
  }

  /** Where each region lies. Views give regions as ids into this table. */
  public Regions regions() {
    return regions;
  }

  /** The number of this variant's pages. */
  public int pageCount() {
    return IndexLayout.PAGES.count(index, 0);
  }

  /**
   * A new view of a page, which reads none of its pixels.
   *
   * @throws IndexOutOfBoundsException unless the index is below {@link #pageCount}
   */
  public Page page(int page) {
    return new Page(sections, index, page);
  }

  /** The names of the files of the other packs that hold art for this one, sorted. */
  public Set<String> needs() {
    return SharedPages.needs(this);
  }

  /**
   * Finds the pages that this pack borrows among some packs, for all its variants, unless it has
   * them already. A {@code ContentManager} does this when the pack is added.
   *
   * @throws PackException if a pack that it {@link #needs} is not there, or is of another build
   */
  public void link(Collection<Pack> others) {
    SharedPages.link(this, others);
  }

  /** Opens a pack by the name of its file. */
  public interface Opener {
    /** The name is one that {@link #needs} gave. */
    Pack open(String fileName) throws IOException;
  }

  /** The packs that this one needs, those that they need, and last this one, all linked. */
  public List<Pack> withNeeded(Opener opener) throws IOException {
    return SharedPages.withNeeded(this, opener);
  }

  /**
   * The few regions that their lossy formats harm most, the worst first: both those that are stored
   * so, and those that a quality floor has kept lossless.
   */
  public List<RegionLoss> worstRegions() {
    return RegionLoss.worst(this);
  }

  /** Every asset's entry, sorted by name. */
  public List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (int i = 0, count = IndexLayout.ASSETS.count(index, 0); i < count; i++) {
      entries.add(new Entry(this, i));
    }
    return entries;
  }

  /** The entry of an asset of any type. */
  public Entry entry(String name) {
    return directory.require(null, name);
  }

  /** The entry of the asset that {@link #get} finds. */
  public Entry entry(AssetType<?> type, String name) {
    return directory.require(type, name);
  }

  /**
   * The entry of an asset's version for a locale, as a {@code [[variant]]} marks it: that of the
   * very locale, or else of its language; null if this pack has neither.
   *
   * @param name the asset's full name
   */
  public @Nullable Entry localized(String name, Locale locale) {
    return directory.localized(Names.normalize(name), locale);
  }

  /**
   * Checks every byte against its checksum, then the structure of the index, the pages and each
   * asset of a built-in type or of one of {@code moreTypes}. It reads the whole pack, so call it
   * once, after a download.
   */
  public void verify(AssetType<?>... moreTypes) {
    sections.verify();
    List<AssetType<?>> types = new ArrayList<>(AssetType.BUILT_IN);
    Collections.addAll(types, moreTypes);
    BitSet inflated = new BitSet();
    for (Pack pack : variants()) {
      pack.verifyVariant(types, inflated);
    }
  }

  private void verifyVariant(List<AssetType<?>> types, BitSet inflated) {
    Struct first = IndexLayout.hasMeshes(index) ? IndexLayout.LONG_ROOT : IndexLayout.ROOT;
    (sections.format() == 1 ? first : IndexLayout.ROOT_2).verify(index, 0);
    IndexLayout.SOURCES_ROOT.verify(sources(), 0);
    scale();
    Set<TextureFormat> formats = formats();
    for (int number = 0; number < pageCount(); number++) {
      Page page = page(number);

      if (!formats.contains(page.format())) {
        throw index.damaged("its list of formats lacks " + page.format());
      }
      if (page.sharedId() != 0) {
        page.holder();
      }
      if (page.isBorrowed()) {
        page.byteSize();
        continue;
      }
      // Variants share pages, and inflating one is the slow part.
      page.checkSize(page);
      if (!inflated.get(page.section())) {
        page.pixels();
        inflated.set(page.section());
      }
    }
    regions.verify();
    String previous = null;
    for (Entry entry : entries()) {
      String asset = entry.name();
      if (asset.equals(previous) || !asset.equals(Names.normalize(asset))) {
        throw index.damaged("no look-up can find its asset \"" + asset + '"');
      }
      previous = asset;
      entry.verify(types);
    }
    worstRegions();
  }

  /** Only tools need the sources, so they have a section that a game never touches. */
  Block sources() {
    Block block = sources;
    if (block == null) {
      block =
          new Block(
              sections.read(FileLayout.sourcesSection(variant)), "the list of sources of " + name);
      if (IndexLayout.SOURCE_LISTS.count(block, 0) != IndexLayout.ASSETS.count(index, 0)) {
        throw block.damaged("it does not cover each asset");
      }
      sources = block;
    }
    return block;
  }
}
