package dev.saggar.pack.internal;

import dev.saggar.pack.layout.Struct;

/** The container: a header, a table of sections, and the sections. */
public final class FileLayout {
  /** The bytes 89 53 41 47 0D 0A 1A 0A. As in PNG, they reveal a transfer in text mode. */
  public static final long SIGNATURE = 0x0a1a0a0d47415389L;

  /** The latest. A pack that needs nothing of it has format 1, which earlier runtimes read. */
  public static final int FORMAT_VERSION = 2;

  /** What may name a pack: it becomes a file's name on every system. */
  public static final String PACK_NAME = "[a-z0-9][a-z0-9_-]{0,63}";

  public static final int ALIGNMENT = 16;

  /** After the codes of the compressions, that of a page in the {@link CellLayout}. */
  public static final int CELLS = Codes.COMPRESSIONS;

  /** Large packs are mapped in overlapping windows, and a section of this size fits in one. */
  public static final int MAX_SECTION_SIZE = Integer.MAX_VALUE - (1 << 29);

  public static final Struct HEADER = new Struct();
  public static final int MAGIC = HEADER.i64();
  public static final int VERSION = HEADER.i32();
  public static final int SECTION_COUNT = HEADER.i32();
  public static final int PACK_SIZE = HEADER.i64();
  public static final int TABLE_CHECKSUM = HEADER.i32();
  public static final int HEADER_CHECKSUM = HEADER.i32();

  public static final Struct SECTION = new Struct();
  public static final int OFFSET = SECTION.i64();
  public static final int STORED_SIZE = SECTION.i32();
  public static final int SIZE = SECTION.i32();
  public static final int COMPRESSION = SECTION.choice(CELLS + 1);
  public static final int CHECKSUM = SECTION.i32();

  private FileLayout() {}

  /** Where a section's entry lies. The entry after the last one is the end of the table. */
  public static long entry(int section) {
    return HEADER.size() + (long) section * SECTION.size();
  }

  public static long align(long offset) {
    return (offset + ALIGNMENT - 1) & -ALIGNMENT;
  }

  public static int indexSection(int variant) {
    return 2 * variant;
  }

  public static int sourcesSection(int variant) {
    return 2 * variant + 1;
  }
}
