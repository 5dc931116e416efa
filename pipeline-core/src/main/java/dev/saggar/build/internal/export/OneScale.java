package dev.saggar.build.internal.export;

import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.Cutting;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.variant.Variant;
import dev.saggar.pack.Page;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Brings all of a variant's regions to one scale, since other engines have one for all their art.
 */
final class OneScale {
  private OneScale() {}

  /**
   * @param chosen whether the variant's scale was asked for; otherwise it gives way to that of most
   *     of the art
   */
  static Variant of(
      Variant variant, boolean chosen, Settings settings, Consumer<Diagnostic> report) {
    float scale = chosen ? variant.scale() : commonest(variant);
    SortedSet<String> resampled = new TreeSet<>();
    List<WrittenAsset> assets = new ArrayList<>();
    for (WrittenAsset asset : variant.catalog().assets()) {
      List<MeasuredRegion> regions = new ArrayList<>();
      for (MeasuredRegion region : asset.regions()) {
        String file = region.region().picture().file();
        if (region.resize() != null
            || region.scale() == scale
            || region.box().isEmpty()
            || region.isField()) {
          regions.add(region);
        } else if (region.drawing() != null) {
          regions.add(region.drawnAt(scale, Cutting.of(file, settings).longestSide()));
        } else {
          Rect area = region.region().area();
          Painting.checkSize(
              file, area.width() * scale / region.scale(), area.height() * scale / region.scale());
          resampled.add(file);
          regions.add(
              region.resampledTo(
                  scale, settings.styles(file).get(0).filter() == Page.Filter.NEAREST));
        }
      }
      assets.add(asset.asVariant(asset.subject(), asset.scale(), regions));
    }
    if (!resampled.isEmpty()) {
      report.accept(
          Diagnostic.note(
              "resampled",
              Location.of(resampled.first()),
              (resampled.size() == 1
                      ? "this is"
                      : "this and " + Words.count(resampled.size() - 1, "other picture") + " are")
                  + " resampled to the scale "
                  + new BigDecimal(String.valueOf(scale)).stripTrailingZeros().toPlainString()
                  + ", because the engine has one scale for all its art",
              "draw them at that scale, or choose the scales in saggar.toml"));
    }
    return new Variant(scale, variant.catalog().with(assets, subject -> subject));
  }

  /** Drawings suit any scale, so pictures decide. Of two that are as common, the higher wins. */
  private static float commonest(Variant variant) {
    SortedMap<Float, Long> votes = new TreeMap<>(Comparator.reverseOrder());
    for (WrittenAsset asset : variant.catalog().assets()) {
      asset.regions().stream()
          .filter(region -> !region.isField())
          .findFirst()
          .ifPresent(
              region ->
                  votes.merge(region.scale(), region.drawing() == null ? 1L << 32 : 1, Long::sum));
    }
    return votes.isEmpty()
        ? 1
        : Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
