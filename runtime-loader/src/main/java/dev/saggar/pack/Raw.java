package dev.saggar.pack;

import dev.saggar.pack.layout.AssetBlock;
import java.nio.ByteBuffer;

/** A file that no importer reads, byte for byte. It is never compressed. */
public final class Raw {
  private final AssetBlock block;

  Raw(AssetBlock block) {
    this.block = block;
  }

  public String name() {
    return block.name();
  }

  public Pack pack() {
    return block.pack();
  }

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
