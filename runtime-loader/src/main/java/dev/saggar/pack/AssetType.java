package dev.saggar.pack;

import dev.saggar.pack.internal.AnimationsLayout;
import dev.saggar.pack.internal.FontLayout;
import dev.saggar.pack.internal.MapLayout;
import dev.saggar.pack.internal.ModelLayout;
import dev.saggar.pack.internal.ParticlesLayout;
import dev.saggar.pack.internal.ShaderLayout;
import dev.saggar.pack.internal.SheetLayout;
import dev.saggar.pack.internal.SoundLayout;
import dev.saggar.pack.internal.SpriteLayout;
import dev.saggar.pack.internal.StringsLayout;
import dev.saggar.pack.internal.TilesetLayout;
import dev.saggar.pack.internal.ValueLayout;
import dev.saggar.pack.layout.AssetBlock;
import dev.saggar.pack.layout.Struct;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * A kind of asset, and how to look at its bytes.
 *
 * @param <T> the view that a look-up returns
 */
public final class AssetType<T> {
  /** A loose picture. */
  public static final AssetType<Sprite> SPRITE =
      new AssetType<>(
          SpriteLayout.TAG,
          SpriteLayout.VERSION,
          SpriteLayout.SPRITE,
          block -> new Sprite(block, 0, -1));

  /** A sheet of named frames. */
  public static final AssetType<Sheet> SHEET =
      new AssetType<>(SheetLayout.TAG, SheetLayout.VERSION, SheetLayout.ROOT, Sheet::new);

  /** A file of frame animations. */
  public static final AssetType<Animations> ANIMATIONS =
      new AssetType<>(
          AnimationsLayout.TAG, AnimationsLayout.VERSION, AnimationsLayout.ROOT, Animations::new);

  /** A particle system's settings. */
  public static final AssetType<Particles> PARTICLES =
      new AssetType<>(
          ParticlesLayout.TAG, ParticlesLayout.VERSION, ParticlesLayout.ROOT, Particles::new);

  /** A bitmap font. */
  public static final AssetType<Font> FONT =
      new AssetType<>(FontLayout.TAG, FontLayout.VERSION, FontLayout.ROOT, Font::new);

  /** A Tiled tileset in a file of its own. */
  public static final AssetType<Tileset> TILESET =
      new AssetType<>(
          TilesetLayout.TAG,
          TilesetLayout.VERSION,
          TilesetLayout.TILESET,
          block -> new Tileset(block, 0));

  /** A Tiled map. */
  public static final AssetType<TileMap> MAP =
      new AssetType<>(MapLayout.TAG, MapLayout.VERSION, MapLayout.ROOT, TileMap::new);

  /** A tree of values, such as a game's own property list. */
  public static final AssetType<Value> DATA =
      new AssetType<>(
          ValueLayout.TAG, ValueLayout.VERSION, ValueLayout.TREE, block -> new Value(block, 0));

  /** A file that no importer reads. */
  public static final AssetType<Raw> RAW = new AssetType<>("raw", 1, new Struct(), Raw::new);

  /** A custom shader. */
  public static final AssetType<Shader> SHADER =
      new AssetType<>(ShaderLayout.TAG, ShaderLayout.VERSION, ShaderLayout.ROOT, Shader::new);

  /** A table of shaped strings. */
  public static final AssetType<Strings> STRINGS =
      new AssetType<>(StringsLayout.TAG, StringsLayout.VERSION, StringsLayout.ROOT, Strings::new);

  /** A sound or a piece of music. */
  public static final AssetType<Sound> SOUND =
      new AssetType<>(SoundLayout.TAG, SoundLayout.VERSION, SoundLayout.ROOT, Sound::new);

  /** A 3D model. */
  public static final AssetType<Model> MODEL =
      new AssetType<>(ModelLayout.TAG, ModelLayout.VERSION, ModelLayout.ROOT, Model::new);

  static final List<AssetType<?>> BUILT_IN =
      Arrays.asList(
          SPRITE,
          SHEET,
          ANIMATIONS,
          PARTICLES,
          FONT,
          TILESET,
          MAP,
          DATA,
          RAW,
          SHADER,
          STRINGS,
          SOUND,
          MODEL);

  /** Those that release 0.1.0 lacked. */
  static final List<AssetType<?>> LATER =
      BUILT_IN.subList(BUILT_IN.indexOf(RAW) + 1, BUILT_IN.size());

  private final String tag;
  private final int version;
  final Struct layout;
  final Function<AssetBlock, T> view;

  /**
   * Declares a type.
   *
   * @param tag names the type in packs and messages; a plug-in's should hold a dot, as {@code
   *     acme.dialogue} does
   * @param version changes whenever the layout does
   * @param layout the record at the start of the asset's bytes
   * @param view wraps the bytes, and should do no work that grows with them
   */
  public AssetType(String tag, int version, Struct layout, Function<AssetBlock, T> view) {
    this.tag = tag;
    this.version = version;
    this.layout = layout;
    this.view = view;
  }

  /** What names the type in packs and messages. */
  public String tag() {
    return tag;
  }

  /**
   * The layout's version. Looking up an asset that was written with another throws {@link
   * PackException}.
   */
  public int version() {
    return version;
  }

  /** The record at the start of the asset's bytes. */
  public Struct layout() {
    return layout;
  }

  @Override
  public String toString() {
    return tag;
  }
}
