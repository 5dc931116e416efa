package dev.saggar.engine;

import dev.saggar.engine.animation.SpriteAnimation;
import dev.saggar.engine.graphics.Effect;
import dev.saggar.engine.graphics.Graphics;
import dev.saggar.engine.graphics.ModelView;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.Texture;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.map.MapView;
import dev.saggar.engine.particles.ParticleEmitter;
import dev.saggar.engine.text.BitmapFont;
import dev.saggar.engine.text.Phrase;
import dev.saggar.pack.AnimationId;
import dev.saggar.pack.AssetId;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Font;
import dev.saggar.pack.FrameId;
import dev.saggar.pack.LookupException;
import dev.saggar.pack.Model;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import dev.saggar.pack.Particles;
import dev.saggar.pack.Raw;
import dev.saggar.pack.Shader;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.Sound;
import dev.saggar.pack.Sprite;
import dev.saggar.pack.StringId;
import dev.saggar.pack.TileMap;
import dev.saggar.pack.internal.Locales;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Loads assets by name from one or more packs, a later pack overriding an earlier one. Pages go to
 * the GPU when they are first drawn, or sooner through {@link #preload}, and again after a lost
 * context. It belongs to the game thread. A wrong name or type throws {@link LookupException}.
 */
public final class ContentManager {
  private final PackTextures textures;
  private final Graphics graphics;

  /** The packs as they were added, and the variant of each that is in use. */
  private final List<Pack> added = new ArrayList<>();

  private final List<Pack> packs = new ArrayList<>();

  /** What has been made from each view, so that asking twice gives the same object. */
  private final IdentityHashMap<Object, Object> made = new IdentityHashMap<>();

  private final Map<String, TextureRegion> frames = new HashMap<>();

  private final Map<String, Sound> sounds = new HashMap<>();
  private final PageUsers loaded;

  private float scale = 1;
  private Locale locale = Locale.ROOT;

  /** A manager with no packs, at a scale of 1. A game gets one from its {@code GameContext}. */
  public ContentManager(Graphics graphics) {
    this.graphics = graphics;
    textures = new PackTextures(graphics);
    loaded = new PageUsers(textures);
  }

  /**
   * Adds a pack, which overrides the earlier ones in look-ups from now on. The variant that suits
   * the GPU and the {@linkplain #setScale scale} is used.
   *
   * @throws PackException if the GPU lacks a texture format of every variant, or if a pack that
   *     this one {@linkplain Pack#needs needs} has not been added, or is from another build
   */
  public void add(Pack pack) {
    pack.link(added);
    packs.add(choose(pack));
    added.add(pack);
    frames.clear();
    sounds.clear();
  }

  /**
   * Puts a pack in another's place. What was loaded from the old one still draws as it did: load it
   * again to see the new content.
   */
  public void replace(Pack old, Pack fresh) {
    int index = Math.max(added.indexOf(old), packs.indexOf(old));
    if (index < 0) {
      throw new IllegalArgumentException(old.name() + " was not added");
    }
    fresh.link(added);
    use(index, choose(fresh));
    added.set(index, fresh);
  }

  /** The screen's pixels to a point, as variants are chosen for. */
  public float scale() {
    return scale;
  }

  /**
   * Chooses each pack's variant for this many of the screen's pixels to a point. A host starts with
   * the screen's density; a game whose camera stretches its world gives the camera's own figure,
   * before it loads. As with {@link #replace}, what was loaded earlier draws as it did.
   */
  public void setScale(float scale) {
    this.scale = scale;
    for (int i = 0; i < packs.size(); i++) {
      Pack chosen = choose(added.get(i));
      if (!chosen.equals(packs.get(i))) {
        use(i, chosen);
      }
    }
  }

  /** The player's language and region. */
  public Locale locale() {
    return locale;
  }

  /**
   * Changes the language. A host starts with the device's. Phrases and their labels follow at once.
   * Art that has a version for a language must be looked up again.
   */
  public void setLocale(Locale locale) {
    this.locale = locale;
    frames.clear();
    sounds.clear();
  }

  /** The packs' variants that are in use, earliest first. */
  public List<Pack> packs() {
    return new ArrayList<>(packs);
  }

  /** The textures of the packs' pages, for drawing views by hand. */
  public PackTextures textures() {
    return textures;
  }

  /** The view of an asset, or of its version for the language, from the last pack that has it. */
  public <T> T get(AssetType<T> type, String name) {
    Entry entry = track(localized(entry(type, name)));
    return entry.pack().get(type, entry.name());
  }

  /** As {@link #get(AssetType, String)}, by id. */
  public <T> T get(AssetId<T> id) {
    return get(id.type(), id.name());
  }

  /** A loose picture. */
  public TextureRegion sprite(String name) {
    return once(get(AssetType.SPRITE, name), TextureRegion.class, textures::region);
  }

  /** As {@link #sprite(String)}, by id. */
  public TextureRegion sprite(AssetId<Sprite> id) {
    return sprite(id.name());
  }

  /** A sheet's frame, by its name alone. */
  public TextureRegion frame(String name) {
    Pack pack = latest(candidate -> candidate.hasFrame(name), candidate -> candidate.frame(name));
    Sprite frame = frameOf(pack.entry(pack.sheetOf(name).name()), name);
    return frames.computeIfAbsent(name, key -> textures.region(frame));
  }

  /** A frame of one sheet, for a name that several sheets share. */
  public TextureRegion frame(String sheet, String name) {
    Sprite frame = frameOf(entry(AssetType.SHEET, sheet), name);
    return frames.computeIfAbsent(sheet + '\0' + name, key -> textures.region(frame));
  }

  /** As {@link #frame(String, String)}, by id. */
  public TextureRegion frame(FrameId id) {
    return frame(id.sheet(), id.name());
  }

  /**
   * The frames of a sheet whose names are a prefix and then a number, in the order of their
   * numbers. So {@code "run_"} finds {@code run_2.png} and {@code run_10.png}.
   *
   * @throws LookupException if there is none
   */
  public List<TextureRegion> frames(String sheet, String prefix) {
    Entry entry = entry(AssetType.SHEET, sheet);
    Sheet view = entry.pack().sheet(entry.name());
    Pattern numbered = Pattern.compile(Pattern.quote(prefix) + "[ _-]?(\\d{1,9})(\\.\\w+)?");
    Map<Integer, TextureRegion> found = new TreeMap<>();
    for (int i = 0; i < view.frameCount(); i++) {
      Matcher name = numbered.matcher(view.frame(i).name());
      if (name.matches()) {
        found.put(Integer.valueOf(name.group(1)), frame(sheet, name.group()));
      }
    }
    if (found.isEmpty()) {
      throw new LookupException(
          entry.name() + " has no frame named \"" + prefix + "\" and a number");
    }
    return new ArrayList<>(found.values());
  }

  /** A bitmap font. Asking again gives the same object. */
  public BitmapFont font(String name) {
    return once(
        get(AssetType.FONT, name), BitmapFont.class, font -> new BitmapFont(textures, font));
  }

  /** As {@link #font(String)}, by id. */
  public BitmapFont font(AssetId<Font> id) {
    return font(id.name());
  }

  /** A new phrase for a key of a table of strings, with values of its own. */
  public Phrase phrase(String table, String key) {
    return new Phrase(textures, get(AssetType.STRINGS, table), key, this::locale);
  }

  /** As {@link #phrase(String, String)}, by id. */
  public Phrase phrase(StringId id) {
    return phrase(id.table(), id.key());
  }

  /** One animation of a file of animations. Keep it: each call makes a new one. */
  public SpriteAnimation animation(String file, String name) {
    return new SpriteAnimation(textures, get(AssetType.ANIMATIONS, file).get(name));
  }

  /** As {@link #animation(String, String)}, by id. */
  public SpriteAnimation animation(AnimationId id) {
    return animation(id.file(), id.name());
  }

  /** A new emitter, whose particles follow from the seed. */
  public ParticleEmitter particles(String name, long seed) {
    return new ParticleEmitter(textures, get(AssetType.PARTICLES, name), seed);
  }

  /** As {@link #particles(String, long)}, by id. */
  public ParticleEmitter particles(AssetId<Particles> id, long seed) {
    return particles(id.name(), seed);
  }

  /** A new view of a map, with its own clock and its own changes. */
  public MapView map(String name) {
    return new MapView(textures, get(AssetType.MAP, name));
  }

  /** As {@link #map(String)}, by id. */
  public MapView map(AssetId<TileMap> id) {
    return map(id.name());
  }

  /** A new view of a model, with its own rotation and light. */
  public ModelView model(String name) {
    return new ModelView(textures, get(AssetType.MODEL, name));
  }

  /** As {@link #model(String)}, by id. */
  public ModelView model(AssetId<Model> id) {
    return model(id.name());
  }

  /** A sound, or a raw asset to play as one. Asking again allocates nothing. */
  public Sound sound(String name) {
    Sound sound = sounds.get(name);
    if (sound == null) {
      sound = findSound(name);
      sounds.put(name, sound);
    }
    return sound;
  }

  private Sound findSound(String name) {
    boolean isSound = false;
    for (Pack pack : packs) {
      isSound = pack.has(AssetType.SOUND, name) || (isSound && !pack.has(AssetType.RAW, name));
    }
    boolean isRaw = !isSound && packs.stream().anyMatch(pack -> pack.has(AssetType.RAW, name));
    return isRaw
        ? once(get(AssetType.RAW, name), Sound.class, Raw::asSound)
        : get(AssetType.SOUND, name);
  }

  /** As {@link #sound(String)}, by the id of a sound or a raw asset. */
  public Sound sound(AssetId<?> id) {
    return sound(id.name());
  }

  /** A new effect of a shader, with values of its own. */
  public Effect effect(String name) {
    return new Effect(graphics, get(AssetType.SHADER, name));
  }

  /** As {@link #effect(String)}, by id. */
  public Effect effect(AssetId<Shader> id) {
    return effect(id.name());
  }

  /** Prepares to upload the pages of some assets, or with no names of all but other languages'. */
  public Preload preload(String... names) {
    Set<Texture> pages = new LinkedHashSet<>();
    for (String name : names) {
      pages.addAll(loaded.pagesOf(track(entry(name))));
    }
    if (names.length == 0) {
      Set<String> seen = new HashSet<>();
      for (int i = packs.size() - 1; i >= 0; i--) {
        for (Entry entry : packs.get(i).entries()) {
          if (!entry.name().startsWith(Locales.FOLDER) && seen.add(entry.name())) {
            pages.addAll(loaded.pagesOf(track(localized(entry))));
          }
        }
      }
    }
    return new Preload(new ArrayList<>(pages));
  }

  /** As {@link #preload(String...)}, by id. */
  public Preload preload(AssetId<?> first, AssetId<?>... more) {
    String[] names = new String[1 + more.length];
    for (int i = 0; i < names.length; i++) {
      names[i] = (i == 0 ? first : more[i - 1]).name();
    }
    return preload(names);
  }

  /**
   * Frees the GPU memory of an asset's pages, except those that another loaded asset shares. The
   * asset can still be drawn, which uploads them again.
   */
  public void unload(String name) {
    Entry entry = entry(name);
    for (Texture page : loaded.remove(entry)) {
      page.release();
    }
    if (entry.is(AssetType.MODEL)) {
      textures.release(entry.pack().model(entry.name()));
    }
  }

  /** As {@link #unload(String)}, by id. */
  public void unload(AssetId<?> id) {
    unload(id.name());
  }

  /**
   * Frees every page, those of replaced packs too. Whatever is drawn afterwards is uploaded again.
   */
  public void unloadAll() {
    textures.releaseAll();
    loaded.clear();
  }

  private Pack choose(Pack pack) {
    return pack.variant(scale, graphics.textureFormats());
  }

  private void use(int index, Pack variant) {
    unloadAll();
    textures.forget(packs.set(index, variant));
    made.clear();
    frames.clear();
    sounds.clear();
  }

  private Entry track(Entry entry) {
    loaded.add(entry);
    return entry;
  }

  private <V, T> T once(V view, Class<T> type, Function<V, T> make) {
    Object result = made.get(view);
    if (result == null) {
      result = make.apply(view);
      made.put(view, result);
    }
    return type.cast(result);
  }

  private Entry entry(String name) {
    return localized(
        latest(candidate -> candidate.has(name), candidate -> candidate.entry(name)).entry(name));
  }

  private Entry entry(AssetType<?> type, String name) {
    return latest(candidate -> candidate.has(type, name), candidate -> candidate.get(type, name))
        .entry(type, name);
  }

  private Entry localized(Entry entry) {
    for (int i = packs.size() - 1; i >= 0; i--) {
      Entry version = packs.get(i).localized(entry.name(), locale);
      if (version != null) {
        return version;
      }
    }
    return entry;
  }

  /** From the language's version of a sheet, if that has the frame. */
  private Sprite frameOf(Entry sheet, String name) {
    Entry version = localized(sheet);
    Entry used = version.pack().sheet(version.name()).indexOf(name) >= 0 ? version : sheet;
    return track(used).pack().sheet(used.name()).frame(name);
  }

  /** The last pack that has something. If none does, each is asked for it, to hear why not. */
  private Pack latest(Predicate<Pack> has, Consumer<Pack> ask) {
    for (int i = packs.size() - 1; i >= 0; i--) {
      if (has.test(packs.get(i))) {
        return packs.get(i);
      }
    }
    StringJoiner reasons = new StringJoiner("\n").setEmptyValue("no pack has been added");
    for (Pack pack : packs) {
      try {
        ask.accept(pack);
      } catch (LookupException e) {
        reasons.add(e.getMessage());
      }
    }
    throw new LookupException(reasons.toString());
  }
}
