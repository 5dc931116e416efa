package dev.saggar.pack.layout;

import dev.saggar.pack.Pack;
import java.nio.ByteBuffer;

/** One asset's bytes, with its name and its links to the pack's regions. */
public abstract class AssetBlock extends Block {
  private final float scale;

  /** For the loader, which alone makes these. The scale is the source's pixels to a point. */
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

  /** The asset's path below the asset folder. */
  public abstract String name();

  /** The pack that holds it, as the variant that it was looked up in. */
  public abstract Pack pack();

  /** Turns the asset's own region number into an id for {@link Pack#regions()}. */
  public abstract int region(int local);

  /** Where the bytes start, counted from the pack's first byte; -1 if they were inflated. */
  public abstract long offsetInPack();
}
