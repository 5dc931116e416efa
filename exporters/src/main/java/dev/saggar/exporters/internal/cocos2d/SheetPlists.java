package dev.saggar.exporters.internal.cocos2d;

import dev.saggar.exporters.internal.atlas.Atlas;
import dev.saggar.exporters.internal.atlas.Frame;
import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Page;
import dev.saggar.pack.Regions;
import dev.saggar.pack.Sprite;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Rect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes sheets in format 3. A sheet has one page, so an atlas's further pages are sheets of their
 * own.
 */
final class SheetPlists {
  private final Output out;
  private final Map<List<Object>, String> paths = new HashMap<>();

  SheetPlists(Output out) {
    this.out = out;
  }

  void write(Atlas atlas) {
    atlas.loseSampling(out, "call setTexParameters or setAliasTexParameters on the texture");
    String stem = FilePaths.safe(atlas.name());
    // An anchor stays when a frame without one follows.
    boolean anchors = atlas.frames().anyMatch(Frame::hasPivot);
    atlas
        .pages()
        .forEach(
            (number, frames) -> {
              boolean isFirst = number.equals(atlas.pages().firstKey());
              String path =
                  isFirst ? out.path(stem, ".plist", atlas.file()) : out.path(stem, ".plist");
              if (!isFirst) {
                noteFurther(path, atlas, frames.get(0));
              }
              paths.put(List.of(atlas.pack(), number), path);
              Page page = atlas.pack().page(number);
              String picture = AssetPaths.leaf(atlas.writePage(number, stem, out));
              Node all = new Node();
              frames.forEach(frame -> all.put(frame.name(), describe(frame, anchors)));
              Node metadata =
                  new Node()
                      .put("format", 3)
                      .put("pixelFormat", "RGBA8888")
                      .put("premultiplyAlpha", out.premultiplies())
                      .put("realTextureFileName", picture)
                      .put("size", pair(page.width(), page.height()))
                      .put("textureFileName", picture);
              out.write(
                  path,
                  Plist.of(
                      new Node().put("frames", all).put("metadata", metadata),
                      frames.get(0).entry()));
            });
  }

  private void noteFurther(String path, Atlas atlas, Frame frame) {
    out.context()
        .report(
            Diagnostic.note(
                "further-sheet",
                Location.of(frame.entry().sources().get(0)),
                "this is in "
                    + path
                    + ", since the atlas \""
                    + atlas.name()
                    + "\" has more than one page",
                "have the game add that sheet's frames too"));
  }

  String pathOf(Frame frame) {
    return Objects.requireNonNull(paths.get(List.of(frame.entry().pack(), frame.page())));
  }

  /**
   * The offset runs from the middle of the whole to the middle of the trimmed part, with y up. It
   * may have a fraction.
   */
  private Node describe(Frame frame, boolean anchors) {
    Sprite sprite = frame.sprite();
    Rect area = frame.area();
    Rect full = frame.full();
    Regions regions = sprite.pack().regions();
    boolean exact = frame.entry().scale() == out.scale() && !sprite.isNinePatch();
    float left =
        exact ? Math.round(2 * regions.left(sprite.region()) * out.scale()) / 2f : full.x();
    float top = exact ? Math.round(2 * regions.top(sprite.region()) * out.scale()) / 2f : full.y();
    Node node =
        new Node()
            .put("aliases", List.of())
            .put("anchor", anchors ? pair(sprite.pivotX(), 1 - sprite.pivotY()) : null)
            .put(
                "spriteOffset",
                pair(
                    left - (full.width() - area.width()) / 2f,
                    (full.height() - area.height()) / 2f - top))
            .put("spriteSize", pair(area.width(), area.height()))
            .put("spriteSourceSize", pair(full.width(), full.height()))
            .put(
                "textureRect",
                "{" + pair(area.x(), area.y()) + "," + pair(area.width(), area.height()) + "}")
            .put("textureRotated", frame.isRotated());
    String part = frame.entry().is(AssetType.SPRITE) ? "" : sprite.name();
    if (sprite.isNinePatch()) {
      out.losses()
          .add(
              frame.entry(),
              part,
              "has no nine-patches in a sheet",
              "give the borders to a Scale9Sprite as its capInsets; the frame is untrimmed and upright");
    } else if (sprite.vertexCount() > 0 && !addMesh(frame, node)) {
      out.losses()
          .add(
              frame.entry(),
              part,
              "takes a polygon only in whole pixels, so this one is drawn as a rectangle",
              "it looks the same, and only fills more pixels");
    }
    return node;
  }

  /** Says whether every vertex lies on the corner of a pixel. */
  private boolean addMesh(Frame frame, Node node) {
    Sprite sprite = frame.sprite();
    Rect area = frame.area();
    StringJoiner vertices = new StringJoiner(" ");
    StringJoiner onPage = new StringJoiner(" ");
    for (int i = 0; i < sprite.vertexCount(); i++) {
      int x = out.size(sprite.vertexX(i));
      int y = out.size(sprite.vertexY(i));
      if (Math.abs(sprite.vertexX(i) * out.scale() - x)
              + Math.abs(sprite.vertexY(i) * out.scale() - y)
          > 0.01) {
        return false;
      }
      int across = x - frame.full().x();
      int down = y - frame.full().y();
      vertices.add(x + " " + y);
      onPage.add(
          frame.isRotated()
              ? (area.x() + area.height() - down) + " " + (area.y() + across)
              : (area.x() + across) + " " + (area.y() + down));
    }
    node.put(
            "triangles",
            IntStream.range(0, 3 * sprite.triangleCount())
                .mapToObj(i -> String.valueOf(sprite.triangleVertex(i / 3, i % 3)))
                .collect(Collectors.joining(" ")))
        .put("vertices", vertices.toString())
        .put("verticesUV", onPage.toString());
    return true;
  }

  private static String pair(float x, float y) {
    return "{" + Node.spell(x) + "," + Node.spell(y) + "}";
  }
}
