package dev.saggar.pack;

import dev.saggar.pack.internal.CellSection;
import dev.saggar.pack.internal.DeflateSection;
import dev.saggar.pack.internal.FileLayout;
import dev.saggar.pack.internal.ZstdSection;
import dev.saggar.pack.layout.Block;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Finds, inflates and checksums the sections of a pack. */
final class Sections {
  private static final Compression[] COMPRESSIONS = Compression.values();

  private final Mapping mapping;
  private final Block head;
  private final String name;
  private final int count;
  private final int format;

  /** The pages that other packs hold for this one, by their ids, once it is linked. */
  final Map<Long, Page> borrowed = new ConcurrentHashMap<>();

  /** Checks the header, and nothing that grows with the pack. */
  Sections(Mapping mapping, String name) {
    this.mapping = mapping;
    this.head = mapping.head();
    this.name = name;
    if (head.size() < FileLayout.HEADER.size()
        || head.i64(FileLayout.MAGIC) != FileLayout.SIGNATURE) {
      throw new PackException(
          name + " is not a Saggar pack: it does not start with a pack's header");
    }
    if (checksum(mapping.bytes(0, FileLayout.HEADER_CHECKSUM))
        != head.i32(FileLayout.HEADER_CHECKSUM)) {
      throw head.damaged("its header fails its checksum");
    }
    format = head.i32(FileLayout.VERSION);
    if (format < 1 || format > FileLayout.FORMAT_VERSION) {
      throw new PackException(
          name
              + " has pack format "
              + format
              + ", and this runtime reads formats up to "
              + FileLayout.FORMAT_VERSION
              + ": update the Saggar runtime");
    }
    long size = head.i64(FileLayout.PACK_SIZE);
    if (size != mapping.size()) {
      throw head.damaged("it should be " + size + " bytes long, but is " + mapping.size());
    }
    count = head.i32(FileLayout.SECTION_COUNT);
    if (count < 0 || FileLayout.entry(count) > head.size()) {
      throw head.damaged("it has no room for " + count + " sections");
    }
  }

  long packSize() {
    return mapping.size();
  }

  int storedSize(int section) {
    return head.index(entry(section) + FileLayout.STORED_SIZE, FileLayout.MAX_SECTION_SIZE + 1);
  }

  int size(int section) {
    return head.index(entry(section) + FileLayout.SIZE, FileLayout.MAX_SECTION_SIZE + 1);
  }

  int format() {
    return format;
  }

  String name() {
    return name;
  }

  /** Whether the section is read straight from the mapping. */
  boolean isMapped(int section) {
    return compression(section) == Compression.NONE.ordinal();
  }

  private int compression(int section) {
    return head.index(
        entry(section) + FileLayout.COMPRESSION,
        format == 1 ? FileLayout.CELLS : FileLayout.CELLS + 1);
  }

  long offset(int section) {
    return head.i64(entry(section) + FileLayout.OFFSET);
  }

  /** A section's content: the mapping itself, or a direct buffer if it had to be inflated. */
  ByteBuffer read(int section) {
    return read(section, false);
  }

  /**
   * As {@link #read(int)}. A size that is {@code confirmed} by other fields is allocated at once.
   */
  ByteBuffer read(int section, boolean confirmed) {
    // A GPU may fault on 16-bit pixels at an odd address.
    if (offset(section) % FileLayout.ALIGNMENT != 0) {
      throw head.damaged("section " + section + " is not aligned");
    }
    ByteBuffer stored = mapping.bytes(offset(section), storedSize(section));
    int size = size(section);
    ByteBuffer content;
    try {
      content = inflate(stored, size, compression(section), confirmed);
    } catch (LinkageError e) {
      throw new PackException(
          name
              + " is compressed with zstd, which needs com.github.luben:zstd-jni and its native"
              + " library. Add that, or build the pack with --compress deflate or none",
          e);
    }
    if (content == null) {
      throw head.damaged("section " + section + " does not hold the " + size + " bytes it should");
    }
    return content.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Checks every byte of the pack against its checksum. */
  void verify() {
    long position = FileLayout.align(FileLayout.entry(count));
    int tableSize = (int) (position - FileLayout.entry(0));
    if (checksum(mapping.bytes(FileLayout.entry(0), tableSize))
        != head.i32(FileLayout.TABLE_CHECKSUM)) {
      throw head.damaged("its table of sections fails its checksum");
    }
    for (int section = 0; section < count; section++) {
      if (offset(section) != position) {
        throw head.damaged("section " + section + " does not follow the one before it");
      }
      int padded = (int) FileLayout.align(storedSize(section));
      if (checksum(mapping.bytes(position, padded))
          != head.i32(entry(section) + FileLayout.CHECKSUM)) {
        throw head.damaged("section " + section + " fails its checksum");
      }
      position += padded;
    }
    if (position != mapping.size()) {
      throw head.damaged("bytes follow its last section");
    }
  }

  /** Returns null unless the stored bytes hold exactly {@code size}. */
  private static @Nullable ByteBuffer inflate(
      ByteBuffer stored, int size, int compression, boolean confirmed) {
    if (compression == FileLayout.CELLS) {
      // Only a page has cells, and its sides confirm its size.
      return confirmed ? CellSection.inflate(stored, size) : null;
    }
    return switch (COMPRESSIONS[compression]) {
      case NONE -> stored.remaining() == size ? stored : null;
      case DEFLATE -> DeflateSection.inflate(stored, size, confirmed);
      case ZSTD -> ZstdSection.inflate(stored, size, confirmed);
    };
  }

  private int entry(int section) {
    if (section < 0 || section >= count) {
      throw head.damaged("it refers to section " + section + " of " + count);
    }
    return (int) FileLayout.entry(section);
  }

  // Through an array, because CRC32 takes no buffer before Android 8.
  private static int checksum(ByteBuffer bytes) {
    CRC32 crc = new CRC32();
    byte[] chunk = new byte[Math.min(bytes.remaining(), 1 << 16)];
    while (bytes.hasRemaining()) {
      int length = Math.min(chunk.length, bytes.remaining());
      bytes.get(chunk, 0, length);
      crc.update(chunk, 0, length);
    }
    return (int) crc.getValue();
  }
}
