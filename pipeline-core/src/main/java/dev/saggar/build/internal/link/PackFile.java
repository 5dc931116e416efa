package dev.saggar.build.internal.link;

import dev.saggar.pack.internal.FileLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * Writes a pack beside its final name, and puts it in place only when it is whole. So a failure
 * costs nothing, and a game that has the old pack mapped keeps reading the old bytes.
 */
final class PackFile implements AutoCloseable {
  private final Path target;
  private final Path temporary;
  private final FileChannel channel;
  private final ByteBuffer head;
  private final int sectionCount;
  private int written;
  private long position;

  PackFile(Path target, int sectionCount) throws IOException {
    this.target = target.toAbsolutePath();
    this.sectionCount = sectionCount;
    position = FileLayout.align(FileLayout.entry(sectionCount));
    head = ByteBuffer.allocate((int) position).order(ByteOrder.LITTLE_ENDIAN);
    Path folder = Objects.requireNonNull(this.target.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    String unique = Long.toHexString(java.util.concurrent.ThreadLocalRandom.current().nextLong());
    temporary = folder.resolve("." + target.getFileName() + "." + unique + ".tmp");
    channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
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

  /** Replaces the target, and returns the pack's size. */
  long commit() throws IOException {
    if (written != sectionCount) {
      throw new IllegalStateException(written + " of " + sectionCount + " sections were written");
    }
    int table = FileLayout.HEADER.size();
    head.putLong(FileLayout.MAGIC, FileLayout.SIGNATURE)
        .putInt(FileLayout.VERSION, FileLayout.FORMAT_VERSION)
        .putInt(FileLayout.SECTION_COUNT, sectionCount)
        .putLong(FileLayout.PACK_SIZE, position)
        .putInt(FileLayout.TABLE_CHECKSUM, checksum(head.slice(table, head.capacity() - table)))
        .putInt(FileLayout.HEADER_CHECKSUM, checksum(head.slice(0, FileLayout.HEADER_CHECKSUM)));
    write(head, 0);
    channel.force(false);
    channel.close();
    Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    return position;
  }

  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(temporary);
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
