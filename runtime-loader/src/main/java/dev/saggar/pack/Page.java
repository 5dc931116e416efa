package dev.saggar.pack;

import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.internal.Sections;
import dev.saggar.pack.layout.Block;
import java.nio.ByteBuffer;

/** One texture of an atlas, ready for the GPU. */
public final class Page {
  private static final TextureFormat[] FORMATS = TextureFormat.values();

  private final Sections sections;
  private final Block index;
  private final int at;

  Page(Sections sections, Block index, int at) {
    this.sections = sections;
    this.index = index;
    this.at = at;
  }

  /** The name of the atlas that the page belongs to. */
  public String atlas() {
    return index.string(at + IndexLayout.PAGE_ATLAS);
  }

  public int width() {
    return index.index(at + IndexLayout.PAGE_WIDTH, IndexLayout.MAX_SIDE + 1);
  }

  public int height() {
    return index.index(at + IndexLayout.PAGE_HEIGHT, IndexLayout.MAX_SIDE + 1);
  }

  public TextureFormat format() {
    return index.choice(at + IndexLayout.PAGE_FORMAT, FORMATS);
  }

  /** Whether the page is one picture that is meant to repeat. */
  public boolean wraps() {
    return index.flag(at + IndexLayout.PAGE_WRAPS);
  }

  /** The bytes that the page takes in the pack. */
  public int storedSize() {
    return sections.storedSize(section());
  }

  /** The bytes that the page takes on the GPU. */
  public long byteSize() {
    return format().byteSize(width(), height());
  }

  /**
   * The pixels, top row first. An uncompressed page is a window on the mapping. A compressed one is
   * inflated by each call and not kept, so that its memory is free again once it is uploaded.
   */
  public ByteBuffer pixels() {
    if (sections.size(section()) != byteSize() || byteSize() == 0) {
      throw index.damaged("a page of " + width() + " by " + height() + " has the wrong size");
    }
    return sections.read(section());
  }

  private int section() {
    return index.i32(at + IndexLayout.PAGE_SECTION);
  }
}
