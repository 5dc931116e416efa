package dev.saggar.exporters.internal.atlas;

import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Regions;
import dev.saggar.pack.Sprite;
import dev.saggar.pipeline.content.Rect;
import java.util.stream.Stream;

/**
 * A sprite under its exported name. Lengths are pixels.
 *
 * @param area its corner on the page, and its upright size
 * @param full its untrimmed size, and the place of the area in that
 */
public record Frame(String name, Entry entry, Sprite sprite, Rect area, Rect full) {
  static Frame of(String name, Entry entry, Sprite sprite, Output out) {
    Regions regions = sprite.pack().regions();
    int id = sprite.region();
    Rect bounds = out.bounds(sprite.pack(), id);
    Rect area = new Rect(regions.x(id), regions.y(id), regions.width(id), regions.height(id));
    return new Frame(
        name,
        entry,
        sprite,
        area,
        sprite.isNinePatch()
            ? new Rect(0, 0, area.width(), area.height())
            : new Rect(
                out.offset(regions.left(id)),
                out.offset(regions.top(id)),
                bounds.width(),
                bounds.height()));
  }

  public int page() {
    return sprite.pack().regions().page(sprite.region());
  }

  public boolean isRotated() {
    return sprite.pack().regions().isRotated(sprite.region());
  }

  public boolean hasPivot() {
    return sprite.pivotX() != 0.5f || sprite.pivotY() != 0.5f;
  }

  public int border(Sprite.Edge edge) {
    return Math.round(sprite.border(edge) * sprite.pack().scale());
  }

  public int padding(Sprite.Edge edge) {
    return Math.round(sprite.padding(edge) * sprite.pack().scale());
  }

  /** Warns if a nine-patch's content lies elsewhere than its stretched middle. */
  public void losePadding(Output out) {
    if (Stream.of(Sprite.Edge.values()).anyMatch(edge -> padding(edge) != border(edge))) {
      out.losses()
          .add(
              entry,
              entry.is(AssetType.SPRITE) ? "" : sprite.name(),
              "has no padding for a nine-patch's content",
              "have the game place the content");
    }
  }

  /** What the JSON of Pixi and that of Phaser have in common. */
  public Node toJson() {
    return new Node()
        .put("frame", json(area.x(), area.y(), area.width(), area.height()))
        .put("rotated", isRotated())
        .put("trimmed", !full.equals(new Rect(0, 0, area.width(), area.height())))
        .put("spriteSourceSize", json(full.x(), full.y(), area.width(), area.height()))
        .put("sourceSize", new Node().put("w", full.width()).put("h", full.height()));
  }

  public static Node json(int x, int y, int width, int height) {
    return new Node().put("x", x).put("y", y).put("w", width).put("h", height);
  }

  public Node pivotJson() {
    return new Node().put("x", sprite.pivotX()).put("y", sprite.pivotY());
  }
}
