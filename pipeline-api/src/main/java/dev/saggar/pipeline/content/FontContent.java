package dev.saggar.pipeline.content;

import dev.saggar.pack.internal.FontLayout;
import java.util.List;

/** A bitmap font. Of two glyphs or kernings with one key, the later counts. */
public record FontContent(
    String face, int size, int lineHeight, int base, List<Glyph> glyphs, List<Kerning> kernings) {

  /** The code point of the glyph that stands in for missing ones. */
  public static final int FALLBACK = FontLayout.FALLBACK;

  /** Keeps read-only copies of the lists. */
  public FontContent {
    glyphs = List.copyOf(glyphs);
    kernings = List.copyOf(kernings);
  }

  /** A picture drawn at the pen plus the offsets, from the top of the line. */
  public record Glyph(int codePoint, Region region, int offsetX, int offsetY, int advance) {}

  /** What to add to the pen between two code points. */
  public record Kerning(int first, int second, int amount) {}
}
