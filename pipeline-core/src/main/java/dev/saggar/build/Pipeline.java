package dev.saggar.build;

import dev.saggar.pipeline.internal.AssetPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Compiles asset folders into packs. Problems with files come back as diagnostics and are never
 * thrown. Any number of builds may run at once.
 */
public final class Pipeline {
  private Pipeline() {}

  /**
   * Builds {@code main.pack} in the folder {@code output}. After a failure the previous pack stays
   * as it was, unless the options say to keep going.
   *
   * @throws UsageException if there is no such source, or the output lies inside it
   */
  public static BuildResult build(BuildOptions options, Path output) {
    requireSource(options.source);
    if (isInside(output, options.source)) {
      throw new UsageException(
          "the output folder "
              + output
              + " is inside the asset folder, which Saggar never writes to");
    }
    return new Build(options, output).run();
  }

  /**
   * Finds the same problems as {@link #build}, and writes nothing.
   *
   * @throws UsageException if there is no such source
   */
  public static BuildResult check(BuildOptions options) {
    requireSource(options.source);
    return new Build(options, null).run();
  }

  /** Whether a path, which need not exist yet, is a folder or lies below it, links followed. */
  public static boolean isInside(Path path, Path folder) {
    try {
      Path existing = path.toAbsolutePath().normalize();
      while (!Files.exists(existing) && existing.getParent() != null) {
        existing = existing.getParent();
      }
      return existing.toRealPath().startsWith(folder.toRealPath());
    } catch (IOException e) {
      return false;
    }
  }

  private static void requireSource(Path source) {
    if (!Files.exists(source)) {
      throw new UsageException("there is no folder " + source);
    }
    if (!Files.isDirectory(source) && !AssetPaths.hasExtension(source.toString(), "zip")) {
      throw new UsageException(
          source + " is a file: give the asset folder, or a zip archive of it");
    }
  }
}
