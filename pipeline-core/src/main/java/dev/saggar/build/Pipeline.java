package dev.saggar.build;

import dev.saggar.build.internal.cost.Cost;
import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Folders;
import dev.saggar.build.internal.importing.Plugins;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.unused.CodeFiles;
import dev.saggar.build.internal.unused.Reach;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.AssetPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Compiles asset folders into packs. A build returns its problems with files as diagnostics, and
 * never throws them. Any number of builds may run at once.
 */
public final class Pipeline {
  private Pipeline() {}

  /**
   * Builds {@code main.pack}, and any other packs that the settings name, in the folder {@code
   * output}. After a failure the previous pack stays as it was, unless the options say to keep
   * going. If they {@linkplain BuildOptions#exportFor name an engine}, the folder gets that
   * engine's files instead.
   *
   * @throws UsageException if there is no such source, or the output lies inside it
   * @throws java.util.concurrent.CancellationException if the thread is interrupted while it waits
   */
  public static BuildResult build(BuildOptions options, Path output) {
    validate(options, output);
    return Build.run(options, output);
  }

  /**
   * Builds, and builds again after each change, until the thread is interrupted. The listener hears
   * of the first build, and of each that changed a pack or the diagnostics. Errors do not stop it.
   *
   * @throws UsageException as {@link #build} does
   */
  public static void watch(BuildOptions options, Path output, Consumer<BuildResult> listener)
      throws InterruptedException {
    validate(options, output);
    new Watch(options, output, listener).run();
  }

  /**
   * Finds the same problems as {@link #build}, and writes no pack.
   *
   * @throws UsageException if there is no such source
   * @throws java.util.concurrent.CancellationException as {@link #build} does
   */
  public static BuildResult check(BuildOptions options) {
    validate(options, null);
    return Build.run(options, null);
  }

  /**
   * Starts loading, on another core, the code that a build needs. A short-lived program can call it
   * first of all to finish sooner. No result depends on it.
   */
  public static void preload() {
    if (Runtime.getRuntime().availableProcessors() > 1) {
      new Preloader().start();
    }
  }

  /**
   * The sorted names of the files that a build would look at in an asset folder or a zip archive,
   * before any rule or importer leaves some out.
   *
   * @throws dev.saggar.pipeline.ContentException if the source cannot be listed
   */
  public static List<String> assetFiles(Path source) {
    try (AssetTree tree = AssetTree.open(source)) {
      Plugins plugins = Plugins.load(Pipeline.class.getClassLoader());
      tree.skip(plugins.stages(Settings.LATEST_EDITION).claims()::isSkipped);
      return List.copyOf(tree.assetFiles());
    }
  }

  /**
   * The packs of an output folder: {@code main.pack}, then the others by name. One that a build has
   * put there is listed even if its file is gone, and so is {@code main.pack} if there is no other.
   */
  public static List<Path> packs(Path output) throws IOException {
    return new PackFolder(output).allPacks();
  }

  /** What each asset of one variant of a pack costs, sorted by name. Budgets count the same way. */
  public static List<AssetCost> costs(Pack pack) {
    return Cost.of(pack).stream().map(AssetCost::new).toList();
  }

  /**
   * The assets that a game has no use for, the largest first.
   *
   * @param options those that the packs were built with
   * @param code the files and folders of the game's code
   * @throws UsageException if one of those has no text
   */
  public static List<UnusedAsset> unused(BuildOptions options, List<Pack> packs, List<Path> code)
      throws IOException {
    try (Presenters presenters = Presenters.load(options.pluginJars)) {
      Reach reach = new Reach(packs, presenters::of);
      for (Path path : code) {
        if (!Files.exists(path) || CodeFiles.read(path, options.source, reach::read) == 0) {
          throw new UsageException("there is no code in " + path);
        }
      }
      return reach.unreached().stream().map(UnusedAsset::new).toList();
    }
  }

  private static void validate(BuildOptions options, @Nullable Path output) {
    Path source = options.source;
    if (!Files.exists(source)) {
      throw new UsageException("there is no folder " + source);
    }
    if (!Files.isDirectory(source) && !AssetPaths.hasExtension(source.toString(), "zip")) {
      throw new UsageException(
          source + " is a file: give the asset folder, or a zip archive of it");
    }
    if (options.engine == null && options.premultiply) {
      throw new UsageException("only an export can be asked to premultiply, since packs always do");
    } else if (options.engine != null && (options.ids != null || options.base != null)) {
      throw new UsageException(
          "a class of ids and a base are for packs, and an export has neither");
    }
    requireOutside("output", output, source);
    requireOutside("ids", options.ids == null ? null : options.ids.file().getParent(), source);
    requirePlugins(options.pluginJars);
    requireOutside("cache", options.cache == null ? null : options.cache.folder(), source);
  }

  static void requirePlugins(List<Path> jars) {
    for (Path jar : jars) {
      if (!Files.exists(jar)) {
        throw new UsageException("there is no plug-in " + jar);
      }
    }
  }

  private static void requireOutside(String role, @Nullable Path folder, Path source) {
    if (folder != null && Folders.isInside(folder, source)) {
      throw new UsageException(
          "the "
              + role
              + " folder "
              + folder
              + " is inside the asset folder, which Saggar never writes to");
    }
  }
}
