package dev.saggar.pipeline.content;

import java.util.List;
import java.util.Map;

/**
 * A font that was drawn from outlines. It becomes a {@code font}, as a {@link FontContent} does,
 * but its lengths are points, with fractions.
 *
 * @param scale the {@code scale} that the settings give the asset
 * @param glyphs by code point, with {@link FontContent#FALLBACK} for the one that stands in for
 *     missing ones
 */
public record OutlineFontContent(
    String face,
    float scale,
    float size,
    float lineHeight,
    float base,
    Map<Integer, GlyphPicture> glyphs,
    List<Kerning> kernings) {
  /** Keeps read-only copies. */
  public OutlineFontContent {
    glyphs = Map.copyOf(glyphs);
    kernings = List.copyOf(kernings);
  }

  /** What to add to the pen between two code points. */
  public record Kerning(int first, int second, float amount) {}
}
