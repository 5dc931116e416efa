package dev.saggar.engine.storage;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * The file of values by key. docs/saving.md gives its format, which every later release must read.
 */
final class ValuesFile {
  private static final int MAGIC = 0x53474b56;
  private static final int VERSION = 1;
  private static final int FLAG = 0;
  private static final int WHOLE = 1;
  private static final int FLOAT = 2;
  private static final int TEXT = 3;

  private ValuesFile() {}

  static byte[] encode(Map<String, Object> values) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(MAGIC);
    out.writeInt(VERSION);
    out.writeInt(values.size());
    for (Map.Entry<String, Object> entry : values.entrySet()) {
      writeText(out, entry.getKey());
      if (entry.getValue() instanceof Boolean flag) {
        out.write(FLAG);
        out.writeBoolean(flag);
      } else if (entry.getValue() instanceof Long whole) {
        out.write(WHOLE);
        out.writeLong(whole);
      } else if (entry.getValue() instanceof Float number) {
        out.write(FLOAT);
        out.writeFloat(number);
      } else {
        out.write(TEXT);
        writeText(out, (String) entry.getValue());
      }
    }
    out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
    return bytes.toByteArray();
  }

  /**
   * Adds a file's values to an empty map. Returns false, with none, if the file is damaged.
   *
   * @throws IOException if a later release wrote it
   */
  static boolean decode(byte[] file, Map<String, Object> values) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(file);
    int end = file.length - 4;
    if (end < 12 || in.getInt() != MAGIC || in.getInt(end) != checksum(file, end)) {
      return false;
    }
    int version = in.getInt();
    if (version != VERSION) {
      throw new IOException("they are in format " + version + ", which needs a later Saggar");
    }
    try {
      for (int left = in.getInt(); left > 0; left--) {
        values.put(
            readText(in),
            switch (in.get()) {
              case FLAG -> in.get() != 0;
              case WHOLE -> in.getLong();
              case FLOAT -> in.getFloat();
              case TEXT -> readText(in);
              default -> throw new IllegalArgumentException("no such type");
            });
      }
      return true;
    } catch (RuntimeException e) {
      values.clear();
      return false;
    }
  }

  /** As Java holds it, so that even half a surrogate pair comes back. */
  private static void writeText(DataOutputStream out, String text) throws IOException {
    out.writeInt(text.length());
    out.writeChars(text);
  }

  private static String readText(ByteBuffer in) {
    int length = in.getInt();
    String text = in.asCharBuffer().subSequence(0, length).toString();
    ((Buffer) in).position(in.position() + 2 * length);
    return text;
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, length);
    return (int) sum.getValue();
  }
}
