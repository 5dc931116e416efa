package dev.saggar.cli.diff;

import dev.saggar.build.internal.cost.Cost;
import dev.saggar.cli.diff.Change.Aspect;
import dev.saggar.cli.diff.Change.Kind;
import dev.saggar.cli.diff.Change.Side;
import dev.saggar.cli.terminal.Words;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One variant of each pack, compared asset by asset.
 *
 * @param changes with the biggest growth first
 * @param approximate how many assets' pixels were taken to be the same only within the noise of a
 *     lossy format
 */
record VariantDiff(Pack before, Pack after, List<Change> changes, int same, int approximate) {
  static final Comparator<Change> BY_GROWTH =
      Comparator.comparingLong(Change::growth).reversed().thenComparing(Change::name);

  static VariantDiff of(Pack before, Pack after) {
    List<Fingerprint> earlierPrints = Fingerprint.ofRegions(before);
    List<Fingerprint> laterPrints = Fingerprint.ofRegions(after);
    Map<String, Cost> remaining = new HashMap<>();
    Cost.of(before).forEach(cost -> remaining.put(cost.entry().name(), cost));
    List<Change> changes = new ArrayList<>();
    int same = 0;
    int approximate = 0;
    for (Cost later : Cost.of(after)) {
      Entry entry = later.entry();
      Cost earlier = remaining.remove(entry.name());
      if (earlier == null) {
        changes.add(change(Kind.ADDED, entry, Set.of(), Side.ABSENT, side(later)));
        continue;
      }
      Set<Aspect> aspects = compare(earlier.entry(), entry);
      Set<Fingerprint.Match> matches = EnumSet.noneOf(Fingerprint.Match.class);
      // With another count, regions of one number need not be the same frame, glyph or tile.
      if (earlier.entry().regionCount() == entry.regionCount()) {
        for (int i = 0; i < entry.regionCount(); i++) {
          matches.add(
              earlierPrints.get(earlier.entry().region(i)).match(laterPrints.get(entry.region(i))));
        }
      } else {
        aspects.add(Aspect.GEOMETRY);
      }
      if (matches.contains(Fingerprint.Match.OTHER_GEOMETRY)) {
        aspects.add(Aspect.GEOMETRY);
      }
      if (matches.contains(Fingerprint.Match.OTHER_PIXELS)) {
        aspects.add(Aspect.PIXELS);
      }
      Kind kind = aspects.isEmpty() ? Kind.REFORMATTED : Kind.CHANGED;
      if (aspects.isEmpty() && matches.contains(Fingerprint.Match.WITHIN_NOISE)) {
        approximate++;
      }
      Side was = side(earlier);
      Side is = side(later);
      if (!was.format().equals(is.format()) && !was.format().isEmpty() && !is.format().isEmpty()) {
        aspects.add(Aspect.FORMAT);
      }
      if (aspects.isEmpty()) {
        same++;
      } else {
        changes.add(change(kind, entry, aspects, was, is));
      }
    }
    for (Cost earlier : remaining.values()) {
      changes.add(change(Kind.REMOVED, earlier.entry(), Set.of(), side(earlier), Side.ABSENT));
    }
    changes.sort(BY_GROWTH);
    return new VariantDiff(before, after, changes, same, approximate);
  }

  long count(Kind kind) {
    return changes.stream().filter(change -> change.kind() == kind).count();
  }

  private static Change change(Kind kind, Entry entry, Set<Aspect> aspects, Side was, Side is) {
    return new Change(kind, entry.name(), entry.type(), aspects, was, is);
  }

  private static Set<Aspect> compare(Entry earlier, Entry later) {
    Set<Aspect> aspects = EnumSet.noneOf(Aspect.class);
    if (!earlier.type().equals(later.type())) {
      aspects.add(Aspect.TYPE);
    }
    if (!earlier.bytes().equals(later.bytes())) {
      aspects.add(Aspect.CONTENT);
    }
    if (earlier.scale() != later.scale()) {
      aspects.add(Aspect.SCALE);
    }
    return aspects;
  }

  private static Side side(Cost cost) {
    Entry entry = cost.entry();
    String format =
        IntStream.range(0, entry.regionCount())
            .map(local -> entry.pack().regions().page(entry.region(local)))
            .filter(page -> page >= 0)
            .distinct()
            .mapToObj(page -> format(entry.pack().page(page)))
            .distinct()
            .sorted()
            .collect(Collectors.joining(" and "));
    return new Side(cost.packBytes(), cost.gpuBytes(), format);
  }

  private static String format(Page page) {
    return page.format()
        + (page.mipmaps() == 0 ? "" : "+mipmaps")
        + (page.filter() == Page.Filter.ANY ? "" : "+" + Words.of(page.filter()))
        + (page.wrap() == Page.Wrap.CLAMP ? "" : "+" + Words.of(page.wrap()));
  }
}
