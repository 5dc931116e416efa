package dev.saggar.build;

import dev.saggar.build.internal.folder.Folders;
import dev.saggar.pipeline.internal.AssetPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Compiles asset folders into packs. Problems with files come back as diagnostics and are never
 * thrown. Any number of builds may run at once.
 */
public final class Pipeline {
  private Pipeline() {}

  /**
   * Builds {@code main.pack}, and any other packs that the settings name, in the folder {@code
   * output}. After a failure the previous pack stays as it was, unless the options say to keep
   * going.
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

  private static void validate(BuildOptions options, @Nullable Path output) {
    Path source = options.source;
    if (!Files.exists(source)) {
      throw new UsageException("there is no folder " + source);
    }
    if (!Files.isDirectory(source) && !AssetPaths.hasExtension(source.toString(), "zip")) {
      throw new UsageException(
          source + " is a file: give the asset folder, or a zip archive of it");
    }
    requireOutside("output", output, source);
    requireOutside("ids", options.ids == null ? null : options.ids.file().getParent(), source);
    for (Path jar : options.pluginJars) {
      if (!Files.exists(jar)) {
        throw new UsageException("there is no plug-in " + jar);
      }
    }
    requireOutside("cache", options.cache == null ? null : options.cache.folder(), source);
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
