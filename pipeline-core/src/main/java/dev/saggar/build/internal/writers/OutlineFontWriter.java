package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.FontLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.content.FontContent;
import dev.saggar.pipeline.content.GlyphPicture;
import dev.saggar.pipeline.content.OutlineFontContent;
import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes a font that was drawn from outlines, with the long root. */
public final class OutlineFontWriter extends BuiltInWriter<OutlineFontContent> {
  public OutlineFontWriter() {
    super(OutlineFontContent.class, AssetType.FONT);
  }

  @Override
  public void write(OutlineFontContent font, AssetOutput out) {
    float parts = font.scale() * FontLayout.PARTS;
    SortedMap<Integer, GlyphPicture> pictures = new TreeMap<>(font.glyphs());
    List<FontContent.Glyph> glyphs = new ArrayList<>();
    pictures.forEach(
        (codePoint, glyph) ->
            glyphs.add(
                new FontContent.Glyph(
                    codePoint,
                    glyph.region(),
                    Math.round(glyph.offsetX() * parts),
                    Math.round((font.base() + glyph.offsetY()) * parts),
                    Math.round(glyph.advance() * parts))));
    List<FontContent.Kerning> kernings = new ArrayList<>();
    for (OutlineFontContent.Kerning pair : font.kernings()) {
      int amount = Math.round(pair.amount() * parts);
      if (amount != 0) {
        kernings.add(new FontContent.Kerning(pair.first(), pair.second(), amount));
      }
    }
    int root = out.add(FontLayout.LONG_ROOT);
    FontWriter.fill(
        new FontContent(
            font.face(),
            0,
            Math.round(font.lineHeight() * parts),
            Math.round(font.base() * parts),
            glyphs,
            kernings),
        root,
        out);
    out.putInt(root + FontLayout.SIZE, FontLayout.LONG);
    out.putInt(root + FontLayout.LONG_SIZE, Math.round(Math.abs(font.size()) * parts));
    if (pictures.values().stream().anyMatch(glyph -> glyph.backing() != null)) {
      out.addRows(
          FontLayout.BACKINGS,
          root,
          pictures.values(),
          (glyph, at) -> {
            Region backing = glyph.backing();
            out.putInt(
                at + FontLayout.BACKING_REGION, backing == null ? -1 : out.addRegion(backing));
          });
    }
  }
}
