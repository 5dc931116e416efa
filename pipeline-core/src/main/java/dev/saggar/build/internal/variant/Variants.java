package dev.saggar.build.internal.variant;

import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Page;
import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Groups the files that are resolutions of one asset, and chooses among them for each scale. */
public final class Variants {
  /** A region for use in place of another, whose own asset had {@code replacedScale}. */
  private record Substitute(MeasuredRegion region, float replacedScale) {}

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
    return settings.declaresScales()
        ? new Variants(catalog, settings, report).choose()
        : List.of(new Variant(1, catalog));
  }

  private List<Variant> choose() {
    catalog.assets().stream()
        .sorted(Comparator.comparingInt(asset -> settings.rank(asset.name())))
        .forEach(this::enter);
    NavigableSet<Float> scales = new TreeSet<>(settings.scales());
    if (scales.isEmpty()) {
      families.values().stream()
          .filter(family -> family.size() > 1)
          .forEach(family -> scales.addAll(family.keySet()));
    }
    while (scales.size() > IndexLayout.MAX_VARIANTS / Settings.MAX_FORMATS) {
      scales.pollFirst();
    }
    return (scales.isEmpty() ? Stream.of(1f) : scales.descendingSet().stream())
        .map(this::variant)
        .toList();
  }

  private void enter(WrittenAsset asset) {
    String name = settings.plainName(asset.name());
    NavigableMap<Float, WrittenAsset> family =
        families.computeIfAbsent(name, key -> new TreeMap<>());
    WrittenAsset other = family.isEmpty() ? asset : family.firstEntry().getValue();
    if (!other.type().equals(asset.type())) {
      report.accept(
          Diagnostic.error(
              "variant-mismatch",
              Location.of(asset.name()),
              "this is of type "
                  + asset.type()
                  + ", and its variant "
                  + other.name()
                  + " is of type "
                  + other.type(),
              "rename one of them, or export both in the same way"));
      return;
    }
    WrittenAsset rival = family.putIfAbsent(settings.scale(asset.name()), asset);
    if (rival != null) {
      report.accept(
          Diagnostic.note(
              "variant-unused",
              Location.of(asset.name()),
              "this is left out, because " + rival.name() + " is " + name + " at the same scale",
              "to use this file instead, put its [[variant]] first in saggar.toml"));
    }
  }

  private Variant variant(float scale) {
    Map<Region, Substitute> substitutes = new HashMap<>();
    for (WrittenAsset asset : catalog.assets()) {
      offer(asset, chosen(settings.plainName(asset.name()), scale), substitutes);
    }
    List<WrittenAsset> assets = new ArrayList<>();
    for (String name : families.keySet()) {
      WrittenAsset asset = chosen(name, scale);
      float own = scaleOf(asset);
      List<MeasuredRegion> regions = new ArrayList<>();
      for (MeasuredRegion region : asset.regions()) {
        Substitute substitute = substitutes.get(region.region());
        MeasuredRegion used =
            substitute != null && borrows(asset, region, substitute)
                ? substitute.region()
                : region.at(own);
        boolean nearest =
            settings.styles(used.region().picture().file()).get(0).filter() == Page.Filter.NEAREST;
        regions.add(settings.scales().isEmpty() ? used : used.reducedTo(scale, nearest));
      }
      assets.add(asset.asVariant(name, own, regions));
    }
    return new Variant(scale, catalog.with(assets, settings::plainName));
  }

  /** The smallest that needs no enlarging, or else the largest. */
  private WrittenAsset chosen(String name, float scale) {
    NavigableMap<Float, WrittenAsset> family = Objects.requireNonNull(families.get(name));
    return Objects.requireNonNullElse(family.ceilingEntry(scale), family.lastEntry()).getValue();
  }

  /**
   * Pairs a sprite with the chosen sprite, and a sheet's frames with the chosen sheet's, by name.
   */
  private void offer(WrittenAsset asset, WrittenAsset chosen, Map<Region, Substitute> substitutes) {
    boolean isSprite = asset.type().equals(AssetType.SPRITE.tag());
    if (!asset.type().equals(chosen.type())
        || !(isSprite || asset.type().equals(AssetType.SHEET.tag()))) {
      return;
    }
    for (int i = 0; i < asset.regions().size(); i++) {
      int match =
          isSprite
              ? i
              : Collections.binarySearch(
                  chosen.frameNames(), asset.frameNames().get(i), Names::compare);
      MeasuredRegion own = asset.regions().get(i);
      // A polygon's mesh is in the borrower's bytes, and fits no other picture.
      boolean fits =
          match >= 0
              && own.region().mesh() == null
              && chosen.regions().get(match).region().mesh() == null;
      MeasuredRegion used =
          fits ? chosen.regions().get(match).at(scaleOf(chosen)) : own.at(scaleOf(asset));
      substitutes.putIfAbsent(own.region(), new Substitute(used, scaleOf(asset)));
    }
  }

  /** Whether an asset shows another's picture, and so should follow that one's variants. */
  private boolean borrows(WrittenAsset asset, MeasuredRegion region, Substitute substitute) {
    if (asset.type().equals(AssetType.ANIMATIONS.tag())
        || asset.type().equals(AssetType.PARTICLES.tag())) {
      return true;
    }
    // A map places a whole picture by its pixels, so it keeps its size only if their scales agree.
    return !asset.type().equals(AssetType.SPRITE.tag())
        && region.region().use() != Region.Use.CUT
        && substitute.replacedScale() == scaleOf(asset);
  }

  /** The lengths in an animation are those of the sheet that it takes its frames from. */
  private float scaleOf(WrittenAsset asset) {
    boolean borrowed =
        asset.type().equals(AssetType.ANIMATIONS.tag()) && asset.sources().size() > 1;
    return settings.scale(asset.sources().get(borrowed ? 1 : 0));
  }
}
