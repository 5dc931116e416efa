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
    List<String> guessed) {}
