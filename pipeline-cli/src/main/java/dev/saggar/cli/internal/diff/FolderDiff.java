package dev.saggar.cli.internal.diff;

import dev.saggar.pack.Pack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Two sets of packs, each by the name of its file.
 *
 * @param added the packs that only the later set has
 * @param removed the packs that only the earlier set has
 * @param updateBytes about what a player downloads, where a store sends binary differences
 */
public record FolderDiff(
    Map<String, PackDiff> compared,
    Map<String, Pack> added,
    Map<String, Pack> removed,
    long oldBytes,
    long newBytes,
    long updateBytes) {
  /** Each pack must have the path of its file as its name. */
  public static FolderDiff of(Map<String, Pack> before, Map<String, Pack> after)
      throws IOException {
    Map<String, PackDiff> compared = new LinkedHashMap<>();
    Map<String, Pack> added = new LinkedHashMap<>();
    Map<String, Pack> removed = new LinkedHashMap<>(before);
    after.forEach(
        (name, later) -> {
          Pack earlier = removed.remove(name);
          if (earlier == null) {
            added.put(name, later);
          } else {
            compared.put(name, PackDiff.of(earlier, later));
          }
        });
    long update = 0;
    for (Map.Entry<String, Pack> later : after.entrySet()) {
      Pack earlier = before.get(later.getKey());
      update +=
          UpdateSize.of(
              earlier == null ? null : Path.of(earlier.name()), Path.of(later.getValue().name()));
    }
    return new FolderDiff(compared, added, removed, bytes(before), bytes(after), update);
  }

  private static long bytes(Map<String, Pack> packs) {
    return packs.values().stream().mapToLong(Pack::size).sum();
  }
}
