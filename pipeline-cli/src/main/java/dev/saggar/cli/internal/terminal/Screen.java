package dev.saggar.cli.internal.terminal;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.HexFormat;

/** Standard output or standard error. Control characters in users' text never reach it. */
public final class Screen {
  private final PrintWriter writer;
  private final boolean color;

  /** With {@code color}, the stream is a terminal that takes escape sequences. */
  public Screen(Writer writer, boolean color) {
    this.writer = new PrintWriter(writer);
    this.color = color;
  }

  public boolean hasColor() {
    return color;
  }

  public Screen text(String text) {
    return raw(visible(text));
  }

  public Screen styled(Style style, String text) {
    return color ? raw("\u001b[" + style.code + "m").text(text).raw("\u001b[0m") : text(text);
  }

  public void line(String text) {
    text(text).raw("\n");
  }

  /** Prints Saggar's own text, which may hold line ends and escape sequences. */
  public Screen raw(String text) {
    writer.print(text);
    return this;
  }

  public void flush() {
    writer.flush();
  }

  /** Spells out the characters that would steer a terminal or reorder a line. */
  static String visible(String text) {
    StringBuilder result = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isSteering(c)) {
        result.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        result.append(c);
      }
    }
    return result.toString();
  }

  static boolean isSteering(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
