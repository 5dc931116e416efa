package dev.saggar.build.internal.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes builds take turns at changing a folder. Its file is there only while it is held. Where it
 * cannot be made or locked, the work goes ahead without it.
 */
public final class FolderLock {
  private static final String NAME = ".saggar-lock";

  private final Path file;

  /** They close together, since on Unix closing either would release the lock. */
  private final List<FileChannel> channels = new ArrayList<>();

  private FolderLock(Path folder) {
    file = folder.resolve(NAME);
  }

  /** Waits for its turn, and does some short work that takes no such lock itself. */
  public static void hold(Path folder, Runnable work) {
    // A file's lock is the whole process's. A literal is one object in every class loader.
    synchronized (NAME) {
      FolderLock lock = new FolderLock(folder);
      try {
        lock.acquire();
        work.run();
      } finally {
        lock.release();
      }
    }
  }

  /** Removes the file that a killed build left. */
  public static void sweep(Path folder) {
    if (folder.resolve(NAME).toFile().exists()) {
      hold(folder, () -> {});
    }
  }

  private void acquire() {
    try {
      do {
        closeChannels();
        channels.add(FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS));
        channels.get(0).lock();
      } while (!holdsTheNamedFile());
    } catch (IOException e) {
      // Each file is still replaced whole.
    }
  }

  /** The last holder removed its file, and another may have the name by now. */
  private boolean holdsTheNamedFile() throws IOException {
    try {
      channels.add(FileChannel.open(file, WRITE, NOFOLLOW_LINKS));
      channels.get(1).tryLock();
      return false;
    } catch (NoSuchFileException e) {
      return false;
    } catch (OverlappingFileLockException e) {
      return true;
    }
  }

  private void release() {
    if (!channels.isEmpty()) {
      file.toFile().delete();
    }
    closeChannels();
  }

  private void closeChannels() {
    for (FileChannel channel : channels) {
      try {
        channel.close();
      } catch (IOException e) {
        // Nothing was written to it.
      }
    }
    channels.clear();
  }
}
