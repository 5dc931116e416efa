package dev.saggar.build;

import dev.saggar.build.internal.cache.DiskStore;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A folder that keeps the results of steps between builds. Any number of builds, of any folders,
 * may use one at once. A damaged or read-only cache costs time and nothing else.
 */
public final class Cache {
  /** The size limit unless another is set: 2,000 MB. */
  public static final long DEFAULT_LIMIT = 2_000_000_000L;

  private final Path folder;
  private final long limit;

  /** A cache that drops its least recently used entries when it has over {@code limit} bytes. */
  public Cache(Path folder, long limit) {
    if (limit < 0) {
      throw new UsageException("the cache's size cannot be negative");
    }
    this.folder = folder;
    this.limit = limit;
  }

  /**
   * The folder that {@code SAGGAR_CACHE_DIR} names, or else {@code saggar} in the user's cache
   * folder.
   */
  public static Path defaultFolder() {
    String system = System.getProperty("os.name");
    Optional<Path> home =
        variable("HOME")
            .or(
                () ->
                    Optional.of(Path.of(System.getProperty("user.home"))).filter(Path::isAbsolute));
    Optional<Path> caches =
        system.startsWith("Windows")
            ? variable("LOCALAPPDATA")
            : variable("XDG_CACHE_HOME")
                .or(
                    () ->
                        home.map(
                            path ->
                                path.resolve(
                                    system.startsWith("Mac") ? "Library/Caches" : ".cache")));
    return variable("SAGGAR_CACHE_DIR")
        .orElseGet(
            () -> caches.orElse(Path.of(System.getProperty("java.io.tmpdir"))).resolve("saggar"));
  }

  /** The folder, which need not exist yet. */
  public Path folder() {
    return folder;
  }

  /** The most bytes that the entries may take. */
  public long limit() {
    return limit;
  }

  /** How many entries there are now. It reads the disk. */
  public int entryCount() {
    return new DiskStore(folder).usage().entries();
  }

  /** The bytes that the entries take now. */
  public long size() {
    return new DiskStore(folder).usage().bytes();
  }

  /** Deletes every entry, and nothing else in the folder. */
  public void clear() throws IOException {
    new DiskStore(folder).clear();
  }

  private static Optional<Path> variable(String name) {
    String value = System.getenv(name);
    try {
      return value == null || value.isEmpty() ? Optional.empty() : Optional.of(Path.of(value));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
