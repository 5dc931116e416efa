package dev.saggar.pack;

import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.layout.AssetBlock;
import dev.saggar.pack.layout.Block;
import java.nio.ByteBuffer;
import java.util.List;

/** What a pack's index says of one asset, whatever its type. */
public final class Entry {
  private final Pack pack;
  private final Block index;
  private final int number;
  private final int at;

  Entry(Pack pack, int number) {
    this.pack = pack;
    this.index = pack.index;
    this.number = number;
    this.at = IndexLayout.ASSETS.row(index, 0, number);
  }

  /** The asset's path below the asset folder. */
  public String name() {
    return index.string(at + IndexLayout.ASSET_NAME);
  }

  /** The pack that holds it, as the variant that it was looked up in. */
  public Pack pack() {
    return pack;
  }

  /** The {@linkplain AssetType#tag tag} of the asset's type. */
  public String type() {
    return index.string(typeRow() + IndexLayout.TYPE_TAG);
  }

  /** Whether the asset has this type's tag, whatever its version. */
  public boolean is(AssetType<?> type) {
    // A tag that was built in later may be a plug-in's too.
    return type().equals(type.tag())
        && (!AssetType.LATER.contains(type) || version() == type.version());
  }

  /** The files that the asset was made from, relative to the asset folder, its own first. */
  public List<String> sources() {
    Block sources = pack.sources();
    List<String> files =
        IndexLayout.SOURCES.keys(sources, IndexLayout.SOURCE_LISTS.row(sources, 0, number));
    if (files.isEmpty()) {
      files.add(name());
    }
    return files;
  }

  /**
   * Stands for the source pixels of the asset's regions: it changes when they do, and not with
   * their format or place.
   */
  public long pixelHash() {
    Block sources = pack.sources();
    return sources.i64(IndexLayout.SOURCE_LISTS.row(sources, 0, number) + IndexLayout.PIXEL_HASH);
  }

  /** The bytes that the asset takes in the pack, not counting its pixels. */
  public int storedSize() {
    return pack.sections.storedSize(section());
  }

  /** The asset's bytes as its writer left them. */
  public ByteBuffer bytes() {
    return pack.sections.read(section());
  }

  /** The pixels to a point in the asset's source: 2 for a file that is declared as {@code @2x}. */
  public float scale() {
    return IndexLayout.scale(index, at + IndexLayout.ASSET_SCALE);
  }

  /** How many regions the asset uses. */
  public int regionCount() {
    int links = IndexLayout.LINKS.count(index, 0);
    int first = index.index(at + IndexLayout.ASSET_FIRST_LINK, links + 1);
    return index.index(at + IndexLayout.ASSET_LINK_COUNT, links - first + 1);
  }

  /** The id in {@link Pack#regions()} of one of the regions that the asset uses. */
  public int region(int local) {
    if (local < 0 || local >= regionCount()) {
      throw new IndexOutOfBoundsException("region " + local + " of " + regionCount());
    }
    int link =
        IndexLayout.LINKS.row(index, 0, index.i32(at + IndexLayout.ASSET_FIRST_LINK) + local);
    return index.index(link, pack.regions().count());
  }

  AssetBlock open(AssetType<?> type) {
    int version = version();
    if (version != type.version()) {
      throw new PackException(
          '"'
              + name()
              + "\" in "
              + pack.name()
              + " has version "
              + version
              + " of the type "
              + type
              + ", and this runtime reads version "
              + type.version());
    }
    AssetBlock block = new Body(name());
    type.layout.checkBounds(block, 0);
    return block;
  }

  void verify(List<AssetType<?>> types) {
    sources();
    scale();
    for (int local = 0; local < regionCount(); local++) {
      region(local);
    }
    for (AssetType<?> type : types) {
      if (is(type)) {
        type.layout.verify(open(type), 0);
        return;
      }
    }
    bytes();
  }

  private int section() {
    return index.i32(at + IndexLayout.ASSET_SECTION);
  }

  private int version() {
    return index.i32(typeRow() + IndexLayout.TYPE_VERSION);
  }

  private int typeRow() {
    int type = index.index(at + IndexLayout.ASSET_TYPE, IndexLayout.TYPES.count(index, 0));
    return IndexLayout.TYPES.row(index, 0, type);
  }

  private final class Body extends AssetBlock {
    private final String name;
    private final int regionCount = regionCount();

    Body(String name) {
      super(Entry.this.bytes(), Entry.this.scale(), '"' + name + "\" in " + pack.name());
      this.name = name;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public Pack pack() {
      return pack;
    }

    @Override
    public int region(int local) {
      if (local < 0 || local >= regionCount) {
        throw damaged("it refers to region " + local + " of " + regionCount);
      }
      return Entry.this.region(local);
    }

    @Override
    public long offsetInPack() {
      return pack.sections.isMapped(section()) ? pack.sections.offset(section()) : -1;
    }
  }
}
