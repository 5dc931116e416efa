package dev.saggar.build.internal.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * A private folder in the system's temporary one. It is in use for as long as the {@link
 * PendingFile} that it is named after is there.
 */
public final class ScratchFolder implements AutoCloseable {
  private static final String PREFIX = "saggar.";

  private final PendingFile guard;
  private final Path path;

  private ScratchFolder(PendingFile guard) {
    this.guard = guard;
    path = guard.path().resolveSibling(PREFIX + guard.path().getFileName());
  }

  public static ScratchFolder create() throws IOException {
    ScratchFolder folder = new ScratchFolder(PendingFile.in(parent()));
    try {
      if (folder.path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.createDirectory(
            folder.path,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      } else {
        Files.createDirectory(folder.path);
      }
      return folder;
    } catch (IOException e) {
      folder.guard.close();
      throw e;
    }
  }

  /** The system's temporary folder. */
  public static Path parent() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  /** Removes those that this user's other processes left. */
  public static void sweep() {
    Path parent = parent();
    String[] names = PendingFile.list(parent);
    PendingFile.sweep(parent, names);
    for (String name : names) {
      if (name.startsWith(PREFIX)
          && name.endsWith(PendingFile.SUFFIX)
          && Files.notExists(parent.resolve(name.substring(PREFIX.length())))
          && isThisUsers(parent.resolve(name))) {
        delete(parent.resolve(name));
      }
    }
  }

  public Path path() {
    return path;
  }

  /** Instead of closing it. What is put in it must be marked likewise, afterwards. */
  public void deleteOnExit() {
    guard.path().toFile().deleteOnExit();
    path.toFile().deleteOnExit();
  }

  @Override
  public void close() {
    delete(path);
    guard.close();
  }

  /** Another user could swap a folder for a link while it is being emptied. */
  private static boolean isThisUsers(Path folder) {
    try (PendingFile own = PendingFile.in(parent())) {
      return Files.getOwner(folder, NOFOLLOW_LINKS).equals(Files.getOwner(own.path()));
    } catch (IOException e) {
      return false;
    }
  }

  /** Does what it can: Windows keeps a file for as long as it is mapped. */
  private static void delete(Path file) {
    if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
      for (String name : PendingFile.list(file)) {
        delete(file.resolve(name));
      }
    }
    file.toFile().delete();
  }
}
