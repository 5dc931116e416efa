package dev.saggar.exporters.internal.libgdx;

import dev.saggar.exporters.internal.atlas.Atlas;
import dev.saggar.exporters.internal.atlas.Frame;
import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Page;
import dev.saggar.pack.Sprite;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.content.Rect;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes an {@code .atlas}, as libGDX has read it since 1.9.13. */
final class AtlasFile {
  private static final List<Sprite.Edge> EDGES =
      List.of(Sprite.Edge.LEFT, Sprite.Edge.RIGHT, Sprite.Edge.TOP, Sprite.Edge.BOTTOM);

  private final StringBuilder text = new StringBuilder();
  private final Output out;

  private AtlasFile(Output out) {
    this.out = out;
  }

  static void write(Atlas atlas, List<RegionNames.Region> regions, Output out) {
    String stem = FilePaths.safe(atlas.name());
    String path = out.path(stem, ".atlas", atlas.file());
    AtlasFile file = new AtlasFile(out);
    regions.stream()
        .collect(
            Collectors.groupingBy(
                region -> region.frame().page(), TreeMap::new, Collectors.toList()))
        .forEach(
            (page, some) -> {
              file.addPage(
                  AssetPaths.leaf(atlas.writePage(page, stem, out)),
                  atlas.pack().page(page),
                  some.get(0).frame().entry());
              some.forEach(file::addRegion);
            });
    out.write(path, file.text.toString());
  }

  /**
   * libGDX would sample the nearest pixel where the other engines filter, so the file always says.
   */
  private void addPage(String picture, Page page, Entry first) {
    text.append(text.isEmpty() ? "" : "\n").append(picture).append('\n');
    field("size", page.width(), page.height());
    String filter = page.filter() == Page.Filter.NEAREST ? "Nearest" : "Linear";
    field("filter", page.mipmaps() > 0 ? "MipMap" + filter + filter : filter, filter);
    if (page.wrap() != Page.Wrap.CLAMP) {
      field("repeat", "xy");
    }
    if (page.wrap() == Page.Wrap.MIRROR) {
      out.losses()
          .add(
              first,
              "",
              "repeats an atlas's page without mirroring it",
              "call setWrap on its texture");
    }
    if (out.premultiplies()) {
      field("pma", true);
    }
  }

  private void addRegion(RegionNames.Region region) {
    Frame frame = region.frame();
    Rect area = frame.area();
    Rect full = frame.full();
    text.append(region.name()).append('\n');
    if (region.index() >= 0) {
      field("index", region.index());
    }
    field("bounds", area.x(), area.y(), area.width(), area.height());
    if (!full.equals(new Rect(0, 0, area.width(), area.height()))) {
      field(
          "offsets",
          full.x(),
          full.height() - full.y() - area.height(),
          full.width(),
          full.height());
    }
    if (frame.isRotated()) {
      field("rotate", 90);
    }
    if (frame.sprite().isNinePatch()) {
      field("split", EDGES.stream().map(frame::border).toArray());
      field("pad", EDGES.stream().map(frame::padding).toArray());
    }
    if (frame.hasPivot()) {
      field(
          "origin",
          Math.round(frame.sprite().pivotX() * full.width()),
          Math.round((1 - frame.sprite().pivotY()) * full.height()));
      out.losses()
          .add(
              frame.entry(),
              "",
              "does not place a sprite by its pivot",
              "pass the region's findValue(\"origin\") to setOrigin");
    }
    region.values().fields().forEach(this::field);
  }

  private void field(String name, Object... values) {
    text.append(name).append(':');
    for (int i = 0; i < values.length; i++) {
      text.append(i == 0 ? " " : ", ").append(values[i]);
    }
    text.append('\n');
  }
}
