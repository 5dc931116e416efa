package dev.saggar.importers.internal.plist;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Source;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Measures a binary property list before it is parsed. Its objects may be shared, so a few hundred
 * bytes can stand for billions of values, and dd-plist copies or hashes some of them as it reads.
 */
final class BinaryBounds {
  private static final byte[] MAGIC = "bplist".getBytes(US_ASCII);
  private static final int TRAILER = 32;
  private static final int BYTES_PER_VALUE = 32;

  private final Source source;
  private final byte[] bytes;
  private final long limit;
  private final int offsetSize;
  private final int referenceSize;
  private final long table;
  private final Map<Long, Long> sizes = new HashMap<>();

  private BinaryBounds(Source source) {
    this.source = source;
    this.bytes = source.bytes();
    this.limit = (32L << 20) + 128L * bytes.length;
    this.offsetSize = (int) unsigned(bytes.length - TRAILER + 6L, 1);
    this.referenceSize = (int) unsigned(bytes.length - TRAILER + 7L, 1);
    this.table = unsigned(bytes.length - 8L, 8);
  }

  static boolean isBinary(byte[] bytes) {
    return bytes.length >= MAGIC.length
        && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
  }

  /** Throws unless the list, with every shared object written out, has a reasonable size. */
  static void check(Source source) {
    BinaryBounds bounds = new BinaryBounds(source);
    bounds.size(bounds.unsigned(source.bytes().length - 16L, 8), 0);
  }

  private long size(long object, int depth) {
    Long known = sizes.get(object);
    if (known != null) {
      return known;
    } else if (depth > NativePlist.MAX_DEPTH) {
      throw NativePlist.tooDeep(source);
    }
    long at = unsigned(table + object * offsetSize, offsetSize);
    int marker = (int) unsigned(at++, 1);
    int type = marker >> 4;
    boolean hasLength = type >= 0x4 && type != 0x8;
    long length = hasLength ? marker & 0xf : 0;
    if (length == 0xf) {
      int lengthMarker = (int) unsigned(at++, 1);
      if (lengthMarker < 0x10 || lengthMarker > 0x13) {
        throw damaged();
      }
      int width = 1 << (lengthMarker & 0xf);
      length = unsigned(at, width);
      at += width;
    }
    if (length > bytes.length) {
      throw damaged();
    }
    long size = BYTES_PER_VALUE + length;
    long references = type == 0xd ? 2 * length : type >= 0xa ? length : 0;
    for (long i = 0; i < references; i++) {
      size += size(unsigned(at + i * referenceSize, referenceSize), depth + 1);
      if (size > limit) {
        throw new ContentException(
            "plist-too-large",
            source.location(),
            "the list's shared values come to more than " + (limit >> 20) + " MB when written out",
            "store each repeated value once, and refer to it by a key");
      }
    }
    sizes.put(object, size);
    return size;
  }

  /** A big-endian number, which in a sound file never exceeds an int. */
  private long unsigned(long at, int width) {
    if (at < 0 || width == 0 || at + width > bytes.length) {
      throw damaged();
    }
    long number = 0;
    for (int i = 0; i < width; i++) {
      number = (number << 8) | (bytes[(int) at + i] & 0xff);
      if (number > Integer.MAX_VALUE) {
        throw damaged();
      }
    }
    return number;
  }

  private ContentException damaged() {
    return NativePlist.broken(source.location(), "it is cut short or damaged");
  }
}
