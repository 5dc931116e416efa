package dev.saggar.pack.layout;

import dev.saggar.pack.Pack;
import java.nio.ByteBuffer;

/** One asset's bytes, with its name and its links to the pack's regions. */
public abstract class AssetBlock extends Block {
  private final float scale;

  protected AssetBlock(ByteBuffer data, float scale, String origin) {
    super(data, origin);
    this.scale = scale;
  }

  /** Turns a length in the source file's pixels into points. */
  public final float points(float pixels) {
    return pixels / scale;
  }

  /** As {@link #points(float)}. */
  public final float points(int pixels) {
    return pixels / scale;
  }

  public abstract String name();

  public abstract Pack pack();

  /** Turns the asset's own region number into an id for {@link Pack#regions()}. */
  public abstract int region(int local);

  /** Where the bytes start, counted from the pack's first byte; -1 if they were inflated. */
  public abstract long offsetInPack();
}
