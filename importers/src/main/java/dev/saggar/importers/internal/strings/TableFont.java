package dev.saggar.importers.internal.strings;

import dev.saggar.pipeline.content.GlyphPicture;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A font as a table uses it. Lengths are points, with y down. */
interface TableFont extends AutoCloseable {
  /**
   * A glyph in its place.
   *
   * @param cluster the index in the text of the first character that it is for
   * @param index in the font's file, or -1 in a bitmap font
   * @param isMissing whether it only stands in for a character
   */
  record Piece(
      int cluster,
      @Nullable GlyphPicture picture,
      int index,
      float offsetX,
      float offsetY,
      float advance,
      boolean isMissing) {}

  /** As the rule names it. */
  String name();

  boolean has(int codePoint);

  /** From the top of a line to its baseline. */
  float ascent();

  /** From a baseline to the top of the next line. */
  float descent();

  /** The characters that it offers to text which is made up at run time. */
  BitSet repertoire();

  /** A character by itself, or the stand-in for one that it lacks. */
  Piece character(int codePoint);

  /** A part of a text that has one script and direction, in the order of reading. */
  List<Piece> shape(String text, int start, int end, boolean rightToLeft, String locale);

  @Override
  default void close() {}
}
