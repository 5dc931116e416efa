package dev.saggar.testing.damage;

import dev.saggar.pack.Animation;
import dev.saggar.pack.AnimationId;
import dev.saggar.pack.Animations;
import dev.saggar.pack.AssetId;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Font;
import dev.saggar.pack.FrameId;
import dev.saggar.pack.Layer;
import dev.saggar.pack.MapObject;
import dev.saggar.pack.Model;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import dev.saggar.pack.Page;
import dev.saggar.pack.Particles;
import dev.saggar.pack.Raw;
import dev.saggar.pack.RegionLoss;
import dev.saggar.pack.Regions;
import dev.saggar.pack.Shader;
import dev.saggar.pack.ShapedGlyphs;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.Sound;
import dev.saggar.pack.Sprite;
import dev.saggar.pack.Strings;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pack.Tile;
import dev.saggar.pack.TileMap;
import dev.saggar.pack.Tileset;
import dev.saggar.pack.Value;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Calls every accessor of every view, and trusts each answer as a game would. */
final class Reading {
  private static final String MISSING = "nothing";

  private final Pack pack;
  private final Refusals refusals;
  private long valuesLeft;

  Reading(Pack pack, Refusals refusals) {
    this.pack = pack;
    this.refusals = refusals;
  }

  void index() {
    refusals.each(pack.pageCount(), number -> read(pack.page(number)));
    refusals.each(pack.regions().count(), this::region);
    refusals.attempt(() -> pack.worstRegions().forEach(this::read));
    refusals.guess(() -> pack.sprite(MISSING));
    refusals.guess(() -> pack.sprite("sheet"));
    refusals.guess(() -> pack.frame(MISSING));
    use(pack.name(), pack.size(), pack.scale(), pack.formats());
    use(pack.variant(1, EnumSet.allOf(TextureFormat.class)));
  }

  void asset(Entry entry) {
    String name = entry.name();
    refusals.attempt(() -> use(entry.pack(), entry.type(), entry.sources(), entry.storedSize()));
    refusals.attempt(() -> refusals.each(entry.regionCount(), i -> region(entry.region(i))));
    use(pack.has(name), pack.entry(name), entry.scale(), entry.pixelHash());
    use(pack.localized(name, Locale.GERMAN));
    // No sound asset has more values than bytes.
    valuesLeft = entry.bytes().remaining();
    if (entry.is(AssetType.SPRITE)) {
      AssetId<Sprite> id = new AssetId<>(AssetType.SPRITE, name);
      read(pack.sprite(name));
      use(pack.has(id), pack.get(id), pack.has(id.type(), name), pack.get(id.type(), name));
      use(pack.entry(id.type(), name));
    } else if (entry.is(AssetType.SHEET)) {
      read(pack.sheet(name));
    } else if (entry.is(AssetType.ANIMATIONS)) {
      read(pack.animations(name));
    } else if (entry.is(AssetType.PARTICLES)) {
      read(pack.particles(name));
    } else if (entry.is(AssetType.FONT)) {
      read(pack.font(name));
    } else if (entry.is(AssetType.TILESET)) {
      read(pack.tileset(name));
    } else if (entry.is(AssetType.MAP)) {
      read(pack.map(name));
    } else if (entry.is(AssetType.DATA)) {
      read(pack.data(name));
    } else if (entry.is(AssetType.SHADER)) {
      Shader shader = pack.get(AssetType.SHADER, name);
      use(shader.name(), shader.pack(), shader.code());
      refusals.each(
          shader.uniformCount(),
          i -> use(shader.uniformName(i), shader.uniformType(i), shader.uniformLength(i)));
    } else if (entry.is(AssetType.MODEL)) {
      read(pack.model(name));
    } else if (entry.is(AssetType.STRINGS)) {
      read(pack.strings(name));
    } else if (entry.is(AssetType.SOUND)) {
      Sound sound = pack.sound(name);
      use(
          sound.name(),
          sound.pack(),
          sound.format(),
          sound.rate(),
          sound.channels(),
          sound.frames());
      use(sound.seconds(), sound.loopStart(), sound.loopEnd(), sound.file().bytes());
    } else if (entry.is(AssetType.RAW)) {
      Raw raw = pack.raw(name);
      use(raw.name(), raw.pack(), raw.size(), raw.bytes(), raw.offsetInPack(), raw.asSound());
    }
  }

  private void region(int id) {
    Regions all = pack.regions();
    use(all.page(id) < 0 ? null : pack.page(all.page(id)), all.x(id), all.y(id));
    use(all.width(id), all.height(id), all.isRotated(id), all.left(id), all.top(id));
    use(all.fullWidth(id), all.fullHeight(id), all.scaleX(id), all.scaleY(id), all.meshShare(id));
  }

  private void read(Model model) {
    use(
        model.name(),
        model.pack(),
        model.center(2),
        model.radius(),
        model.vertexCount(),
        model.vertices());
    refusals.attempt(() -> use(model.indices(), model.triangleCount()));
    refusals.each(
        model.partCount(),
        i -> {
          use(
              model.nodeName(i),
              model.firstTriangle(i),
              model.triangleCount(i),
              model.transform(i, 2, 3));
          use(
              model.region(i),
              model.color(i),
              model.cutoff(i),
              model.isTranslucent(i),
              model.isTwoSided(i));
          use(model.isLit(i), model.isNearest(i), model.wrapU(i), model.wrapV(i));
        });
  }

  private void read(RegionLoss loss) {
    use(
        loss.entry().name(),
        loss.format(),
        loss.psnr(),
        pack.page(pack.regions().page(loss.region())));
  }

  private void read(Page page) {
    use(page.pixels(), page.atlas(), page.width(), page.height(), page.format(), page.isOpaque());
    use(page.filter(), page.wrap(), page.psnr(), page.storedSize(), page.byteSize());
    use(page.byteSize(page.mipmaps()), page.offsetInPack(), page.isBorrowed(), page.sharedId());
  }

  private void read(Sprite sprite) {
    use(sprite.name(), sprite.pack(), sprite.width(), sprite.height(), sprite.region());
    use(sprite.pivotX(), sprite.pivotY(), sprite.isNinePatch());
    for (Sprite.Edge edge : Sprite.Edge.values()) {
      use(sprite.border(edge), sprite.padding(edge));
    }
    refusals.each(sprite.vertexCount(), i -> use(sprite.vertexX(i)));
    refusals.each(
        3 * sprite.triangleCount(), i -> use(sprite.vertexY(sprite.triangleVertex(i / 3, i % 3))));
  }

  private void read(Sheet sheet) {
    refusals.each(
        sheet.frameCount(),
        i -> {
          read(sheet.frame(i));
          String name = sheet.frame(i).name();
          use(sheet.pack(), sheet.region(i), sheet.pivotX(i), sheet.pivotY(i), sheet.indexOf(name));
          use(pack.hasFrame(name));
          refusals.guess(() -> use(sheet.frame(name), pack.get(new FrameId(sheet.name(), name))));
          refusals.guess(() -> use(pack.frame(name), pack.sheetOf(name)));
        });
    refusals.guess(() -> sheet.frame(MISSING));
  }

  private void read(Animations file) {
    refusals.each(
        file.count(),
        i -> {
          read(file.get(i));
          String name = file.get(i).name();
          use(file.indexOf(name));
          refusals.guess(() -> use(file.get(name), pack.get(new AnimationId(file.name(), name))));
        });
    refusals.guess(() -> file.get(MISSING));
  }

  private void read(Animation animation) {
    use(animation.pack(), animation.loops(), animation.restoresOriginalFrame());
    use(animation.region(animation.frameAt(animation.duration() / 2)));
    refusals.each(
        animation.frameCount(),
        i -> {
          use(animation.frameEnd(i));
          read(animation.frame(i));
          read(animation.notification(i));
        });
  }

  private void read(Particles particles) {
    region(particles.region());
    use(particles.name(), particles.pack(), particles.mode(), particles.capacity());
    use(particles.duration(), particles.emissionRate(), particles.facesDirection());
    use(particles.blendSource(), particles.blendDestination(), particles.premultipliesColor());
    for (Particles.Trait trait : Particles.Trait.values()) {
      use(particles.value(trait), particles.variance(trait));
    }
  }

  private void read(Font font) {
    use(font.name(), font.pack(), font.face(), font.size(), font.lineHeight(), font.base());
    use(font.fallbackGlyph(), font.isFromOutlines());
    refusals.each(
        font.glyphCount(),
        i -> {
          use(font.glyph(font.codePoint(i)), font.offsetX(i), font.offsetY(i), font.advance(i));
          region(font.region(i));
          use(font.backing(i));
        });
    refusals.each(
        font.kerningCount(),
        i -> use(font.kerning(font.kerningFirst(i), font.kerningSecond(i)), font.kerningAmount(i)));
  }

  private void read(Strings strings) {
    ShapedGlyphs glyphs = strings.glyphs();
    refusals.each(
        glyphs.count(),
        i -> {
          use(
              glyphs.kind(i),
              glyphs.breakBefore(i),
              glyphs.level(i),
              glyphs.color(i),
              glyphs.region(i));
          use(
              glyphs.backing(i),
              glyphs.offsetX(i),
              glyphs.offsetY(i),
              glyphs.advance(i),
              glyphs.font(i),
              glyphs.index(i));
        });
    int locale = strings.locale(Locale.ROOT);
    use(strings.name(), strings.pack(), strings.locales(), strings.character('a'));
    use(strings.lineHeight(locale), strings.base(locale), strings.zero(locale));
    List<String> keys = strings.keys();
    refusals.each(
        keys.size(),
        key -> {
          refusals.guess(() -> use(strings.key(keys.get(key))));
          use(
              strings.formFor(
                  key, strings.source(key, locale), new long[strings.placeholders(key).size()]));
          refusals.each(
              strings.formCount(key, locale),
              i -> {
                int form = strings.form(key, locale, i);
                use(strings.text(form), strings.isRightToLeft(form));
                refusals.each(strings.glyphCount(form), at -> use(strings.glyph(form, at)));
              });
        });
  }

  private void read(Tileset tiles) {
    use(tiles.name(), tiles.pack(), tiles.type(), tiles.tileWidth(), tiles.tileHeight());
    use(
        tiles.columns(),
        tiles.offsetX(),
        tiles.offsetY(),
        tiles.objectAlignment(),
        tiles.scaling());
    read(tiles.properties());
    read(tiles.wangSets());
    refusals.each(
        tiles.tileCount(),
        i -> {
          int id = tiles.tileId(i);
          region(tiles.region(id));
          use(tiles.indexOf(id), tiles.describe(id));
        });
    tiles.describedTiles().forEach(this::read);
  }

  private void read(Tile tile) {
    use(tile.id(), tile.type(), tile.probability());
    read(tile.properties());
    refusals.each(tile.frameCount(), i -> use(tile.frameTile(i), tile.frameMillis(i)));
    refusals.each(tile.shapeCount(), i -> read(tile.shape(i)));
  }

  private void read(TileMap map) {
    refusals.each(map.layerCount(), i -> read(map, map.layer(i)));
    refusals.each(map.tilesetCount(), i -> read(map.tileset(i)));
    refusals.each(map.tilesetCount(), i -> use(map.describe(map.firstGid(i))));
    read(map.properties());
    use(map.name(), map.pack(), map.type(), map.orientation(), map.renderOrder());
    refusals.each(Math.min(1, Math.min(map.width(), map.height())), i -> use(map.describe(i)));
    use(map.tileWidth(), map.tileHeight(), map.isInfinite(), map.hexSideLength());
    use(map.staggersColumns(), map.staggersEven(), map.skewX(), map.skewY());
    use(map.parallaxOriginX(), map.parallaxOriginY(), map.backgroundColor());
    refusals.guess(() -> map.layer(MISSING));
  }

  private void read(TileMap map, Layer layer) {
    int[] cells = new int[Layer.CHUNK_SIDE * Layer.CHUNK_SIDE];
    refusals.each(
        layer.chunkCount(),
        i -> {
          layer.chunkCells(i, cells, 0);
          layer.cells(layer.chunkX(i) - 1, layer.chunkY(i), cells, 2 * Layer.CHUNK_SIDE);
        });
    refusals.each(layer.objectCount(), i -> read(layer.object(i)));
    read(layer.properties());
    use(layer.index(), layer.parent() < 0 ? null : map.layer(layer.parent()), layer.id());
    use(map.layer(layer.name()), layer.type(), layer.kind(), layer.isVisible(), layer.opacity());
    use(layer.tint(), layer.blendMode(), layer.offsetX(), layer.offsetY(), layer.parallaxX());
    use(layer.parallaxY(), layer.drawsTopDown(), layer.repeatsX(), layer.repeatsY());
    refusals.each(
        Math.min(1, Math.min(layer.width(), layer.height())),
        i -> use(map.tilesetOf(layer.cell(layer.x(), layer.y()))));
    if (layer.imageRegion() >= 0) {
      region(layer.imageRegion());
    }
    if (layer.objectCount() > 0) {
      refusals.guess(() -> layer.object(MISSING));
    }
  }

  private void read(MapObject object) {
    use(object.id(), object.name(), object.type(), object.shape(), object.x(), object.y());
    use(object.width(), object.height(), object.rotation(), object.opacity());
    use(object.isVisible(), object.cell());
    refusals.each(object.pointCount(), i -> use(object.pointX(i), object.pointY(i)));
    read(object.text());
    read(object.properties());
  }

  private void read(Value value) {
    if (valuesLeft-- < 0) {
      // Only verify can see that lists share their members.
      throw new PackException("a tree of values goes on for longer than its bytes");
    }
    use(value.key(), value.typeName());
    switch (value.kind()) {
      case NULL -> {}
      case BOOLEAN -> use(value.asBoolean());
      case INTEGER, DATE, COLOR, OBJECT -> refusals.guess(() -> use(value.asLong(), value.asInt()));
      case REAL -> use(value.asDouble(), value.asFloat());
      case STRING, FILE -> use(value.asString());
      case BYTES -> use(value.asBytes());
      case LIST, DICTIONARY -> members(value);
    }
  }

  private void members(Value parent) {
    boolean keyed = parent.kind() == Value.Kind.DICTIONARY;
    for (int i = 0; i < parent.size(); i++) {
      Value member = parent.get(i);
      read(member);
      use(keyed ? parent.get(member.key()) : null, keyed ? parent.find(MISSING) : null);
    }
    if (keyed && parent.size() > 1) {
      refusals.guess(() -> parent.get(MISSING));
    }
  }

  @SuppressWarnings("UnusedVariable") // Working them out was the point.
  private static void use(@Nullable Object... answers) {}
}
