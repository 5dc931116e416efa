package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.importing.WrittenAsset;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What an engine asks of the packer, beyond the settings. Regions go by their hashes.
 *
 * @param upright those that are never turned
 * @param groups for some regions, a number that they share with those that belong on their page
 * @param isApart the assets whose regions stay off the atlases, since no page of theirs is painted
 */
public record Placement(
    Set<Hash> upright, Map<Hash, Integer> groups, Predicate<WrittenAsset> isApart) {
  /** That of a pack. */
  public static final Placement FREE = new Placement(Set.of(), Map.of(), asset -> false);
}
