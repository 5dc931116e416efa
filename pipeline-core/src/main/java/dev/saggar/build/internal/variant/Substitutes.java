package dev.saggar.build.internal.variant;

import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.content.Region;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Lets the assets that borrow a sprite or a frame follow it to its variant for one scale. */
final class Substitutes {
  /** A region for use in place of another, whose own asset had {@code replacedScale}. */
  private record Substitute(MeasuredRegion region, float replacedScale) {}

  private final Settings settings;
  private final Consumer<Diagnostic> report;
  private final Map<Region, Substitute> byRegion = new HashMap<>();

  Substitutes(Settings settings, Consumer<Diagnostic> report) {
    this.settings = settings;
    this.report = report;
  }

  /** Pairs a sprite with the chosen sprite, and a sheet's frames with the chosen one's, by name. */
  void offer(WrittenAsset asset, WrittenAsset chosen) {
    boolean isSprite = is(asset, AssetType.SPRITE);
    if (!asset.type().equals(chosen.type()) || !(isSprite || is(asset, AssetType.SHEET))) {
      return;
    }
    float ownScale = scaleOf(asset);
    float chosenScale = scaleOf(chosen);
    for (int i = 0; i < asset.regions().size(); i++) {
      int match =
          isSprite
              ? i
              : Collections.binarySearch(
                  chosen.frameNames(), asset.frameNames().get(i), Names::compare);
      MeasuredRegion own = asset.regions().get(i).at(ownScale);
      // A polygon's mesh is in the borrower's bytes, and fits no other picture.
      boolean fits =
          match >= 0
              && own.region().mesh() == null
              && chosen.regions().get(match).region().mesh() == null;
      MeasuredRegion used = fits ? chosen.regions().get(match).at(chosenScale) : own;
      Substitute rival = byRegion.putIfAbsent(own.region(), new Substitute(used, ownScale));
      // An exporter merges frames that look alike when small, and a borrower has only the region.
      if (rival != null && !looksAlike(rival.region(), used)) {
        byRegion.put(
            own.region(), new Substitute(own.at(rival.replacedScale()), rival.replacedScale()));
      }
    }
  }

  /** What to draw for a region of an asset that has this {@link #scaleOf scale}. */
  MeasuredRegion choose(WrittenAsset asset, float scale, MeasuredRegion region) {
    if (is(asset, AssetType.STRINGS)) {
      return region.at(sheetScale(asset, region));
    }
    Substitute substitute = byRegion.get(region.region());
    if (is(asset, AssetType.ANIMATIONS)) {
      float sheetScale = sheetScale(asset, region);
      if (region.region().mesh() != null && sheetScale != scale) {
        report.accept(
            Diagnostic.error(
                "variant-mismatch",
                asset.location(),
                "this takes polygon frames from sheets of different scales",
                "give each scale an animation file of its own"));
      }
      return substitute == null ? region.at(sheetScale) : substitute.region();
    }
    if (substitute == null || is(asset, AssetType.SPRITE)) {
      return region.at(scale);
    }
    // A map places a whole picture by its pixels, so it keeps its size only if their scales agree.
    boolean borrows =
        is(asset, AssetType.PARTICLES)
            || (region.region().use() != Region.Use.CUT && substitute.replacedScale() == scale);
    return borrows ? substitute.region() : region.at(scale);
  }

  /**
   * The pixels to a point of the lengths in an asset's bytes. An animation's lengths are those of a
   * sheet, and the ones that matter most are its meshes'.
   */
  float scaleOf(WrittenAsset asset) {
    if (!is(asset, AssetType.ANIMATIONS) || asset.regions().isEmpty()) {
      return settings.get(asset.subject(), Settings.SCALE);
    }
    for (MeasuredRegion region : asset.regions()) {
      if (region.region().mesh() != null) {
        return sheetScale(asset, region);
      }
    }
    return sheetScale(asset, asset.regions().get(0));
  }

  private float sheetScale(WrittenAsset borrower, MeasuredRegion frame) {
    return settings.get(borrower.origin().lenderOf(frame.region().picture()), Settings.SCALE);
  }

  private static boolean looksAlike(MeasuredRegion a, MeasuredRegion b) {
    return a.hash().equals(b.hash())
        && a.scale() == b.scale()
        && a.box().equals(b.box())
        && a.region().offset().equals(b.region().offset())
        && a.region().fullWidth() == b.region().fullWidth()
        && a.region().fullHeight() == b.region().fullHeight();
  }

  private static boolean is(WrittenAsset asset, AssetType<?> type) {
    return asset.type().equals(type.tag());
  }
}
