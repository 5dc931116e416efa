package dev.saggar.pack;

import dev.saggar.pack.layout.AssetBlock;
import java.nio.ByteBuffer;

/** A file that no importer reads, byte for byte. It is never compressed. */
public final class Raw {
  private final AssetBlock block;

  Raw(AssetBlock block) {
    this.block = block;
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
    return block.size();
  }

  /** A read-only window on the mapping. */
  public ByteBuffer bytes() {
    return block.bytes(0, block.size());
  }

  /** Where the bytes start, counted from the pack's first byte, for players that read a file. */
  public long offsetInPack() {
    return block.offsetInPack();
  }
}
