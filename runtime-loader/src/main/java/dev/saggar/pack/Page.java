package dev.saggar.pack;

import dev.saggar.pack.internal.FileLayout;
import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.layout.Block;
import java.nio.ByteBuffer;

/** One texture of an atlas, ready for the GPU. */
public final class Page {
  /** How the page asks to be sampled. */
  public enum Filter {
    /** As the game chooses. */
    ANY,
    /** With hard edges, whatever the game chooses. */
    NEAREST,
    /** Smoothly, whatever the game chooses. */
    LINEAR,
    /**
     * Not colours, but distances to the edges of glyphs, up to {@link #FIELD_REACH} pixels either
     * way. The median of red, green and blue keeps corners sharp, and alpha rounds them. A half is
     * the edge, and more is inside.
     */
    DISTANCE_FIELD
  }

  /**
   * How many of its pixels a {@linkplain Filter#DISTANCE_FIELD distance field} reaches from an
   * edge.
   */
  public static final int FIELD_REACH = 8;

  /** What lies beyond the page's edges. */
  public enum Wrap {
    /** The pixels of the edge go on. */
    CLAMP,
    /** The page starts again. */
    REPEAT,
    /** The page starts again, mirrored each time. */
    MIRROR
  }

  private static final TextureFormat[] FORMATS = TextureFormat.values();
  private static final Filter[] FILTERS = Filter.values();
  private static final Wrap[] WRAPS = Wrap.values();

  private final Sections sections;
  private final Block index;
  private final int number;
  private final int at;

  Page(Sections sections, Block index, int number) {
    this.sections = sections;
    this.index = index;
    this.number = number;
    this.at = IndexLayout.PAGES.row(index, 0, number);
  }

  /** The name of the atlas that the page belongs to. */
  public String atlas() {
    return index.string(at + IndexLayout.PAGE_ATLAS);
  }

  /** The width in pixels. */
  public int width() {
    return index.index(at + IndexLayout.PAGE_WIDTH, IndexLayout.MAX_SIDE + 1);
  }

  /** As {@link #width}, in pixels from top to bottom. */
  public int height() {
    return index.index(at + IndexLayout.PAGE_HEIGHT, IndexLayout.MAX_SIDE + 1);
  }

  /** How {@link #pixels} are stored. */
  public TextureFormat format() {
    return index.choice(at + IndexLayout.PAGE_FORMAT, FORMATS);
  }

  /** Whether the page is stored with no alpha, since all its regions are opaque. */
  public boolean isOpaque() {
    return index.flag(at + IndexLayout.PAGE_OPAQUE);
  }

  /** The sampling that the build's settings asked for. */
  public Filter filter() {
    return index.choice(at + IndexLayout.PAGE_FILTER, FILTERS);
  }

  /** What lies beyond its edges, on both axes. */
  public Wrap wrap() {
    return index.choice(at + IndexLayout.PAGE_WRAP, WRAPS);
  }

  /** How many mipmaps follow the page itself, which is level 0. */
  public int mipmaps() {
    return index.index(
        at + IndexLayout.PAGE_MIPMAPS, 1 + IndexLayout.mostMipmaps(width(), height()));
  }

  /**
   * How close the page's regions are to their source, as the peak signal-to-noise ratio in decibels
   * over the premultiplied RGBA of their visible pixels. It is infinite where nothing was lost.
   */
  public float psnr() {
    return index.f32(at + IndexLayout.PAGE_PSNR);
  }

  /** The bytes that the page takes in the pack: none if it {@linkplain #isBorrowed is borrowed}. */
  public int storedSize() {
    return isBorrowed() ? 0 : sections.storedSize(section());
  }

  /**
   * Where those bytes start, counted from the pack's first byte, or else -1. Equal pages share
   * them.
   */
  public long offsetInPack() {
    return isBorrowed() ? -1 : sections.offset(section());
  }

  /**
   * Whether another pack holds the pixels, so that this one must be {@linkplain Pack#link linked}.
   */
  public boolean isBorrowed() {
    return section() == IndexLayout.ELSEWHERE && sharedId() != 0;
  }

  /** The same in each pack that draws from this page, or 0 if only one does. */
  public long sharedId() {
    int row = shared();
    return row < 0 ? 0 : index.i64(row + IndexLayout.SHARED_ID);
  }

  /** The file of the pack that holds a shared page. */
  String holder() {
    String name = index.string(shared() + IndexLayout.SHARED_PACK);
    // It becomes a path.
    if (!name.matches(FileLayout.PACK_NAME)) {
      throw index.damaged("a page names no pack that could hold it");
    }
    return name + ".pack";
  }

  private int shared() {
    int found = sections.format() == 1 ? -1 : IndexLayout.SHARED_PAGES.find(index, 0, number);
    return found < 0 ? -1 : IndexLayout.SHARED_PAGES.row(index, 0, found);
  }

  /** The bytes that the page takes on the GPU, with its mipmaps. */
  public long byteSize() {
    long size = 0;
    for (int level = mipmaps(); level >= 0; level--) {
      size += byteSize(level);
    }
    return size;
  }

  /**
   * The bytes of one level. Each has half the sides of the one before, rounded down, and 1 at
   * least.
   */
  public long byteSize(int level) {
    return format()
        .byteSize(
            IndexLayout.levelSide(width(), level),
            IndexLayout.levelSide(height(), level),
            isOpaque());
  }

  /**
   * The pixels, top row first, and then each mipmap's. An uncompressed page is a window on the
   * mapping. A compressed one is inflated by each call and not kept, so that its memory is free
   * again once it is uploaded.
   *
   * @throws PackException if the page is borrowed, and its pack has not been linked
   */
  public ByteBuffer pixels() {
    Page held = isBorrowed() ? sections.borrowed.get(sharedId()) : this;
    if (held == null) {
      throw new PackException(
          sections.name() + " draws from " + holder() + ", and has not been linked to that");
    }
    checkSize(held);
    return held.sections.read(held.section(), true);
  }

  /** Against the page that holds the pixels. */
  void checkSize(Page held) {
    if (held.sections.size(held.section()) != byteSize() || width() == 0 || height() == 0) {
      throw index.damaged("a page of " + width() + " by " + height() + " has the wrong size");
    }
  }

  int section() {
    return index.i32(at + IndexLayout.PAGE_SECTION);
  }
}
