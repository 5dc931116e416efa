package dev.saggar.pipeline.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A text file's characters, without any byte order mark.
 *
 * @param guessedLine the first line with bytes that are not valid in the charset, or 0
 */
public record DecodedText(String text, String charset, int guessedLine) {
  private static final Pattern DECLARATION =
      Pattern.compile("\\s*<\\?xml[^>]*?encoding\\s*=\\s*[\"']([A-Za-z0-9][\\w.-]*)[\"']");

  public static DecodedText of(byte[] bytes) {
    Charset charset = detect(bytes);
    CharsetDecoder decoder = charset.newDecoder();
    ByteBuffer input = ByteBuffer.wrap(bytes);
    CharBuffer output =
        CharBuffer.allocate((int) (bytes.length * Math.max(1.0, decoder.maxCharsPerByte())) + 1);
    int guessedLine = 0;
    for (CoderResult result = decoder.decode(input, output, true);
        result.isError();
        result = decoder.decode(input, output, true)) {
      if (guessedLine == 0) {
        guessedLine = 1 + (int) output.duplicate().flip().chars().filter(c -> c == '\n').count();
      }
      byte[] stray = new byte[result.length()];
      input.get(stray);
      output.put(
          charset.equals(UTF_8) ? new String(stray, Charset.forName("windows-1252")) : "\ufffd");
    }
    decoder.flush(output);
    output.flip();
    if (output.hasRemaining() && output.get(0) == '\ufeff') {
      output.get();
    }
    return new DecodedText(output.toString(), charset.name(), guessedLine);
  }

  /** These formats all start with ASCII, so where the zeros fall gives a wide encoding away. */
  private static Charset detect(byte[] bytes) {
    int head = bytes.length < 4 ? -1 : ByteBuffer.wrap(bytes).getInt();
    if (head == 0xfeff || (head & 0xffffff00) == 0) {
      return Charset.forName("UTF-32BE");
    } else if (head == 0xfffe0000 || (head & 0x00ffffff) == 0) {
      return Charset.forName("UTF-32LE");
    } else if (head >>> 16 == 0xfeff || (head & 0xff00ff00) == 0) {
      return StandardCharsets.UTF_16BE;
    } else if (head >>> 16 == 0xfffe || (head & 0x00ff00ff) == 0) {
      return StandardCharsets.UTF_16LE;
    }
    Matcher declared =
        DECLARATION.matcher(
            new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1));
    if (declared.lookingAt() && Charset.isSupported(declared.group(1))) {
      Charset charset = Charset.forName(declared.group(1));
      // A file that was saved again as UTF-8 keeps its old declaration. Text in a legacy charset
      // is almost never valid UTF-8 by chance, and a wide one could not have been read this far.
      boolean wide = charset.name().startsWith("UTF-");
      return wide || isUtf8(bytes) ? UTF_8 : charset;
    }
    return UTF_8;
  }

  private static boolean isUtf8(byte[] bytes) {
    return !UTF_8
        .newDecoder()
        .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), true)
        .isError();
  }
}
