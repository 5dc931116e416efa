package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Subject;
import dev.saggar.pipeline.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An asset ready for linking. Its bytes name regions by their place in {@code regions}, so they
 * stay valid however the atlases are packed.
 *
 * @param hash of the bytes
 * @param bytes null if they are those of the asset's own file, which is then not held in memory
 * @param sources the step's own file first, and then those that were read for this asset
 * @param scale the pixels to a point of the lengths in its bytes
 */
public record WrittenAsset(
    Subject subject,
    String type,
    int version,
    Hash hash,
    byte @Nullable [] bytes,
    List<MeasuredRegion> regions,
    List<String> frameNames,
    List<String> sources,
    Origin origin,
    float scale) {
  public String name() {
    return subject.name();
  }

  public Location location() {
    return Location.of(sources().get(0));
  }

  /** Stands for its regions' pixels. */
  public long pixelHash() {
    long pixels = 0;
    for (MeasuredRegion region : regions) {
      pixels = Hash.mix(pixels + region.hash().low());
    }
    return pixels;
  }

  /** This asset as it serves in one variant. */
  public WrittenAsset asVariant(Subject plain, float ownScale, List<MeasuredRegion> scaled) {
    return new WrittenAsset(
        plain, type, version, hash, bytes, scaled, frameNames, sources, origin, ownScale);
  }
}
