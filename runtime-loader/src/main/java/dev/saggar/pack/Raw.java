package dev.saggar.pack;

import dev.saggar.pack.layout.AssetBlock;
import java.nio.ByteBuffer;

/** A file that no importer reads, byte for byte, or a sound's file. */
public final class Raw {
  private final AssetBlock block;
  private final int start;
  private final int size;

  Raw(AssetBlock block) {
    this(block, 0, block.size());
  }

  Raw(AssetBlock block, int start, int size) {
    this.block = block;
    this.start = start;
    this.size = size;
  }

  /** The asset's path below the asset folder. */
  public String name() {
    return block.name();
  }

  /** The pack that holds it, as the variant that it was looked up in. */
  public Pack pack() {
    return block.pack();
  }

  /** The number of bytes. */
  public int size() {
    return size;
  }

  /** A read-only window on the mapping, or on the inflated bytes if they were compressed. */
  public ByteBuffer bytes() {
    return block.bytes(start, size);
  }

  /**
   * Where the bytes start, counted from the pack's first byte, for players that read a file. It is
   * -1 if they are compressed, which a sound's never are, and a raw asset's only under {@code
   * compress-raw}.
   */
  public long offsetInPack() {
    long offset = block.offsetInPack();
    return offset < 0 ? -1 : offset + start;
  }

  /** The file as a sound to play, whose format is unknown and whose figures are all 0. */
  public Sound asSound() {
    return new Sound(this);
  }
}
