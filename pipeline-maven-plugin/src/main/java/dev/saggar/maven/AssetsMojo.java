package dev.saggar.maven;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Cache;
import dev.saggar.build.RemoteCache;
import dev.saggar.build.UsageException;
import dev.saggar.pack.Compression;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pack.internal.ControlCharacters;
import dev.saggar.pipeline.internal.text.EnumWords;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.util.Optional;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.settings.Settings;
import org.apache.maven.settings.crypto.SettingsDecrypter;
import org.jspecify.annotations.Nullable;

/** What the goals share. Each parameter is named after its option on the command line. */
@SuppressWarnings("NullAway.Init") // Maven fills the fields in.
abstract class AssetsMojo extends AbstractMojo {
  private static final String USUAL_FOLDER = "src/main/assets";

  /** The asset folder, or a zip archive of it. */
  @Parameter(property = "saggar.sourceDirectory", defaultValue = USUAL_FOLDER)
  private File sourceDirectory;

  /** Whether to do nothing. */
  @Parameter(property = "saggar.skip", defaultValue = "false")
  private boolean skip;

  /** Whether to write what did build, even after errors. The goal still fails. */
  @Parameter(property = "saggar.keepGoing", defaultValue = "false")
  private boolean keepGoing;

  /** Whether a warning fails the goal. */
  @Parameter(property = "saggar.strict", defaultValue = "false")
  private boolean strict;

  /** Whether to say why each step ran. */
  @Parameter(property = "saggar.explain", defaultValue = "false")
  private boolean explain;

  /** The threads to use; one for each core unless set. */
  @Parameter(property = "saggar.jobs")
  private @Nullable Integer jobs;

  /** One atlas for all loose pictures, instead of one for each folder. */
  @Parameter(property = "saggar.atlas")
  private @Nullable String atlas;

  /** The longest side of an atlas page; 2048 unless set here or in saggar.toml. */
  @Parameter(property = "saggar.maxPageSize")
  private @Nullable Integer maxPageSize;

  /** The target of saggar.toml to build. */
  @Parameter(property = "saggar.target")
  private @Nullable String target;

  /**
   * How pages are stored, such as etc2; or several formats, with commas, the preferred one first.
   */
  @Parameter(property = "saggar.textureFormat")
  private @Nullable String textureFormat;

  /** The quality, in decibels, below which a region is stored losslessly, as is all pixel art. */
  @Parameter(property = "saggar.minPsnr")
  private @Nullable Float minPsnr;

  /** The released pack, or folder of packs, whose places each region keeps, for a small update. */
  @Parameter(property = "saggar.base")
  private @Nullable File base;

  /** Which importers and defaults to use: 1 or 2. */
  @Parameter(property = "saggar.edition")
  private @Nullable Integer edition;

  /** How the packs are stored: none, zstd or deflate. */
  @Parameter(property = "saggar.compress")
  private @Nullable String compress;

  /** The cache's folder; unless set, the one that the saggar command uses. */
  @Parameter(property = "saggar.cacheDir")
  private @Nullable File cacheDir;

  /** The cache's limit in megabytes; 2000 unless set. */
  @Parameter(property = "saggar.cacheSize")
  private @Nullable Integer cacheSize;

  /** Whether to neither read nor write the local cache. */
  @Parameter(property = "saggar.noCache", defaultValue = "false")
  private boolean noCache;

  /** The URL of a shared cache: a server for Bazel's HTTP protocol. */
  @Parameter(property = "saggar.remoteCache")
  private @Nullable String remoteCache;

  /** Whether to upload what the shared cache lacks. */
  @Parameter(property = "saggar.remoteCachePush", defaultValue = "false")
  private boolean remoteCachePush;

  /** The seconds after which to give the shared cache up; 5 unless set. */
  @Parameter(property = "saggar.remoteCacheTimeout")
  private @Nullable Double remoteCacheTimeout;

  /**
   * The id of the server in settings.xml that holds the shared cache's user name and password. A
   * password without a user name is sent as a bearer token.
   */
  @Parameter(property = "saggar.remoteCacheServer")
  private @Nullable String remoteCacheServer;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Parameter(defaultValue = "${settings}", readonly = true, required = true)
  private Settings settings;

  private final SettingsDecrypter decrypter;

  AssetsMojo(SettingsDecrypter decrypter) {
    this.decrypter = decrypter;
  }

  abstract BuildResult run(BuildOptions options);

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("Skipping the assets");
    } else if (sourceDirectory.exists()
        || !sourceDirectory.equals(new File(project.getBasedir(), USUAL_FOLDER))) {
      new BuildLog(getLog(), sourceDirectory).show(compile(), explain);
    } else if (!project.getPackaging().equals("pom")) {
      // No error, because a parent may declare the goal for modules of which only some have assets.
      getLog().warn("Skipping the assets: there is no folder " + sourceDirectory);
    }
  }

  /** Adds a folder to the project's resources, if it is there. */
  Resource addResource(File folder, @Nullable String path) {
    Resource resource = new Resource();
    resource.setDirectory(folder.getPath());
    resource.setTargetPath(path);
    if (folder.isDirectory()) {
      project.addResource(resource);
    }
    return resource;
  }

  private BuildResult compile() throws MojoExecutionException, MojoFailureException {
    NativeLibraries.prepare();
    try {
      return run(options());
    } catch (UsageException e) {
      throw new MojoFailureException(ControlCharacters.escape(String.valueOf(e.getMessage())), e);
    } catch (InvalidPathException e) {
      throw new MojoFailureException(
          "Java cannot name the path "
              + ControlCharacters.escape(e.getInput())
              + "; if it has letters outside ASCII, run Maven with LC_ALL=C.UTF-8",
          e);
    } catch (OutOfMemoryError e) {
      throw new MojoFailureException(
          "there is not enough memory; give Maven more, for example with MAVEN_OPTS=-Xmx8g", e);
    } finally {
      NativeLibraries.deleteOnExit();
    }
  }

  private BuildOptions options() {
    BuildOptions options =
        new BuildOptions(sourceDirectory.toPath()).keepGoing(keepGoing).strict(strict);
    Optional.ofNullable(jobs).ifPresent(options::jobs);
    Optional.ofNullable(atlas).ifPresent(options::atlas);
    Optional.ofNullable(maxPageSize).ifPresent(options::maxPageSize);
    Optional.ofNullable(edition).ifPresent(options::edition);
    Optional.ofNullable(target).ifPresent(options::target);
    Optional.ofNullable(minPsnr).ifPresent(options::minPsnr);
    Optional.ofNullable(base).map(File::toPath).ifPresent(options::base);
    if (compress != null) {
      options.compression(
          EnumWords.parse("compress", compress, Compression.values(), UsageException::new));
    }
    if (textureFormat != null) {
      options.textureFormats(
          EnumWords.parseList(
              "textureFormat", textureFormat, TextureFormat.values(), UsageException::new));
    }
    return options.cache(noCache ? null : cache()).remoteCache(remoteCache());
  }

  private Cache cache() {
    return new Cache(
        cacheDir == null ? Cache.defaultFolder() : cacheDir.toPath(),
        cacheSize == null ? Cache.DEFAULT_LIMIT : cacheSize * 1_000_000L);
  }

  private @Nullable RemoteCache remoteCache() {
    if (remoteCache == null || remoteCache.isBlank()) {
      if (remoteCachePush) {
        throw new UsageException("remoteCachePush needs remoteCache, the server's URL");
      }
      return null;
    }
    RemoteCache cache = new RemoteCache(remoteCache).push(remoteCachePush);
    if (settings.isOffline()) {
      getLog().info("Leaving the shared cache alone, because Maven is offline");
      return null;
    }
    if (remoteCacheTimeout != null) {
      cache.timeout(Duration.ofMillis(Math.round(remoteCacheTimeout * 1000)));
    }
    if (remoteCacheServer != null) {
      new Logins(settings, decrypter, getLog()).logIn(cache, remoteCacheServer);
    }
    return cache;
  }
}
