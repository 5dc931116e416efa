package dev.saggar.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Objects;
import org.apache.maven.plugin.MojoExecutionException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;

/**
 * Gives this class loader its own copies of LWJGL's native libraries. Maven makes a loader for each
 * set of the goal's dependencies, and Java refuses to load one file into two. LWJGL would fall back
 * on the project's folder, then on the user's home. zstd-jni makes such copies by itself.
 */
final class Natives {
  private static final String PREFIX = "saggar-natives-";
  private static @Nullable File folder;

  private Natives() {}

  static synchronized void prepare() throws MojoExecutionException {
    if (folder != null) {
      return;
    }
    try {
      folder = Files.createTempDirectory(PREFIX).toFile();
    } catch (IOException e) {
      throw new MojoExecutionException(
          "cannot write in the temporary folder " + System.getProperty("java.io.tmpdir"), e);
    }
    folder.deleteOnExit();
    Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(folder.getPath());
    if (File.separatorChar == '\\') {
      sweep(folder.getParentFile());
    }
  }

  /** Marks what has been unpacked so far. A hook would run after Maven has closed this loader. */
  static synchronized void deleteOnExit() {
    if (folder != null) {
      for (File library : list(folder)) {
        library.deleteOnExit();
      }
    }
  }

  /** Windows cannot delete a library that is loaded, so each run clears up after earlier ones. */
  private static void sweep(File temporary) {
    long before = System.currentTimeMillis() - Duration.ofDays(1).toMillis();
    for (File old : list(temporary)) {
      if (old.getName().startsWith(PREFIX) && old.lastModified() < before) {
        for (File library : list(old)) {
          library.delete();
        }
        old.delete();
      }
    }
  }

  private static File[] list(File folder) {
    return Objects.requireNonNullElse(folder.listFiles(), new File[0]);
  }
}
