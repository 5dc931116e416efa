package dev.saggar.importers.internal.strings;

import com.ibm.icu.lang.UCharacter;
import dev.saggar.importers.internal.glyph.Repertoire;
import dev.saggar.pipeline.content.FontContent;
import dev.saggar.pipeline.content.GlyphPicture;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A bitmap font of a table, which has one glyph for each character, and kerning. */
final class PictureFont implements TableFont {
  private final String name;
  private final FontContent font;
  private final float scale;
  private final Map<Integer, GlyphPicture> glyphs = new HashMap<>();
  private final Map<List<Integer>, Integer> kernings = new HashMap<>();

  /** {@code scale} is the font's pixels to a point. */
  PictureFont(String name, FontContent font, float scale) {
    this.name = name;
    this.font = font;
    this.scale = scale;
    for (FontContent.Glyph glyph : font.glyphs()) {
      glyphs.put(
          glyph.codePoint(),
          new GlyphPicture(
              glyph.region(),
              null,
              glyph.offsetX() / scale,
              (glyph.offsetY() - font.base()) / scale,
              glyph.advance() / scale));
    }
    font.kernings()
        .forEach(pair -> kernings.put(List.of(pair.first(), pair.second()), pair.amount()));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean has(int codePoint) {
    return glyphs.containsKey(codePoint);
  }

  @Override
  public float ascent() {
    return font.base() / scale;
  }

  @Override
  public float descent() {
    return (font.lineHeight() - font.base()) / scale;
  }

  @Override
  public BitSet repertoire() {
    BitSet characters = new BitSet();
    glyphs.keySet().stream()
        .filter(Character::isValidCodePoint)
        .filter(Repertoire::isDrawn)
        .forEach(characters::set);
    return characters;
  }

  @Override
  public Piece character(int codePoint) {
    return piece(0, codePoint, 0);
  }

  @Override
  public List<Piece> shape(String text, int start, int end, boolean rightToLeft, String locale) {
    List<Piece> pieces = new ArrayList<>();
    for (int at = start, next; at < end; at = next) {
      int codePoint = text.codePointAt(at);
      next = at + Character.charCount(codePoint);
      int kerning =
          rightToLeft || next == end
              ? 0
              : kernings.getOrDefault(List.of(codePoint, text.codePointAt(next)), 0);
      pieces.add(piece(at, rightToLeft ? UCharacter.getMirror(codePoint) : codePoint, kerning));
    }
    return pieces;
  }

  /** As a font that is drawn by itself treats what it lacks. */
  private Piece piece(int cluster, int codePoint, int kerning) {
    boolean isSpace = Character.isSpaceChar(codePoint);
    if (codePoint >= 0 && !Repertoire.isDrawn(codePoint)) {
      return new Piece(cluster, null, -1, 0, 0, 0, false);
    }
    GlyphPicture picture =
        glyphs.getOrDefault(codePoint, glyphs.get(isSpace ? ' ' : FontContent.FALLBACK));
    float advance =
        picture != null
            ? picture.advance()
            : isSpace ? (float) Math.ceil(font.lineHeight() / scale / 4) : 0;
    return new Piece(
        cluster, picture, -1, 0, 0, advance + kerning / scale, !isSpace && !has(codePoint));
  }
}
