package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.FontLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.content.FontContent;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes a bitmap font. */
public final class FontWriter extends BuiltInWriter<FontContent> {
  public FontWriter() {
    super(FontContent.class, AssetType.FONT);
  }

  @Override
  public void write(FontContent font, AssetOutput out) {
    fill(font, out.add(FontLayout.ROOT), out);
  }

  static void fill(FontContent font, int root, AssetOutput out) {
    out.putString(root + FontLayout.FACE, font.face());
    out.putInt(root + FontLayout.SIZE, Math.abs(font.size()));
    out.putInt(root + FontLayout.LINE_HEIGHT, font.lineHeight());
    out.putInt(root + FontLayout.BASE, font.base());

    SortedMap<Integer, FontContent.Glyph> glyphs = new TreeMap<>();
    font.glyphs().forEach(glyph -> glyphs.put(glyph.codePoint(), glyph));
    out.addRows(
        FontLayout.GLYPHS,
        root,
        glyphs.values(),
        (glyph, at) -> {
          out.putInt(at + FontLayout.CODE_POINT, glyph.codePoint());
          out.putInt(at + FontLayout.REGION, out.addRegion(glyph.region()));
          out.putInt(at + FontLayout.OFFSET_X, glyph.offsetX());
          out.putInt(at + FontLayout.OFFSET_Y, glyph.offsetY());
          out.putInt(at + FontLayout.ADVANCE, glyph.advance());
        });

    SortedMap<Long, Integer> kernings = new TreeMap<>();
    font.kernings()
        .forEach(pair -> kernings.put(FontLayout.pair(pair.first(), pair.second()), pair.amount()));
    out.addRows(
        FontLayout.KERNINGS,
        root,
        kernings.entrySet(),
        (pair, at) -> {
          out.putLong(at + FontLayout.PAIR, pair.getKey());
          out.putInt(at + FontLayout.AMOUNT, pair.getValue());
        });
  }
}
