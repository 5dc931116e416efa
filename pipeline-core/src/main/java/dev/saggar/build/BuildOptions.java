package dev.saggar.build;

import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.ids.IdClass;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.pack.Compression;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pipeline.Bitmap;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What to build, and how. A value that is set here beats the one in {@code saggar.toml}. */
public final class BuildOptions {
  /** The smallest limit that a page's side may be given. */
  public static final int MIN_PAGE_SIZE = Settings.MIN_PAGE_SIZE;

  /** The largest limit that a page's side may be given. */
  public static final int MAX_PAGE_SIZE = Bitmap.MAX_SIDE;

  final Path source;
  boolean keepGoing;
  boolean strict;
  int jobs = Runtime.getRuntime().availableProcessors();
  @Nullable String target;
  @Nullable String engine;
  boolean premultiply;

  /** As saggar.toml would give them. */
  final SortedMap<String, Object> settings = new TreeMap<>();

  ClassLoader plugins = BuildOptions.class.getClassLoader();
  List<Path> pluginJars = List.of();
  @Nullable Base base;
  @Nullable IdClass ids;
  @Nullable Cache cache = new Cache(Cache.defaultFolder(), Cache.DEFAULT_LIMIT);
  @Nullable RemoteCache remoteCache;
  Progress progress = (stage, done, total) -> {};

  /** Options for an asset folder, or a zip archive of one. */
  public BuildOptions(Path source) {
    this.source = source;
  }

  /** Whether to write what did build when something else did not. */
  public BuildOptions keepGoing(boolean keepGoing) {
    this.keepGoing = keepGoing;
    return this;
  }

  /** Whether a warning fails the build. */
  public BuildOptions strict(boolean strict) {
    this.strict = strict;
    return this;
  }

  /** How many threads to use; one for each core unless set. It never changes the result. */
  public BuildOptions jobs(int jobs) {
    if (jobs < 1) {
      throw new UsageException("the number of jobs must be at least 1, not " + jobs);
    }
    this.jobs = jobs;
    return this;
  }

  /**
   * Which importers and defaults to use; 1 unless set. A later edition compiles more kinds of file,
   * and so can change the names and types that a folder builds to.
   */
  public BuildOptions edition(int edition) {
    if (edition < 1 || edition > Settings.LATEST_EDITION) {
      throw new UsageException(
          "the edition must be from 1 to " + Settings.LATEST_EDITION + ", not " + edition);
    }
    settings.put(Settings.EDITION.key(), (long) edition);
    return this;
  }

  /** Puts all loose pictures in one atlas of this name, except where a rule names another. */
  public BuildOptions atlas(String atlas) {
    if (atlas.isBlank()) {
      throw new UsageException("an atlas needs a name");
    }
    settings.put(Settings.ATLAS.key(), atlas);
    return this;
  }

  /** The longest side of a page; 2048 unless set. */
  public BuildOptions maxPageSize(int side) {
    if (side < MIN_PAGE_SIZE || side > MAX_PAGE_SIZE) {
      throw new UsageException(
          "the page size must be from " + MIN_PAGE_SIZE + " to " + MAX_PAGE_SIZE + ", not " + side);
    }
    settings.put(Settings.MAX_PAGE_SIZE.key(), (long) side);
    return this;
  }

  /** How sections are stored; uncompressed unless set. */
  public BuildOptions compression(Compression compression) {
    settings.put(Settings.COMPRESS.key(), compression.name().toLowerCase(Locale.ROOT));
    return this;
  }

  /** The target of {@code saggar.toml} whose settings apply. */
  public BuildOptions target(String target) {
    this.target = target;
    return this;
  }

  /**
   * How pages are stored, except where a rule says otherwise; losslessly unless set. Several
   * formats, in order of preference, give a variant each.
   */
  public BuildOptions textureFormats(List<TextureFormat> formats) {
    if (formats.isEmpty() || formats.size() > Style.MAX_FORMATS) {
      throw new UsageException(
          "give from 1 to " + Style.MAX_FORMATS + " texture formats, not " + formats.size());
    }
    settings.put(
        Style.TEXTURE_FORMAT.key(), formats.stream().map(TextureFormat::toString).toList());
    return this;
  }

  /**
   * The quality, in decibels, below which a region is stored losslessly, as is all pixel art; none
   * unless set.
   */
  public BuildOptions minPsnr(float decibels) {
    if (!(decibels >= 0 && decibels <= 100)) {
      throw new UsageException("the least quality must be from 0 to 100 dB, not " + decibels);
    }
    settings.put(Style.MIN_PSNR.key(), Double.valueOf(String.valueOf(decibels)));
    return this;
  }

  /**
   * The release that players have: a pack, or a folder of them. Each region stays where it was
   * there, so that the update is small. None unless set.
   */
  public BuildOptions base(Path packs) {
    base = new Base(packs);
    return this;
  }

  /**
   * Writes the files of another engine in place of packs: pixi, phaser, libgdx, cocos2d, or a
   * plug-in's. The edition is then at least 2.
   */
  public BuildOptions exportFor(String engine) {
    this.engine = engine;
    return this;
  }

  /**
   * Whether an export's pictures have their colours multiplied by alpha; they do not unless set.
   */
  public BuildOptions premultiply(boolean premultiply) {
    this.premultiply = premultiply;
    return this;
  }

  /** Where to look for plug-ins; Saggar's own class loader unless set. */
  public BuildOptions plugins(ClassLoader plugins) {
    this.plugins = plugins;
    return this;
  }

  /**
   * Further plug-ins and their libraries, as jars or folders of classes. Each build loads them
   * afresh, and a watch builds again when one changes.
   */
  public BuildOptions pluginJars(List<Path> jars) {
    this.pluginJars = List.copyOf(jars);
    return this;
  }

  /**
   * Generates a Java class with an id for each asset, frame and animation in the packs.
   *
   * @param className with its package, as {@code com.example.Assets}
   * @param folder the root of the source tree to write it in
   */
  public BuildOptions ids(String className, Path folder) {
    if (!IdClass.isValidName(className)) {
      throw new UsageException(
          '"'
              + className
              + "\" cannot name the class of ids: give a name such as com.example.Assets");
    }
    this.ids = new IdClass(className, folder);
    return this;
  }

  /** Who hears how far the build has come; nobody unless set. */
  public BuildOptions progress(Progress progress) {
    this.progress = progress;
    return this;
  }

  /** The cache to use, or null for none; the user's own unless set. It never changes the result. */
  public BuildOptions cache(@Nullable Cache cache) {
    this.cache = cache;
    return this;
  }

  /** The server to ask for what the cache lacks; none unless set. It never changes the packs. */
  public BuildOptions remoteCache(@Nullable RemoteCache remoteCache) {
    this.remoteCache = remoteCache;
    return this;
  }

  /** Writes all the options that can change a successful build's result. */
  Encoder describe(Encoder out) {
    return out.flag(strict)
        .flag(premultiply)
        .text(engine == null ? "" : "=" + engine)
        .text(target == null ? "" : "=" + target)
        .texts(settings.keySet())
        .list(settings.values(), value -> out.text(value.toString()));
  }
}
