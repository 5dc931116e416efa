package dev.saggar.audio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words and tags that lie around sound in several formats. */
final class Tags {
  private static final int ID3_HEADER = 10;
  private static final int ID3V1_SIZE = 128;
  private static final Pattern LOOP = Pattern.compile("(?i)LOOP_?(START|END|LENGTH) *+=(.*)");
  private static final Pattern TIME =
      Pattern.compile("(?:(?:(\\d{1,2}):)?(\\d{1,4}):)?(\\d{1,9}(?:\\.\\d{1,20})?)");

  private Tags() {}

  /** Four bytes as text. */
  static String word(ByteBuffer file, int at) {
    return text(file, at, 4);
  }

  static boolean has(ByteBuffer file, int at, String text) {
    return at >= 0
        && at <= file.limit() - text.length()
        && text(file, at, text.length()).equals(text);
  }

  /** The file without the ID3 tags that taggers put before any format. */
  static ByteBuffer afterId3(ByteBuffer file) throws IOException {
    int start = 0;
    while (has(file, start, "ID3")) {
      int size = 0;
      for (int i = 6; i < ID3_HEADER; i++) {
        size = size << 7 | (file.get(start + i) & 0x7f);
      }
      start += size + ((file.get(start + 5) & 0x10) == 0 ? ID3_HEADER : 2 * ID3_HEADER);
      if (start > file.limit()) {
        throw new IOException("it ends in the middle of its ID3 tag");
      }
    }
    return file.slice(start, file.limit() - start);
  }

  /** Where the file ends, but for an ID3 tag of the first version. */
  static int beforeId3v1(ByteBuffer file) {
    return file.limit() - (has(file, file.limit() - ID3V1_SIZE, "TAG") ? ID3V1_SIZE : 0);
  }

  /** The loop that Vorbis comments state, by LOOPSTART with LOOPLENGTH, LOOPEND or neither. */
  static @Nullable Loop loop(ByteBuffer comments, long frames, int rate) {
    ByteBuffer in = comments.slice().order(ByteOrder.LITTLE_ENDIAN);
    Map<String, Long> values = new HashMap<>();
    comment(in);
    for (int left = in.getInt(); left > 0; left--) {
      Matcher match = LOOP.matcher(comment(in));
      if (match.matches()) {
        values.put(match.group(1).toUpperCase(Locale.ROOT), frames(match.group(2).strip(), rate));
      }
    }
    long start = values.getOrDefault("START", 0L);
    long length = values.getOrDefault("LENGTH", 0L);
    long end = values.getOrDefault("END", 0L);
    return values.isEmpty()
        ? null
        : new Loop(
            Math.min(length, end) < 0 ? -1 : start,
            length > 0 ? start + length : end > 0 ? end : frames);
  }

  /**
   * A whole number is frames, and one with a point or a colon is a time. Anything else is -1, which
   * fits no sound.
   */
  private static long frames(String value, int rate) {
    Matcher time = TIME.matcher(value);
    if (value.matches("\\d{1,15}")) {
      return Long.parseLong(value);
    } else if (!time.matches()) {
      return -1;
    }
    double seconds = 0;
    for (int part = 1; part <= 3; part++) {
      seconds =
          60 * seconds + (time.group(part) == null ? 0 : Double.parseDouble(time.group(part)));
    }
    return Math.round(seconds * rate);
  }

  private static String comment(ByteBuffer in) {
    int length = in.getInt();
    String text = text(in, in.position(), length);
    in.position(in.position() + length);
    return text;
  }

  private static String text(ByteBuffer file, int at, int length) {
    return ISO_8859_1.decode(file.slice(at, length)).toString();
  }
}
