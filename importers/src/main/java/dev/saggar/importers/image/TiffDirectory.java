package dev.saggar.importers.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The first directory of a TIFF file, or of the EXIF data in another file. */
final class TiffDirectory {
  private static final int ORIENTATION = 0x112;
  private static final int TILE_WIDTH = 0x142;
  private static final int TILE_HEIGHT = 0x143;
  private static final int ENTRY_SIZE = 12;
  private static final int SHORT = 3;
  private static final int[] TYPE_SIZES = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4};

  private final PictureFile file;
  private final ByteBuffer tiff;
  private final int first;
  private final int count;

  /** Entries that lie outside the two offsets count as absent. */
  TiffDirectory(PictureFile file, int start, int end) {
    this.file = file;
    tiff = ByteBuffer.wrap(file.bytes(), start, end - start).slice();
    tiff.order(file.has(start, "II") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int offset = tiff.limit() < 8 ? -1 : tiff.getInt(4);
    boolean inside = offset >= 0 && offset <= tiff.limit() - 2;
    first = offset + 2;
    count = inside ? Math.min(tiff.getChar(offset), (tiff.limit() - first) / ENTRY_SIZE) : 0;
  }

  Orientation orientation() {
    return Orientation.ofExif(number(ORIENTATION));
  }

  boolean hasNext() {
    int link = first + count * ENTRY_SIZE;
    return count > 0 && link <= tiff.limit() - 4 && tiff.getInt(link) != 0;
  }

  /** Fails on sizes that a reader would allocate unchecked. */
  void checkExtents() {
    for (int i = 0; i < count; i++) {
      int entry = first + i * ENTRY_SIZE;
      int type = tiff.getChar(entry + 2);
      long values = Integer.toUnsignedLong(tiff.getInt(entry + 4));
      file.require(0, type < TYPE_SIZES.length ? values * TYPE_SIZES[type] : 0);
    }
    if (number(TILE_WIDTH) != 0 || number(TILE_HEIGHT) != 0) {
      file.checkFilledSize(number(TILE_WIDTH), number(TILE_HEIGHT));
    }
  }

  /** The value of a tag that holds one number, or 0. */
  private int number(int tag) {
    for (int i = 0; i < count; i++) {
      int entry = first + i * ENTRY_SIZE;
      if (tiff.getChar(entry) == tag) {
        return tiff.getChar(entry + 2) == SHORT ? tiff.getChar(entry + 8) : tiff.getInt(entry + 8);
      }
    }
    return 0;
  }
}
