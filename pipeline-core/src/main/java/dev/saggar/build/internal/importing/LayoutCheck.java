package dev.saggar.build.internal.importing;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Pack;
import dev.saggar.pack.layout.AssetBlock;
import dev.saggar.pipeline.AssetOutput;
import java.nio.ByteBuffer;

/**
 * Verifies what a plug-in's writer wrote. Otherwise a table that is out of order would show only as
 * a look-up that fails in the game.
 */
final class LayoutCheck extends AssetBlock {
  private final String name;
  private final int regionCount;

  private LayoutCheck(String name, AssetOutput output) {
    super(ByteBuffer.wrap(output.toBytes()), 1, "what it wrote");
    this.name = name;
    this.regionCount = output.regions().size();
  }

  static void run(AssetType<?> type, String name, AssetOutput output) {
    type.layout().verify(new LayoutCheck(name, output), 0);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Pack pack() {
    throw new IllegalStateException("a layout's rule cannot look at the pack");
  }

  @Override
  public int region(int local) {
    if (local < 0 || local >= regionCount) {
      throw damaged("it refers to region " + local + " of " + regionCount);
    }
    return local;
  }

  @Override
  public long offsetInPack() {
    return -1;
  }
}
