package dev.saggar.build.internal.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hidden file that takes its real name only when it is whole. It is locked until it is closed or
 * its process dies, which is how {@link #sweep} tells litter from another build's work.
 *
 * <p>Never open one by its name: on Unix, closing any of a process's handles releases its lock.
 */
public final class PendingFile implements AutoCloseable {
  static final String SUFFIX = ".saggar-tmp";

  /** Starts the names of this process's own files, whichever class loader made them. */
  private static final String OWN = "." + processToken() + "-";

  /** A byte beyond any file's end, since on Windows a lock stops others from reading. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  /** How old a file must be to count as litter where its lock cannot be tried. */
  private static final long DAY_MILLIS = 86_400_000;

  /** Java copies a heap buffer to native memory, which each thread then keeps. */
  private static final int PIECE = 1 << 18;

  private final Path path;
  private final FileChannel channel;
  private boolean moved;

  private PendingFile(Path path) throws IOException {
    this.path = path;
    channel = FileChannel.open(path, CREATE_NEW, READ, WRITE);
  }

  /** Makes an empty one, and the folder if need be. */
  public static PendingFile in(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    while (true) {
      PendingFile file = new PendingFile(folder.resolve(OWN + randomWord() + SUFFIX));
      try {
        file.channel.lock(LOCKED_BYTE, 1, false);
      } catch (IOException e) {
        // The file system has no locks, so no sweep can take one either.
        return file;
      }
      // A sweep may have come between the making and the locking.
      if (!Files.notExists(file.path)) {
        return file;
      }
      file.close();
    }
  }

  /** Gives a file new bytes, all at once. */
  public static void replace(Path file, byte[] bytes) throws IOException {
    replace(file, ByteBuffer.wrap(bytes));
  }

  /** As {@link #replace(Path, byte[])}, with a buffer's remaining bytes. */
  public static void replace(Path file, ByteBuffer bytes) throws IOException {
    try (PendingFile pending = in(Objects.requireNonNull(file.toAbsolutePath().getParent()))) {
      pending.write(bytes, 0);
      // A network drive may say only now that it is full.
      pending.channel.force(false);
      pending.moveTo(file);
    }
  }

  /** Removes those that other processes left in a folder, and says whether there were any. */
  public static boolean sweep(Path folder) {
    return sweep(folder, list(folder));
  }

  static boolean sweep(Path folder, String[] names) {
    boolean found = false;
    for (String name : names) {
      if (name.endsWith(SUFFIX) && name.startsWith(".") && !name.startsWith(OWN)) {
        found |= removeIfAbandoned(folder.resolve(name));
      }
    }
    return found;
  }

  static String[] list(Path folder) {
    return Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
  }

  Path path() {
    return path;
  }

  /** For reading and flushing. It stays open after the move. */
  public FileChannel channel() {
    return channel;
  }

  /** Writes a buffer's remaining bytes, which it leaves as they are. Returns where they end. */
  public long write(ByteBuffer bytes, long start) throws IOException {
    long at = start;
    for (int from = bytes.position(); from < bytes.limit(); ) {
      int count = channel.write(bytes.slice(from, Math.min(PIECE, bytes.limit() - from)), at);
      from += count;
      at += count;
    }
    return at;
  }

  public void moveTo(Path target) throws IOException {
    try {
      Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (FileSystemException inUse) {
      Path old = moveAside(target, inUse);
      try {
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        Files.move(old, target);
        throw e;
      }
    }
    moved = true;
  }

  /** Deletes a file if it is there, even one that a game has mapped. */
  public static void delete(Path file) throws IOException {
    try {
      Files.deleteIfExists(file);
    } catch (FileSystemException inUse) {
      moveAside(file, inUse);
    }
  }

  /**
   * Windows neither replaces nor deletes a file that is mapped, but it does rename one. The new
   * name is litter's, and no process's own, so a sweep removes it once it is let go.
   */
  private static Path moveAside(Path file, FileSystemException inUse) throws IOException {
    if (File.separatorChar != '\\' || !Files.isRegularFile(file)) {
      throw inUse;
    }
    return Files.move(
        file, file.resolveSibling(".old-" + randomWord() + SUFFIX), StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() {
    try (channel) {
      if (!moved) {
        Files.deleteIfExists(path);
      }
    } catch (IOException e) {
      // It is unlocked now, so the next process to build sweeps it up.
    }
  }

  private static boolean removeIfAbandoned(Path file) {
    try (FileChannel probe = FileChannel.open(file, READ, WRITE, NOFOLLOW_LINKS)) {
      return probe.tryLock(LOCKED_BYTE, 1, false) != null && file.toFile().delete();
    } catch (OverlappingFileLockException e) {
      // Another thread is sweeping it.
      return false;
    } catch (IOException e) {
      return file.toFile().lastModified() < System.currentTimeMillis() - DAY_MILLIS
          && file.toFile().delete();
    }
  }

  /** Not the process's id, which is the same in every container. */
  private static Object processToken() {
    String token = randomWord();
    return Objects.requireNonNullElse(
        System.getProperties().putIfAbsent("saggar.process", token), token);
  }

  private static String randomWord() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }
}
