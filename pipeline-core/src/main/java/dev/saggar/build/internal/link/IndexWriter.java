package dev.saggar.build.internal.link;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.atlas.Verdict;
import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Subject;
import dev.saggar.build.internal.writers.SpriteWriter;
import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.internal.Locales;
import dev.saggar.pack.internal.Names;
import dev.saggar.pack.layout.Table;
import dev.saggar.pipeline.BlockOutput;
import dev.saggar.pipeline.content.Mesh;
import dev.saggar.pipeline.content.Point;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the index: names, and the table through which assets reach their regions. */
final class IndexWriter {
  private record Mention(String name, int asset) {}

  /** A row of the region table, and its traced mesh in points. */
  private record Row(ByteBuffer fields, @Nullable Mesh mesh) {
    // Written out because the generated ones are slow to link.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Row that
          && fields.equals(that.fields)
          && Objects.equals(mesh, that.mesh);
    }

    @Override
    public int hashCode() {
      return fields.hashCode();
    }
  }

  private final BlockOutput out = new BlockOutput();
  private final boolean hasMeshes;
  private final int root;
  private final Catalog catalog;
  private final List<WrittenAsset> assets;
  private final AtlasPlan.View view;
  private final Linker linker;
  private final List<PagePlan> pages;
  private final IdentityHashMap<PagePlan, Integer> pageNumbers = new IdentityHashMap<>();

  /** The rows of the region table. Equal ones are stored once. */
  private final Map<Row, Integer> rows = new LinkedHashMap<>();

  private final Map<List<Integer>, Integer> runs = new HashMap<>();
  private final List<Integer> links = new ArrayList<>();

  IndexWriter(AtlasPlan.View view, Linker linker) {
    this.view = view;
    this.linker = linker;
    catalog = view.variant().catalog();
    assets = catalog.assets();
    boolean traced = false;
    for (WrittenAsset asset : assets) {
      for (MeasuredRegion region : asset.regions()) {
        traced |= region.traced() != null;
      }
    }
    hasMeshes = traced;
    root =
        out.add(
            linker.format() > 1
                ? IndexLayout.ROOT_2
                : hasMeshes ? IndexLayout.LONG_ROOT : IndexLayout.ROOT);
    pages = view.pages();
    for (PagePlan page : pages) {
      pageNumbers.put(page, pageNumbers.size());
    }
  }

  static byte[] sources(AtlasPlan.View view, int format) {
    BlockOutput out = new BlockOutput();
    List<Verdict> worst = Verdict.worst(view.verdicts());
    int root = out.add(worst.isEmpty() ? IndexLayout.SOURCES_ROOT : IndexLayout.LONG_SOURCES_ROOT);
    out.addRows(
        IndexLayout.SOURCE_LISTS,
        root,
        view.variant().catalog().assets(),
        (asset, list) -> {
          out.putLong(list + IndexLayout.PIXEL_HASH, asset.pixelHash());
          // With no list, the row stays as it is when other assets come and go.
          boolean ownFile = format > 1 && asset.sources().equals(List.of(asset.name()));
          out.addRows(
              IndexLayout.SOURCES,
              list,
              ownFile ? List.<String>of() : asset.sources(),
              (name, at) -> out.putString(at + IndexLayout.SOURCE_NAME, name));
        });
    if (!worst.isEmpty()) {
      out.addRows(
          IndexLayout.WORST,
          root,
          worst,
          (verdict, at) -> {
            out.putInt(at + IndexLayout.LOSS_ASSET, verdict.asset());
            out.putInt(at + IndexLayout.LOSS_REGION, verdict.local());
            out.putChoice(at + IndexLayout.LOSS_FORMAT, verdict.style().format());
            out.putFloat(at + IndexLayout.LOSS_PSNR, (float) verdict.psnr());
          });
    }
    return out.toBytes();
  }

  byte[] write(int variantCount) {
    out.putInt(root + IndexLayout.VARIANT_COUNT, variantCount);
    out.putFloat(root + IndexLayout.SCALE, view.variant().scale());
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
          if (!asset.name().startsWith(Locales.FOLDER)) {
            asset.frameNames().forEach(frame -> frames.add(new Mention(frame, number)));
          }
          out.putString(at + IndexLayout.ASSET_NAME, asset.name());
          out.putInt(at + IndexLayout.ASSET_TYPE, types.indexOf(asset.type()));
          out.putInt(at + IndexLayout.ASSET_SECTION, linker.sectionOf(asset));
          out.putFloat(at + IndexLayout.ASSET_SCALE, asset.scale());
          out.putInt(at + IndexLayout.ASSET_FIRST_LINK, link(asset));
          out.putInt(at + IndexLayout.ASSET_LINK_COUNT, asset.regions().size());
        });
    List<Mention> absorbed = new ArrayList<>();
    catalog
        .absorbed()
        .forEach(
            (file, users) ->
                users.stream()
                    .map(Subject::name)
                    .filter(numbers::containsKey)
                    .map(numbers::get)
                    .forEach(user -> absorbed.add(new Mention(file, user))));
    writeMentions(IndexLayout.FRAMES, frames);
    writeMentions(IndexLayout.ABSORBED, absorbed);
    out.addRows(IndexLayout.LINKS, root, links, (region, at) -> out.putInt(at, region));
    out.addRows(IndexLayout.REGIONS, root, rows.keySet(), this::writeRegion);
    writePages();
    if (hasMeshes) {
      writeMeshes();
    }
    if (linker.format() > 1) {
      writeSharedPages();
    }
    return out.toBytes();
  }

  private void writeSharedPages() {
    out.addRows(
        IndexLayout.SHARED_PAGES,
        root,
        pages.stream().filter(page -> linker.holder(page).isPresent()).toList(),
        (page, at) -> {
          out.putInt(at + IndexLayout.SHARED_NUMBER, Objects.requireNonNull(pageNumbers.get(page)));
          out.putString(at + IndexLayout.SHARED_PACK, linker.holder(page).orElseThrow());
          out.putLong(at + IndexLayout.SHARED_ID, page.sharedId());
        });
  }

  private void writeMeshes() {
    out.addRows(
        IndexLayout.MESHES,
        root,
        rows.entrySet().stream().filter(row -> row.getKey().mesh() != null).toList(),
        (row, at) -> {
          Mesh mesh = Objects.requireNonNull(row.getKey().mesh());
          out.putInt(at + IndexLayout.MESH_REGION, row.getValue());
          SpriteWriter.putMesh(IndexLayout.MESH_VERTICES, IndexLayout.MESH_INDICES, at, mesh, out);
        });
  }

  private static @Nullable Mesh meshInPoints(MeasuredRegion region) {
    MeasuredRegion.Traced traced = region.traced();
    if (traced == null) {
      return null;
    }
    float scale = region.scale();
    return new Mesh(
        traced.mesh().vertices().stream()
            .map(at -> new Point(at.x() / scale, at.y() / scale))
            .toList(),
        traced.mesh().indices());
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
      run.add(rows.computeIfAbsent(new Row(row(region), meshInPoints(region)), row -> rows.size()));
    }
    Integer start = runs.putIfAbsent(run, links.size());
    if (start == null) {
      start = links.size();
      links.addAll(run);
    }
    return start;
  }

  private ByteBuffer row(MeasuredRegion measured) {
    Region region = measured.region();
    Rect box = measured.box();
    float scale = measured.scale();
    ByteBuffer row = ByteBuffer.allocate(IndexLayout.REGION.size());
    row.putInt(IndexLayout.REGION_PAGE, -1)
        .putFloat(IndexLayout.REGION_FULL_WIDTH, region.fullWidth() / scale)
        .putFloat(IndexLayout.REGION_FULL_HEIGHT, region.fullHeight() / scale)
        .putFloat(IndexLayout.REGION_SCALE_X, measured.factorX() * scale)
        .putFloat(IndexLayout.REGION_SCALE_Y, measured.factorY() * scale);
    if (box.isEmpty()) {
      return row;
    }
    PagePlan.Slot slot = view.slotOf(measured);
    return row.putInt(
            IndexLayout.REGION_PAGE, Objects.requireNonNull(pageNumbers.get(view.pageOf(measured))))
        .putInt(IndexLayout.REGION_X, slot.x())
        .putInt(IndexLayout.REGION_Y, slot.y())
        .putInt(IndexLayout.REGION_WIDTH, box.width())
        .putInt(IndexLayout.REGION_HEIGHT, box.height())
        .putInt(IndexLayout.REGION_ROTATED, slot.rotated() ? 1 : 0)
        .putFloat(
            IndexLayout.REGION_LEFT, (region.offset().x() + box.x() / measured.factorX()) / scale)
        .putFloat(
            IndexLayout.REGION_TOP, (region.offset().y() + box.y() / measured.factorY()) / scale);
  }

  private void writeRegion(Row row, int at) {
    for (int field = 0; field < row.fields().capacity(); field += Integer.BYTES) {
      out.putInt(at + field, row.fields().getInt(field));
    }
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

  private void writePages() {
    int at = out.addRows(IndexLayout.PAGES, root, pages.size());
    int formats = 0;
    for (PagePlan page : pages) {
      formats |= 1 << page.style().format().ordinal();
      out.putString(at + IndexLayout.PAGE_ATLAS, page.atlas());
      out.putInt(at + IndexLayout.PAGE_WIDTH, page.width());
      out.putInt(at + IndexLayout.PAGE_HEIGHT, page.height());
      out.putChoice(at + IndexLayout.PAGE_FORMAT, page.style().format());
      out.putFlag(at + IndexLayout.PAGE_OPAQUE, page.opaque());
      out.putChoice(at + IndexLayout.PAGE_FILTER, page.style().filter());
      out.putChoice(at + IndexLayout.PAGE_WRAP, page.style().wrap());
      out.putInt(at + IndexLayout.PAGE_MIPMAPS, page.mipmaps());
      out.putFloat(at + IndexLayout.PAGE_PSNR, (float) linker.loss(page).psnr());
      out.putInt(
          at + IndexLayout.PAGE_SECTION,
          view.borrows(page) ? IndexLayout.ELSEWHERE : linker.sectionOf(page));
      at += IndexLayout.PAGES.stride();
    }
    out.putInt(root + IndexLayout.FORMATS, formats);
  }
}
