package dev.saggar.build.internal.link;

import dev.saggar.build.internal.disk.PendingFile;
import dev.saggar.build.internal.section.Section;
import dev.saggar.pack.Pack;
import dev.saggar.pack.internal.FileLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * Writes a pack beside its final name, and puts it in place only when it is whole. So a failure
 * costs nothing, and a game that has the old pack mapped keeps reading the old bytes.
 */
public final class PackFile implements AutoCloseable {
  private static final int PIECE = 1 << 16;

  private final Path target;
  private final PendingFile pending;
  private final ByteBuffer head;
  private int written;
  private long position;
  private boolean unchanged;

  PackFile(Path target, int sectionCount) throws IOException {
    this.target = target.toAbsolutePath();
    position = FileLayout.align(FileLayout.entry(sectionCount));
    head = ByteBuffer.allocate((int) position).order(ByteOrder.LITTLE_ENDIAN);
    pending = PendingFile.in(Objects.requireNonNull(this.target.getParent()));
  }

  void add(Section section) throws IOException {
    int stored = section.stored().remaining();
    ByteBuffer padding = ByteBuffer.allocate((int) FileLayout.align(stored) - stored);
    int entry = (int) FileLayout.entry(written++);
    head.putLong(entry + FileLayout.OFFSET, position)
        .putInt(entry + FileLayout.STORED_SIZE, stored)
        .putInt(entry + FileLayout.SIZE, section.size())
        .putInt(entry + FileLayout.COMPRESSION, section.coding().ordinal())
        .putInt(entry + FileLayout.CHECKSUM, checksum(section.stored(), padding));
    position = pending.write(padding, pending.write(section.stored(), position));
  }

  /** Writes the header. */
  void finish(int format) throws IOException {
    int table = FileLayout.HEADER.size();
    head.putLong(FileLayout.MAGIC, FileLayout.SIGNATURE)
        .putInt(FileLayout.VERSION, format)
        .putInt(FileLayout.SECTION_COUNT, written)
        .putLong(FileLayout.PACK_SIZE, position)
        .putInt(FileLayout.TABLE_CHECKSUM, checksum(head.slice(table, head.capacity() - table)))
        .putInt(FileLayout.HEADER_CHECKSUM, checksum(head.slice(0, FileLayout.HEADER_CHECKSUM)));
    pending.write(head, 0);
  }

  /**
   * Does all that can fail for lack of room. No other build may come between this and the commit.
   */
  public void prepare() throws IOException {
    unchanged = target.toFile().length() == position && targetHasTheseBytes();
    if (!unchanged) {
      pending.channel().force(false);
    }
  }

  public long size() {
    return position;
  }

  /** Reads what has been written. */
  public Pack open(String name) throws IOException {
    return Pack.open(pending.channel(), 0, position, name);
  }

  /** Replaces the target, unless it already has these bytes. Returns whether it did. */
  public boolean commit() throws IOException {
    if (!unchanged) {
      pending.moveTo(target);
    }
    return !unchanged;
  }

  @Override
  public void close() {
    pending.close();
  }

  private boolean targetHasTheseBytes() {
    ByteBuffer old = ByteBuffer.allocateDirect(PIECE);
    ByteBuffer fresh = ByteBuffer.allocateDirect(PIECE);
    try (FileChannel channel = FileChannel.open(target)) {
      for (long at = 0; at < position; at += fresh.limit()) {
        if (pending.channel().read(fresh.clear(), at) <= 0
            || channel.read(old.clear(), at) <= 0
            || !old.flip().equals(fresh.flip())) {
          return false;
        }
      }
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static int checksum(ByteBuffer... parts) {
    CRC32 crc = new CRC32();
    for (ByteBuffer part : parts) {
      crc.update(part.duplicate());
    }
    return (int) crc.getValue();
  }
}
