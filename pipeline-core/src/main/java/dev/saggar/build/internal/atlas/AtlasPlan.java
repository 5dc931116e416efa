package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.internal.AssetPaths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Sorts regions into atlases, merges those with equal pixels, and gives each a place. */
public final class AtlasPlan {
  /** A region's page, and its place there. */
  public record Place(int page, PagePlan.Slot slot) {}

  /** Regions with the same key share their pixels. */
  private record Key(String atlas, Hash hash, boolean alone, boolean wraps) {}

  private final Settings settings;
  private final List<PagePlan> pages = new ArrayList<>();
  private final Map<Key, Place> places = new HashMap<>();
  private final IdentityHashMap<MeasuredRegion, Key> keys = new IdentityHashMap<>();

  private AtlasPlan(Settings settings) {
    this.settings = settings;
  }

  /** Places depend on the regions' order and sizes, so repainting one moves none. */
  public static AtlasPlan of(List<MeasuredRegion> regions, Settings settings, Workers workers) {
    AtlasPlan plan = new AtlasPlan(settings);
    SortedMap<String, Map<Key, MeasuredRegion>> atlases = new TreeMap<>(Names::compare);
    for (MeasuredRegion region : regions) {
      if (!region.box().isEmpty() && !plan.keys.containsKey(region)) {
        Key key = key(plan.atlasOf(region.region()), region);
        plan.keys.put(region, key);
        atlases
            .computeIfAbsent(key.atlas(), name -> new LinkedHashMap<>())
            .putIfAbsent(key, region);
      }
    }
    workers
        .map(
            "Packing",
            List.copyOf(atlases.entrySet()),
            atlas -> plan.pack(atlas.getKey(), List.copyOf(atlas.getValue().values())))
        .forEach(pages -> pages.forEach(plan::add));
    return plan;
  }

  public List<PagePlan> pages() {
    return pages;
  }

  /** Null for a region with no visible pixel. */
  public @Nullable Place placeOf(MeasuredRegion region) {
    return places.get(keys.get(region));
  }

  private void add(PagePlan page) {
    for (PagePlan.Slot slot : page.slots()) {
      places.put(key(page.atlas(), slot.content()), new Place(pages.size(), slot));
    }
    pages.add(page);
  }

  private static Key key(String atlas, MeasuredRegion region) {
    return new Key(
        atlas, region.hash(), region.alone(), region.region().use() == Region.Use.WRAPPED);
  }

  private String atlasOf(Region region) {
    String file = region.picture().file();
    Optional<String> ruled = settings.value(file, Settings.ATLAS);
    if (ruled.isPresent() || region.use() == Region.Use.CUT) {
      return ruled.orElse(file);
    }
    String folder = AssetPaths.folder(file);
    return settings.looseAtlas().orElse(folder.isEmpty() ? "." : folder);
  }

  private List<PagePlan> pack(String atlas, List<MeasuredRegion> regions) {
    int border = MeasuredRegion.EXTRUSION;
    List<Packer.Box> boxes = new ArrayList<>();
    List<PagePlan> alone = new ArrayList<>();
    for (int i = 0; i < regions.size(); i++) {
      MeasuredRegion region = regions.get(i);
      Rect box = region.box();
      if (region.alone()) {
        boolean wraps = region.region().use() == Region.Use.WRAPPED;
        alone.add(
            new PagePlan(
                atlas,
                box.width(),
                box.height(),
                wraps,
                0,
                List.of(new PagePlan.Slot(region, 0, 0, false))));
      } else {
        boxes.add(new Packer.Box(i, box.width() + 2 * border, box.height() + 2 * border));
      }
    }
    List<PagePlan> result = new ArrayList<>();
    for (Packer.Bin bin : Packer.pack(boxes, settings.maxPageSize())) {
      // In the order of the list, which keeps each picture's regions together for painting.
      List<PagePlan.Slot> slots =
          bin.contents().stream()
              .sorted(Comparator.comparingInt(placed -> placed.box().id()))
              .map(
                  p ->
                      new PagePlan.Slot(
                          regions.get(p.box().id()), p.x() + border, p.y() + border, p.rotated()))
              .toList();
      result.add(new PagePlan(atlas, bin.width(), bin.height(), false, border, slots));
    }
    result.addAll(alone);
    return result;
  }
}
