package dev.saggar.cli.internal.describe;

import dev.saggar.cli.internal.terminal.Json;
import dev.saggar.pack.Animation;
import dev.saggar.pack.Animations;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Font;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Particles;
import dev.saggar.pack.Regions;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.Sprite;
import java.util.List;
import java.util.stream.Stream;

/** The fields that describe an asset in JSON. */
public final class AssetJson {
  private static final List<AssetType<?>> DESCRIBED =
      List.of(
          AssetType.SPRITE,
          AssetType.SHEET,
          AssetType.ANIMATIONS,
          AssetType.PARTICLES,
          AssetType.FONT,
          AssetType.TILESET,
          AssetType.MAP,
          AssetType.DATA);

  private AssetJson() {}

  /** Whether the asset is more than bytes to this program. */
  public static boolean hasContent(Entry entry) {
    return DESCRIBED.stream().anyMatch(entry::is);
  }

  public static void writeEntry(Entry entry, Json json) {
    json.field("name", entry.name())
        .field("type", entry.type())
        .field("sources", entry.sources())
        .field("bytes", entry.storedSize());
  }

  public static void writeContent(Pack pack, Entry entry, Json json) {
    String name = entry.name();
    if (entry.is(AssetType.SPRITE)) {
      write(pack.sprite(name), json);
    } else if (entry.is(AssetType.SHEET)) {
      Sheet sheet = pack.sheet(name);
      json.objects(
          "frames",
          sheet.frameCount(),
          i -> write(sheet.frame(i), json.field("name", sheet.frame(i).name())));
    } else if (entry.is(AssetType.ANIMATIONS)) {
      Animations animations = pack.animations(name);
      json.objects("animations", animations.count(), i -> write(animations.get(i), json));
    } else if (entry.is(AssetType.PARTICLES)) {
      write(pack.particles(name), json);
    } else if (entry.is(AssetType.FONT)) {
      write(pack.font(name), json);
    } else if (entry.is(AssetType.TILESET)) {
      json.key("tileset").object(() -> MapJson.write(pack.tileset(name), json));
    } else if (entry.is(AssetType.MAP)) {
      MapJson.write(pack.map(name), json);
    } else if (entry.is(AssetType.DATA)) {
      ValueJson.field("value", pack.data(name), json);
    }
  }

  static void writeRegion(Pack pack, int region, Json json) {
    Regions regions = pack.regions();
    json.field("width", regions.fullWidth(region)).field("height", regions.fullHeight(region));
    if (regions.page(region) >= 0) {
      json.field("page", regions.page(region))
          .field("position", List.of(regions.x(region), regions.y(region)));
      json.field("rotated", regions.isRotated(region));
      json.field(
          "trimmed",
          List.of(
              regions.left(region),
              regions.top(region),
              regions.width(region),
              regions.height(region)));
    }
  }

  private static void write(Sprite sprite, Json json) {
    writeRegion(sprite.pack(), sprite.region(), json);
    json.field("pivot", List.of(sprite.pivotX(), sprite.pivotY()));
    if (sprite.isNinePatch()) {
      json.field("border", Stream.of(Sprite.Edge.values()).map(sprite::border).toList());
      json.field("padding", Stream.of(Sprite.Edge.values()).map(sprite::padding).toList());
    }
    if (sprite.vertexCount() > 0) {
      json.key("vertices")
          .array(
              sprite.vertexCount(), i -> json.value(List.of(sprite.vertexX(i), sprite.vertexY(i))));
      json.key("triangles")
          .array(
              sprite.triangleCount(),
              i -> json.array(3, corner -> json.value(sprite.triangleVertex(i, corner))));
    }
  }

  private static void write(Animation animation, Json json) {
    json.field("name", animation.name()).field("loops", animation.loops());
    json.field("restoresOriginalFrame", animation.restoresOriginalFrame())
        .field("duration", animation.duration());
    json.objects(
        "frames",
        animation.frameCount(),
        i -> {
          json.field("name", animation.frame(i).name()).field("end", animation.frameEnd(i));
          ValueJson.field("notification", animation.notification(i), json);
        });
  }

  private static void write(Particles particles, Json json) {
    json.field("mode", particles.mode())
        .field("capacity", particles.capacity())
        .field("duration", particles.duration());
    json.field("blend", List.of(particles.blendSource(), particles.blendDestination()));
    json.field("premultipliesColor", particles.premultipliesColor())
        .field("facesDirection", particles.facesDirection());
    json.key("texture").object(() -> writeRegion(particles.pack(), particles.region(), json));
    json.objects(
        "traits",
        List.of(Particles.Trait.values()),
        trait ->
            json.field("name", trait)
                .field("value", particles.value(trait))
                .field("variance", particles.variance(trait)));
  }

  private static void write(Font font, Json json) {
    json.field("face", font.face())
        .field("size", font.size())
        .field("lineHeight", font.lineHeight())
        .field("base", font.base());
    json.objects(
        "glyphs",
        font.glyphCount(),
        i -> {
          json.field("codePoint", font.codePoint(i))
              .field("offset", List.of(font.offsetX(i), font.offsetY(i)))
              .field("advance", font.advance(i));
          writeRegion(font.pack(), font.region(i), json);
        });
    json.objects(
        "kernings",
        font.kerningCount(),
        i ->
            json.field("first", font.kerningFirst(i))
                .field("second", font.kerningSecond(i))
                .field("amount", font.kerningAmount(i)));
  }
}
