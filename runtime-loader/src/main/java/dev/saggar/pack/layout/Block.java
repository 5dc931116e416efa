package dev.saggar.pack.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.pack.PackException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Little-endian bytes read in place. A position is a count of bytes from the first. Every read is
 * checked, so damaged data gives a {@link PackException} and nothing else. Safe for any number of
 * threads.
 */
public class Block {
  private final ByteBuffer data;
  private final int size;
  private final String origin;

  /** Wraps the buffer's remaining bytes; {@code origin} names them in errors. */
  public Block(ByteBuffer data, String origin) {
    this.data = data.slice().order(ByteOrder.LITTLE_ENDIAN);
    this.size = this.data.remaining();
    this.origin = origin;
  }

  /** The number of bytes. */
  public final int size() {
    return size;
  }

  /** Reads 16 bits at a position, without a sign. */
  public final int u16(int at) {
    return data.getChar(checked(at, 2));
  }

  /** Reads 32 bits at a position. */
  public final int i32(int at) {
    return data.getInt(checked(at, 4));
  }

  /** Reads 64 bits at a position. */
  public final long i64(int at) {
    return data.getLong(checked(at, 8));
  }

  /** Reads a 32-bit float at a position. In a damaged pack it may be NaN or infinite. */
  public final float f32(int at) {
    return data.getFloat(checked(at, 4));
  }

  /** Reads 32 bits at a position, and says whether any is set. */
  public final boolean flag(int at) {
    return i32(at) != 0;
  }

  /** Reads a number that must be at least 0 and below {@code limit}. */
  public final int index(int at, int limit) {
    int index = i32(at);
    if (index < 0 || index >= limit) {
      throw damaged("the number " + index + " at byte " + at + " is not below " + limit);
    }
    return index;
  }

  /** Reads an ordinal and returns its constant. */
  public final <E> E choice(int at, E[] values) {
    return values[index(at, values.length)];
  }

  /** Decodes the string that the field at {@code at} points to. */
  public final String string(int at) {
    int length = stringLength(at);
    if (length == 0) {
      return "";
    }
    byte[] bytes = new byte[length];
    int start = i32(at) + 4;
    for (int i = 0; i < length; i++) {
      bytes[i] = data.get(start + i);
    }
    return new String(bytes, UTF_8);
  }

  /** A read-only, little-endian window on some of the bytes. */
  public final ByteBuffer bytes(int at, int length) {
    ByteBuffer window = data.asReadOnlyBuffer();
    // Through Buffer, because older Android lacks the covariant overrides.
    ((Buffer) window).limit(checked(at, length) + length).position(at);
    return window.slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The exception to throw when these bytes make no sense. */
  public final PackException damaged(String cause) {
    return new PackException(origin + " is damaged: " + cause);
  }

  final int u8(int at) {
    return data.get(checked(at, 1)) & 0xff;
  }

  final int stringLength(int at) {
    int start = i32(at);
    if (start == 0) {
      return 0;
    }
    int length = i32(start);
    checked(start + 4, length);
    return length;
  }

  /** Orders the stored string against {@code text} by code point, allocating nothing. */
  final int compare(int at, String text) {
    int position = i32(at) + 4;
    int end = position + stringLength(at);
    int index = 0;
    while (position < end && index < text.length()) {
      int stored = data.get(position++) & 0xff;
      if (stored >= 0xc0) {
        int more = stored >= 0xf0 ? 3 : stored >= 0xe0 ? 2 : 1;
        stored &= 0x3f >> more;
        for (; more > 0 && position < end; more--) {
          stored = (stored << 6) | (data.get(position++) & 0x3f);
        }
      }
      int wanted = text.codePointAt(index);
      if (stored != wanted) {
        return stored - wanted;
      }
      index += Character.charCount(wanted);
    }
    return position < end ? 1 : index < text.length() ? -1 : 0;
  }

  final int checked(int at, long length) {
    if (at < 0 || length < 0 || length > size - (long) at) {
      throw damaged(length + " bytes at " + at + " lie outside its " + size + " bytes");
    }
    return at;
  }
}
