package dev.saggar.build.internal.variant;

import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.Cutting;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.build.internal.settings.Subject;
import dev.saggar.pack.Page;
import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.internal.Locales;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.Diagnostic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Groups the files that are resolutions of one asset, and chooses among them for each scale. Each
 * language's version of an asset is an asset of its own.
 */
public final class Variants {
  private final Settings settings;
  private final Consumer<Diagnostic> report;

  /** By the assets' name, and then by scale. */
  private final SortedMap<String, NavigableMap<Float, WrittenAsset>> families =
      new TreeMap<>(Names::compare);

  private final Catalog catalog;

  private Variants(Catalog catalog, Settings settings, Consumer<Diagnostic> report) {
    this.catalog = catalog;
    this.settings = settings;
    this.report = report;
  }

  /** The highest scale comes first. */
  public static List<Variant> of(Catalog catalog, Settings settings, Consumer<Diagnostic> report) {
    return settings.declaresVariants()
        ? new Variants(catalog, settings, report).choose()
        : List.of(new Variant(1, catalog));
  }

  private List<Variant> choose() {
    catalog.assets().stream()
        .sorted(Comparator.comparingInt(asset -> settings.rank(asset.subject().file())))
        .forEach(this::enter);
    for (NavigableMap<Float, WrittenAsset> family : families.values()) {
      if (family.size() > 1) {
        compareFrames(family.values());
      }
    }
    List.copyOf(families.keySet()).stream()
        .filter(name -> name.startsWith(Locales.FOLDER))
        .sorted(
            Comparator.comparingInt(name -> settings.localeRank(chosen(name, 1).subject().file())))
        .forEach(this::pairWithNeutral);
    NavigableSet<Float> scales = new TreeSet<>(settings.scales());
    if (scales.isEmpty()) {
      families.values().stream()
          .filter(family -> family.size() > 1)
          .forEach(family -> scales.addAll(family.keySet()));
    }
    while (scales.size() > IndexLayout.MAX_VARIANTS / Style.MAX_FORMATS) {
      scales.pollFirst();
    }
    return scales.isEmpty()
        ? List.of(variant(1, false))
        : scales.descendingSet().stream().map(scale -> variant(scale, true)).toList();
  }

  private void enter(WrittenAsset asset) {
    String name = settings.plain(asset.subject()).name();
    NavigableMap<Float, WrittenAsset> family =
        families.computeIfAbsent(name, key -> new TreeMap<>());
    WrittenAsset other = family.isEmpty() ? asset : family.firstEntry().getValue();
    if (!isOfType(asset, other)) {
      return;
    }
    WrittenAsset rival = family.putIfAbsent(settings.get(asset.subject(), Settings.SCALE), asset);
    if (rival != null) {
      report.accept(
          Diagnostic.note(
              "variant-unused",
              asset.location(),
              "this is left out, because " + rival.name() + " is " + name + " at the same scale",
              "to use this file instead, put its [[variant]] first in saggar.toml"));
    }
  }

  /** Where no file is for every language, that of the first declared language stands in. */
  private void pairWithNeutral(String name) {
    WrittenAsset asset = chosen(name, 1);
    String neutral = settings.neutral(asset.subject()).name();
    if (families.putIfAbsent(neutral, Objects.requireNonNull(families.get(name))) == null) {
      return;
    } else if (isOfType(asset, chosen(neutral, 1))) {
      compareFrames(List.of(asset, chosen(neutral, 1)));
    } else {
      families.remove(name);
    }
  }

  private boolean isOfType(WrittenAsset asset, WrittenAsset other) {
    if (!other.type().equals(asset.type())) {
      report.accept(
          Diagnostic.error(
              "variant-mismatch",
              asset.location(),
              "this is of type "
                  + asset.type()
                  + ", and its variant "
                  + other.name()
                  + " is of type "
                  + other.type(),
              "rename one of them, or export both in the same way"));
    }
    return other.type().equals(asset.type());
  }

  /** A game that works on one screen would not find the frame on another. */
  private void compareFrames(Collection<WrittenAsset> family) {
    for (WrittenAsset asset : family) {
      Set<String> own = new HashSet<>(asset.frameNames());
      for (WrittenAsset other : family) {
        List<String> lacking = other.frameNames().stream().filter(f -> !own.contains(f)).toList();
        if (!lacking.isEmpty()) {
          String more = lacking.size() > 1 ? " and " + (lacking.size() - 1) + " more" : "";
          report.accept(
              Diagnostic.warning(
                  "variant-lacks-frame",
                  asset.location(),
                  "this lacks the frame \""
                      + lacking.get(0)
                      + '"'
                      + more
                      + " of its variant "
                      + other.name(),
                  "export both with the same frames, or a game will miss them on some devices"));
          break;
        }
      }
    }
  }

  private Variant variant(float scale, boolean redraws) {
    Substitutes substitutes = new Substitutes(settings, report);
    for (WrittenAsset asset : catalog.assets()) {
      String name = settings.plain(asset.subject()).name();
      if (families.containsKey(name)) {
        substitutes.offer(asset, chosen(name, scale));
      }
    }
    boolean reduces = !settings.scales().isEmpty();
    List<WrittenAsset> assets = new ArrayList<>();
    for (String name : families.keySet()) {
      WrittenAsset asset = chosen(name, scale);
      float own = substitutes.scaleOf(asset);
      List<MeasuredRegion> regions = new ArrayList<>();
      for (MeasuredRegion region : asset.regions()) {
        MeasuredRegion used = substitutes.choose(asset, own, region);
        if (redraws && used.drawing() != null) {
          regions.add(
              used.drawnAt(
                  scale, Cutting.of(used.region().picture().file(), settings).longestSide()));
        } else {
          regions.add(reduces ? used.reducedTo(scale, isNearest(used)) : used);
        }
      }
      Subject plain = settings.plain(asset.subject());
      assets.add(
          asset.asVariant(
              plain.name().equals(name) ? plain : settings.neutral(asset.subject()), own, regions));
    }
    return new Variant(scale, catalog.with(assets, settings::plain));
  }

  private boolean isNearest(MeasuredRegion region) {
    return settings.styles(region.region().picture().file()).get(0).filter() == Page.Filter.NEAREST;
  }

  /** The smallest that needs no enlarging, or else the largest. */
  private WrittenAsset chosen(String name, float scale) {
    NavigableMap<Float, WrittenAsset> family = Objects.requireNonNull(families.get(name));
    return Objects.requireNonNullElse(family.ceilingEntry(scale), family.lastEntry()).getValue();
  }
}
