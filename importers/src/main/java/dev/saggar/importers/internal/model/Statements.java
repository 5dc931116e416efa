package dev.saggar.importers.internal.model;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Feeds an OBJ or MTL file to the library, which counts no lines, and stumbles over tabs, comments
 * at the end of a line, and lines that go on.
 */
final class Statements extends BufferedReader {
  private final String file;
  private final UnaryOperator<String> rewrite;
  private int line;

  /** {@code rewrite} gets each statement, and may return an empty one to drop it. */
  Statements(String text, String file, UnaryOperator<String> rewrite) {
    super(new StringReader(text));
    this.file = file;
    this.rewrite = rewrite;
  }

  /** Where the last statement ended. */
  Location location() {
    return new Location(file, line, 0);
  }

  @Override
  public @Nullable String readLine() throws IOException {
    StringBuilder statement = new StringBuilder();
    String part;
    boolean goesOn;
    do {
      part = super.readLine();
      if (part == null) {
        return statement.isEmpty() ? null : rewrite.apply(statement.toString().strip());
      }
      line++;
      part = part.replace('\t', ' ').strip();
      // A name may have the sign within it.
      int comment =
          part.startsWith("#")
              ? 0
              : part.indexOf(part.startsWith("v") || part.startsWith("f") ? "#" : " # ");
      part = comment < 0 ? part : part.substring(0, comment);
      goesOn = part.endsWith("\\");
      statement.append(part, 0, part.length() - (goesOn ? 1 : 0)).append(' ');
    } while (goesOn);
    return rewrite.apply(statement.toString().strip());
  }

  /** A statement's first word, in small letters. */
  static String keyword(String statement) {
    int end = statement.indexOf(' ');
    return (end < 0 ? statement : statement.substring(0, end)).toLowerCase(Locale.ROOT);
  }

  static String rest(String statement) {
    return statement.substring(keyword(statement).length()).strip();
  }

  /** The error for what the library could not read. */
  ContentException unreadable() {
    return Problems.damaged(
        location(),
        "this line cannot be read: a number is missing, or is not written as 0.5 or -1 is");
  }
}
