package dev.saggar.build;

import dev.saggar.build.internal.unused.Reach;
import java.util.Optional;

/** An asset that neither a game's code nor an asset in use mentions by its whole name or its id. */
public final class UnusedAsset {
  private final Reach.Unreached asset;

  UnusedAsset(Reach.Unreached asset) {
    this.asset = asset;
  }

  /** The asset's path below the asset folder. */
  public String name() {
    return asset.name();
  }

  /** The tag of its type. */
  public String type() {
    return asset.type();
  }

  /** As {@link AssetCost#packBytes}, in its pack's first variant. */
  public long packBytes() {
    return asset.bytes();
  }

  /**
   * What might reach it all the same, such as a name that is put together at run time, and where
   * that stands.
   */
  public Optional<String> mightBeReachedBy() {
    return asset.maybe();
  }
}
