package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.Regions;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.TextureFormat;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where one variant of an earlier release had each asset's regions. */
final class BaseLayout {
  /**
   * A page of that release, equal in all the variants and packs that have it.
   *
   * @param id its shared id, or else where it was stored
   */
  record OldPage(
      String atlas, long id, int width, int height, TextureFormat format, boolean opaque) {}

  /**
   * Where a region was.
   *
   * @param order its page's place among the pages
   * @param sure whether it is known to be the same region, and not only one of the same size
   */
  record Spot(OldPage page, int order, int x, int y, boolean rotated, boolean sure) {}

  private final Pack variant;
  private final Regions regions;
  private final OldPage[] pages;
  private final Map<String, Entry> byName = new HashMap<>();
  private final Map<Long, Entry> byPixels = new HashMap<>();

  private BaseLayout(Pack variant) {
    this.variant = variant;
    regions = variant.regions();
    pages = new OldPage[variant.pageCount()];
    for (int i = 0; i < pages.length; i++) {
      Page page = variant.page(i);
      long id = page.sharedId() == 0 ? page.offsetInPack() : page.sharedId();
      pages[i] =
          new OldPage(
              page.atlas(), id, page.width(), page.height(), page.format(), page.isOpaque());
    }
    for (Entry entry : variant.entries()) {
      byName.put(entry.name(), entry);
      byPixels.putIfAbsent(entry.pixelHash(), entry);
    }
  }

  /** For a scale, and a place in the lists of formats; null if the pack had no such scale. */
  static @Nullable BaseLayout of(Pack pack, float scale, int choice) {
    List<Pack> alike =
        pack.variants().stream().filter(variant -> variant.scale() == scale).toList();
    return alike.isEmpty() ? null : new BaseLayout(alike.get(Math.min(choice, alike.size() - 1)));
  }

  /**
   * For each of an asset's regions, where it was with the size that it has now. A renamed asset is
   * known by its pixels.
   */
  @Nullable Spot[] spotsOf(WrittenAsset asset) {
    List<MeasuredRegion> now = asset.regions();
    @Nullable Spot[] spots = new Spot[now.size()];
    Entry entry = byName.get(asset.name());
    entry = entry == null ? byPixels.get(asset.pixelHash()) : entry;
    if (entry == null) {
      return spots;
    }
    Sheet sheet =
        entry.is(AssetType.SHEET) && asset.frameNames().size() == now.size()
            ? variant.sheet(entry.name())
            : null;
    Map<Long, Deque<Integer>> bySize = new HashMap<>();
    for (int local = 0; local < entry.regionCount(); local++) {
      bySize
          .computeIfAbsent(size(entry.region(local)), key -> new ArrayDeque<>())
          .add(entry.region(local));
    }
    for (int local = 0; local < spots.length; local++) {
      long size = (long) now.get(local).box().width() << 32 | now.get(local).box().height();
      boolean sure = sheet != null || entry.regionCount() == spots.length;
      Integer old;
      if (sheet != null) {
        int frame = sheet.indexOf(asset.frameNames().get(local));
        old = frame < 0 ? null : sheet.frame(frame).region();
      } else {
        // Where glyphs or tiles have come or gone, those of one size keep their order.
        old =
            sure
                ? Integer.valueOf(entry.region(local))
                : bySize.getOrDefault(size, new ArrayDeque<>()).poll();
      }
      if (old != null && size(old) == size && regions.page(old) >= 0) {
        int page = regions.page(old);
        spots[local] =
            new Spot(
                pages[page], page, regions.x(old), regions.y(old), regions.isRotated(old), sure);
      }
    }
    return spots;
  }

  private long size(int region) {
    return (long) regions.width(region) << 32 | regions.height(region);
  }
}
