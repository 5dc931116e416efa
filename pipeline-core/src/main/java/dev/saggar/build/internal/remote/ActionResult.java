package dev.saggar.build.internal.remote;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.saggar.build.internal.hash.Encoder;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Bazel's {@code ActionResult} message with one output file. Protocol Buffers write numbers and
 * byte strings as {@link Encoder} does, so four fields need no library.
 *
 * @param hash the blob's SHA-256, in hexadecimal
 */
record ActionResult(String hash, int size) {
  // A tag is a field's number and its wire type: 0 for a number, 2 for bytes.
  private static final int OUTPUT_FILES = 2 << 3 | 2;
  private static final int PATH = 1 << 3 | 2;
  private static final int DIGEST = 2 << 3 | 2;
  private static final int HASH = 1 << 3 | 2;
  private static final int SIZE_BYTES = 2 << 3;

  /** A message's last value for each tag. Servers add fields of their own. */
  private record Fields(Map<Long, byte[]> strings, Map<Long, Long> numbers) {
    static Fields of(byte[] message) {
      Fields fields = new Fields(new HashMap<>(), new HashMap<>());
      ByteBuffer in = ByteBuffer.wrap(message);
      while (in.hasRemaining()) {
        long tag = number(in);
        switch ((int) tag & 7) {
          case 0 -> fields.numbers.put(tag, number(in));
          case 1 -> take(in, Long.BYTES);
          case 2 -> fields.strings.put(tag, take(in, number(in)));
          case 5 -> take(in, Integer.BYTES);
          default -> throw new BufferUnderflowException();
        }
      }
      return fields;
    }

    byte[] string(long tag) {
      return strings.getOrDefault(tag, new byte[0]);
    }

    long integer(long tag) {
      return numbers.getOrDefault(tag, 0L);
    }
  }

  /** Empty for anything but a message that names a blob of at most {@code limit} bytes. */
  static Optional<ActionResult> parse(byte[] message, int limit) {
    try {
      Fields digest = Fields.of(Fields.of(Fields.of(message).string(OUTPUT_FILES)).string(DIGEST));
      String hash = new String(digest.string(HASH), US_ASCII);
      long size = digest.integer(SIZE_BYTES);
      return hash.matches("[0-9a-f]{64}") && size > 0 && size <= limit
          ? Optional.of(new ActionResult(hash, (int) size))
          : Optional.empty();
    } catch (BufferUnderflowException e) {
      return Optional.empty();
    }
  }

  byte[] toBytes() {
    byte[] digest =
        new Encoder().integer(HASH).text(hash).integer(SIZE_BYTES).integer(size).toBytes();
    byte[] file = new Encoder().integer(PATH).text("entry").integer(DIGEST).bytes(digest).toBytes();
    return new Encoder().integer(OUTPUT_FILES).bytes(file).toBytes();
  }

  private static long number(ByteBuffer in) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = in.get();
      value |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  private static byte[] take(ByteBuffer in, long length) {
    if (length < 0 || length > in.remaining()) {
      throw new BufferUnderflowException();
    }
    byte[] bytes = new byte[(int) length];
    in.get(bytes);
    return bytes;
  }
}
