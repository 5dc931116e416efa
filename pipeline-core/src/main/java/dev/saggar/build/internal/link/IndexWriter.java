package dev.saggar.build.internal.link;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.internal.Names;
import dev.saggar.pack.layout.Table;
import dev.saggar.pipeline.BlockOutput;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes the index: names, and the table through which assets reach their regions. */
final class IndexWriter {
  /** One row of the region table. Equal rows are stored once. */
  private record Row(
      int page,
      int x,
      int y,
      boolean rotated,
      int width,
      int height,
      float left,
      float top,
      int fullWidth,
      int fullHeight) {}

  private record Mention(String name, int asset) {}

  private final BlockOutput out = new BlockOutput();
  private final int root = out.add(IndexLayout.ROOT);
  private final Catalog catalog;
  private final List<WrittenAsset> assets;
  private final AtlasPlan plan;
  private final Map<Row, Integer> rows = new LinkedHashMap<>();
  private final Map<List<Integer>, Integer> runs = new HashMap<>();
  private final List<Integer> links = new ArrayList<>();

  IndexWriter(Catalog catalog, AtlasPlan plan) {
    this.catalog = catalog;
    this.assets = catalog.assets();
    this.plan = plan;
  }

  static byte[] sources(List<WrittenAsset> assets) {
    BlockOutput out = new BlockOutput();
    out.addRows(
        IndexLayout.SOURCE_LISTS,
        out.add(IndexLayout.SOURCES_ROOT),
        assets,
        (asset, list) ->
            out.addRows(
                IndexLayout.SOURCES,
                list,
                asset.sources(),
                (name, at) -> out.putString(at + IndexLayout.SOURCE_NAME, name)));
    return out.toBytes();
  }

  /**
   * {@code sections} gives each asset's section; the pages' follow from {@code firstPageSection}.
   */
  byte[] write(List<Integer> sections, int firstPageSection) {
    List<String> types = writeTypes();
    Map<String, Integer> numbers = new HashMap<>();
    List<Mention> frames = new ArrayList<>();
    out.addRows(
        IndexLayout.ASSETS,
        root,
        assets,
        (asset, at) -> {
          int number = numbers.size();
          numbers.put(asset.name(), number);
          asset.frameNames().forEach(frame -> frames.add(new Mention(frame, number)));
          out.putString(at + IndexLayout.ASSET_NAME, asset.name());
          out.putInt(at + IndexLayout.ASSET_TYPE, types.indexOf(asset.type()));
          out.putInt(at + IndexLayout.ASSET_SECTION, sections.get(number));
          out.putInt(at + IndexLayout.ASSET_FIRST_LINK, link(asset));
          out.putInt(at + IndexLayout.ASSET_LINK_COUNT, asset.regions().size());
        });
    List<Mention> absorbed = new ArrayList<>();
    catalog
        .absorbed()
        .forEach(
            (file, users) ->
                users.stream()
                    .filter(numbers::containsKey)
                    .map(numbers::get)
                    .forEach(user -> absorbed.add(new Mention(file, user))));
    writeMentions(IndexLayout.FRAMES, frames);
    writeMentions(IndexLayout.ABSORBED, absorbed);
    out.addRows(IndexLayout.LINKS, root, links, (region, at) -> out.putInt(at, region));
    out.addRows(IndexLayout.REGIONS, root, rows.keySet(), this::writeRegion);
    writePages(firstPageSection);
    return out.toBytes();
  }

  private List<String> writeTypes() {
    SortedMap<String, Integer> versions = new TreeMap<>(Names::compare);
    assets.forEach(asset -> versions.put(asset.type(), asset.version()));
    out.addRows(
        IndexLayout.TYPES,
        root,
        versions.entrySet(),
        (type, at) -> {
          out.putString(at + IndexLayout.TYPE_TAG, type.getKey());
          out.putInt(at + IndexLayout.TYPE_VERSION, type.getValue());
        });
    return List.copyOf(versions.keySet());
  }

  /** Returns where an asset's links start. Maps with the same tilesets share one run. */
  private int link(WrittenAsset asset) {
    List<Integer> run = new ArrayList<>();
    for (MeasuredRegion region : asset.regions()) {
      run.add(rows.computeIfAbsent(row(region), row -> rows.size()));
    }
    Integer start = runs.putIfAbsent(run, links.size());
    if (start == null) {
      start = links.size();
      links.addAll(run);
    }
    return start;
  }

  private Row row(MeasuredRegion measured) {
    Region region = measured.region();
    AtlasPlan.Place place = plan.placeOf(measured);
    if (place == null) {
      return new Row(-1, 0, 0, false, 0, 0, 0, 0, region.fullWidth(), region.fullHeight());
    }
    Rect box = measured.box();
    return new Row(
        place.page(),
        place.slot().x(),
        place.slot().y(),
        place.slot().rotated(),
        box.width(),
        box.height(),
        region.offset().x() + box.x(),
        region.offset().y() + box.y(),
        region.fullWidth(),
        region.fullHeight());
  }

  private void writeRegion(Row row, int at) {
    out.putInt(at + IndexLayout.REGION_PAGE, row.page());
    out.putInt(at + IndexLayout.REGION_X, row.x());
    out.putInt(at + IndexLayout.REGION_Y, row.y());
    out.putInt(at + IndexLayout.REGION_WIDTH, row.width());
    out.putInt(at + IndexLayout.REGION_HEIGHT, row.height());
    out.putFlag(at + IndexLayout.REGION_ROTATED, row.rotated());
    out.putFloat(at + IndexLayout.REGION_LEFT, row.left());
    out.putFloat(at + IndexLayout.REGION_TOP, row.top());
    out.putInt(at + IndexLayout.REGION_FULL_WIDTH, row.fullWidth());
    out.putInt(at + IndexLayout.REGION_FULL_HEIGHT, row.fullHeight());
  }

  private void writeMentions(Table table, List<Mention> mentions) {
    mentions.sort((a, b) -> Names.compare(a.name(), b.name()));
    out.addRows(
        table,
        root,
        mentions,
        (mention, at) -> {
          out.putString(at + IndexLayout.MENTION_NAME, mention.name());
          out.putInt(at + IndexLayout.MENTION_ASSET, mention.asset());
        });
  }

  private void writePages(int firstSection) {
    int at = out.addRows(IndexLayout.PAGES, root, plan.pages().size());
    int section = firstSection;
    for (PagePlan page : plan.pages()) {
      out.putString(at + IndexLayout.PAGE_ATLAS, page.atlas());
      out.putInt(at + IndexLayout.PAGE_WIDTH, page.width());
      out.putInt(at + IndexLayout.PAGE_HEIGHT, page.height());
      out.putChoice(at + IndexLayout.PAGE_FORMAT, page.format());
      out.putFlag(at + IndexLayout.PAGE_WRAPS, page.wraps());
      out.putInt(at + IndexLayout.PAGE_SECTION, section++);
      at += IndexLayout.PAGES.stride();
    }
  }
}
