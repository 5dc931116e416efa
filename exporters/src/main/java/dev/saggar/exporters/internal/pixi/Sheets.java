package dev.saggar.exporters.internal.pixi;

import dev.saggar.exporters.internal.atlas.Atlas;
import dev.saggar.exporters.internal.atlas.Atlases;
import dev.saggar.exporters.internal.atlas.Clip;
import dev.saggar.exporters.internal.atlas.Frame;
import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Json;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.Page;
import dev.saggar.pack.Sprite;
import dev.saggar.pipeline.AssetPaths;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * An atlas as a sheet for each page. The first links to the others, so one alias loads them all.
 */
final class Sheets {
  private final Atlas atlas;
  private final Output out;
  private final Map<Integer, Node> animations = new HashMap<>();
  private final Node timings = new Node();

  Sheets(Atlas atlas, List<Clip> clips, Output out) {
    this.atlas = atlas;
    this.out = out;
    for (Clip clip : clips) {
      List<String> frames = clip.frames().stream().map(Frame::name).toList();
      timings.put(
          clip.name(),
          new Node()
              .put("frames", frames)
              .put("times", clip.millis())
              .put("loops", clip.animation().loops()));
      int page = clip.frames().get(0).page();
      if (clip.frames().stream().allMatch(frame -> frame.page() == page)) {
        animations.computeIfAbsent(page, key -> new Node()).put(clip.name(), frames);
      } else {
        out.losses()
            .add(
                clip.entry(),
                clip.name(),
                "lists an animation only if its frames are on one page",
                "play it from the sheet's data.timings, or give its frames one atlas and a larger max-page-size");
      }
    }
  }

  /** Linked pages share their options, so pages with other options get an alias of their own. */
  void write(Manifest manifest) {
    atlas.pages().keySet().stream()
        .collect(
            Collectors.groupingBy(
                page -> options(atlas.pack().page(page)).fields(),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .forEach(pages -> write(pages, manifest));
  }

  private void write(List<Integer> pages, Manifest manifest) {
    String alias = out.key(Atlases.GLOBAL, atlas.name(), atlas.owner());
    String stem = FilePaths.safe(alias);
    List<String> paths = pages.stream().map(page -> out.path(stem, ".json")).toList();
    for (int i = 0; i < pages.size(); i++) {
      Page page = atlas.pack().page(pages.get(i));
      Node frames = new Node();
      Objects.requireNonNull(atlas.pages().get(pages.get(i)))
          .forEach(frame -> frames.put(frame.name(), describe(frame)));
      Node meta =
          new Node()
              .put("app", "Saggar")
              .put("image", AssetPaths.leaf(atlas.writePage(pages.get(i), stem, out)))
              .put("format", "RGBA8888")
              .put("size", new Node().put("w", page.width()).put("h", page.height()))
              .put("scale", Node.spell(out.scale()));
      Node sheet = new Node().put("frames", frames).put("animations", animations.get(pages.get(i)));
      if (i == 0) {
        meta.put(
            "related_multi_packs",
            paths.stream().skip(1).map(AssetPaths::leaf).toList(),
            List.of());
        sheet.put("timings", timings.fields().isEmpty() ? null : timings);
      }
      out.write(paths.get(i), Json.of(sheet.put("meta", meta)));
    }
    Node options = options(atlas.pack().page(pages.get(0)));
    manifest
        .add(alias, atlas.pack(), paths.get(0), out.scale())
        .put("data", options.fields().isEmpty() ? null : new Node().put("textureOptions", options));
  }

  private Node describe(Frame frame) {
    Sprite sprite = frame.sprite();
    Node node = frame.toJson().put("anchor", frame.pivotJson());
    if (sprite.isNinePatch()) {
      // Pixi takes these in points.
      node.put(
          "borders",
          new Node()
              .put("left", sprite.border(Sprite.Edge.LEFT))
              .put("top", sprite.border(Sprite.Edge.TOP))
              .put("right", sprite.border(Sprite.Edge.RIGHT))
              .put("bottom", sprite.border(Sprite.Edge.BOTTOM)));
      frame.losePadding(out);
    }
    return node;
  }

  private Node options(Page page) {
    return new Node()
        .put("scaleMode", page.filter() == Page.Filter.NEAREST ? "nearest" : null)
        .put(
            "addressMode",
            page.wrap() == Page.Wrap.CLAMP
                ? null
                : page.wrap() == Page.Wrap.REPEAT ? "repeat" : "mirror-repeat")
        .put("autoGenerateMipmaps", page.mipmaps() > 0, false)
        .put("alphaMode", out.premultiplies() ? "premultiplied-alpha" : null);
  }
}
