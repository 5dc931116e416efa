package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.region.MeasuredRegion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An asset ready for linking. Its bytes name regions by their place in {@code regions}, so they
 * stay valid however the atlases are packed.
 *
 * @param hash of the bytes
 * @param bytes null if they are those of the asset's own file, which is then not held in memory
 * @param sources the asset's own file first
 * @param guessed the sources that were found by a guess
 * @param scale the pixels to a point of the lengths in its bytes
 */
public record WrittenAsset(
    String name,
    String type,
    int version,
    Hash hash,
    byte @Nullable [] bytes,
    List<MeasuredRegion> regions,
    List<String> frameNames,
    List<String> sources,
    List<String> guessed,
    float scale) {
  /** This asset as it serves in one variant. */
  public WrittenAsset asVariant(String plainName, float ownScale, List<MeasuredRegion> scaled) {
    return new WrittenAsset(
        plainName, type, version, hash, bytes, scaled, frameNames, sources, guessed, ownScale);
  }
}
