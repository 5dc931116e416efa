package dev.saggar.importers.internal.strings;

import dev.saggar.importers.internal.glyph.SizedFont;
import java.text.Normalizer;
import java.util.BitSet;
import java.util.List;

/** A TrueType or OpenType font of a table. */
record ShapedFont(String name, SizedFont font) implements TableFont {
  /** HarfBuzz builds an accented letter from its parts, where a font has only those. */
  @Override
  public boolean has(int codePoint) {
    return font.typeface().glyph(codePoint) != 0
        || Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFD)
            .codePoints()
            .allMatch(part -> font.typeface().glyph(part) != 0);
  }

  @Override
  public float ascent() {
    return font.ascent();
  }

  @Override
  public float descent() {
    return font.descent();
  }

  @Override
  public BitSet repertoire() {
    BitSet characters = font.repertoire();
    font.checkRoomFor(characters.cardinality());
    return characters;
  }

  @Override
  public Piece character(int codePoint) {
    int glyph = codePoint < 0 ? 0 : font.typeface().glyph(codePoint);
    return new Piece(
        0, font.picture(glyph), glyph, 0, 0, font.picture(glyph).advance(), glyph == 0);
  }

  @Override
  public List<Piece> shape(String text, int start, int end, boolean rightToLeft, String locale) {
    return font.typeface().shape(text, start, end, rightToLeft, locale).stream()
        .map(
            shaped ->
                new Piece(
                    shaped.cluster(),
                    font.picture(shaped.glyph()),
                    shaped.glyph(),
                    font.points(shaped.offsetX()),
                    font.points(-shaped.offsetY()),
                    font.points(shaped.advance()),
                    shaped.glyph() == 0))
        .toList();
  }

  @Override
  public void close() {
    font.close();
  }
}
