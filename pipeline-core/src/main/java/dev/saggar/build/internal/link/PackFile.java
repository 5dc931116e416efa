package dev.saggar.build.internal.link;

import dev.saggar.pack.Pack;
import dev.saggar.pack.internal.FileLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32;

/**
 * Writes a pack beside its final name, and puts it in place only when it is whole. So a failure
 * costs nothing, and a game that has the old pack mapped keeps reading the old bytes.
 */
public final class PackFile implements AutoCloseable {
  private static final String SUFFIX = ".pack-tmp";
  private static final long LOCKING_MILLIS = 60_000;

  /** This process's own files. Probing one's lock from here would release it. */
  private static final Set<String> OPEN = ConcurrentHashMap.newKeySet();

  private final Path target;
  private final Path temporary;
  private final FileChannel channel;
  private final ByteBuffer head;
  private int written;
  private long position;
  private boolean unchanged;

  PackFile(Path target, int sectionCount) throws IOException {
    this.target = target.toAbsolutePath();
    position = FileLayout.align(FileLayout.entry(sectionCount));
    head = ByteBuffer.allocate((int) position).order(ByteOrder.LITTLE_ENDIAN);
    Path folder = Objects.requireNonNull(this.target.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    String name = "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX;
    OPEN.add(name);
    temporary = folder.resolve(name);
    channel =
        FileChannel.open(
            temporary,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.WRITE,
            StandardOpenOption.READ);
    // Held until the file is closed, or the process dies: it tells other builds that this one
    // lives.
    tryLock(channel);
  }

  static boolean isTemporary(String name) {
    return name.startsWith(".") && name.endsWith(SUFFIX);
  }

  static void removeIfAbandoned(Path file) {
    // An empty one may be a moment old, and about to be locked.
    boolean young =
        file.toFile().length() == 0
            && file.toFile().lastModified() > System.currentTimeMillis() - LOCKING_MILLIS;
    if (!young && !OPEN.contains(String.valueOf(file.getFileName())) && isUnlocked(file)) {
      file.toFile().delete();
    }
  }

  private static boolean isUnlocked(Path file) {
    try (FileChannel probe = FileChannel.open(file, StandardOpenOption.WRITE)) {
      return tryLock(probe);
    } catch (IOException e) {
      return false;
    }
  }

  /** False also where the file system has no locks. */
  private static boolean tryLock(FileChannel channel) {
    try {
      // A byte beyond any pack's end, since on Windows a lock stops others from reading.
      return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
    } catch (IOException | OverlappingFileLockException e) {
      return false;
    }
  }

  void add(Section section) throws IOException {
    int stored = section.stored().remaining();
    ByteBuffer padding = ByteBuffer.allocate((int) FileLayout.align(stored) - stored);
    int entry = (int) FileLayout.entry(written++);
    head.putLong(entry + FileLayout.OFFSET, position)
        .putInt(entry + FileLayout.STORED_SIZE, stored)
        .putInt(entry + FileLayout.SIZE, section.size())
        .putInt(entry + FileLayout.COMPRESSION, section.compression().ordinal())
        .putInt(entry + FileLayout.CHECKSUM, checksum(section.stored(), padding));
    position = write(padding, write(section.stored().duplicate(), position));
  }

  /** Writes the header, and makes sure that all of the pack is on the disk. */
  void finish() throws IOException {
    int table = FileLayout.HEADER.size();
    head.putLong(FileLayout.MAGIC, FileLayout.SIGNATURE)
        .putInt(FileLayout.VERSION, FileLayout.FORMAT_VERSION)
        .putInt(FileLayout.SECTION_COUNT, written)
        .putLong(FileLayout.PACK_SIZE, position)
        .putInt(FileLayout.TABLE_CHECKSUM, checksum(head.slice(table, head.capacity() - table)))
        .putInt(FileLayout.HEADER_CHECKSUM, checksum(head.slice(0, FileLayout.HEADER_CHECKSUM)));
    write(head, 0);
    unchanged =
        target.toFile().length() == position
            && target.toFile().canRead()
            && Files.mismatch(target, temporary) < 0;
    if (!unchanged) {
      channel.force(false);
    }
  }

  public long size() {
    return position;
  }

  /** Reads what has been written. */
  public Pack open() throws IOException {
    return Pack.open(channel, 0, position, target.toString());
  }

  /** Replaces the target, unless it already has these bytes. Returns whether it did. */
  public boolean commit() throws IOException {
    if (!unchanged) {
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }
    return !unchanged;
  }

  /** What cannot be removed now is swept up by the next build. */
  @Override
  public void close() {
    try (channel) {
      Files.deleteIfExists(temporary);
    } catch (IOException e) {
      temporary.toFile().deleteOnExit();
    } finally {
      OPEN.remove(String.valueOf(temporary.getFileName()));
    }
  }

  private long write(ByteBuffer bytes, long start) throws IOException {
    long at = start;
    while (bytes.hasRemaining()) {
      at += channel.write(bytes, at);
    }
    return at;
  }

  private static int checksum(ByteBuffer... parts) {
    CRC32 crc = new CRC32();
    for (ByteBuffer part : parts) {
      crc.update(part.duplicate());
    }
    return (int) crc.getValue();
  }
}
