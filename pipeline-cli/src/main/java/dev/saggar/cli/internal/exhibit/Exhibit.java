package dev.saggar.cli.internal.exhibit;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.Tileset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One asset, laid out to be looked at. */
public interface Exhibit {
  /**
   * How to show assets.
   *
   * @param text what a font says, or null for all its glyphs
   * @param repeats whether animations and particles start again when they end
   */
  record Options(@Nullable String text, boolean repeats) {}

  /** Empty for an asset that cannot be drawn. */
  static Optional<Exhibit> of(PackTextures textures, Pack pack, Entry entry, Options options) {
    String name = entry.name();
    if (entry.is(AssetType.SPRITE)) {
      return Optional.of(ContactSheet.of(List.of(textures.region(pack.sprite(name))), 1));
    } else if (entry.is(AssetType.SHEET)) {
      Sheet sheet = pack.sheet(name);
      return Optional.of(
          ContactSheet.of(
              IntStream.range(0, sheet.frameCount())
                  .mapToObj(i -> textures.region(sheet.frame(i)))
                  .toList(),
              0));
    } else if (entry.is(AssetType.TILESET)) {
      Tileset tiles = pack.tileset(name);
      return Optional.of(
          ContactSheet.of(
              IntStream.range(0, tiles.tileCount())
                  .mapToObj(i -> textures.region(pack, tiles.region(tiles.tileId(i))))
                  .toList(),
              tiles.columns()));
    } else if (entry.is(AssetType.ANIMATIONS)) {
      return Optional.of(new AnimationsExhibit(textures, pack.animations(name), options.repeats()));
    } else if (entry.is(AssetType.PARTICLES)) {
      return Optional.of(new ParticlesExhibit(textures, pack.particles(name), options.repeats()));
    } else if (entry.is(AssetType.FONT)) {
      String text = options.text();
      return Optional.of(
          text == null
              ? GlyphsExhibit.of(textures, pack.font(name))
              : TextExhibit.of(textures, pack.font(name), text));
    } else if (entry.is(AssetType.MAP)) {
      return Optional.of(new MapExhibit(textures, pack.map(name)));
    }
    return Optional.empty();
  }

  /** The rectangle that holds all that is drawn. */
  Bounds bounds();

  /** Lets time pass. */
  default void update(float seconds) {}

  /** The time at which a still picture shows the asset well. */
  default float bestMoment() {
    return 0;
  }

  void draw(SpriteBatch batch);
}
