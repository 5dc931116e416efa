package dev.saggar.build.internal.writers;

import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Processor;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.FontContent;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Drops the kerning of glyphs that a font lacks, which exporters keep when given a subset. */
public final class KerningProcessor implements Processor<FontContent> {
  @Override
  public Class<FontContent> contentType() {
    return FontContent.class;
  }

  @Override
  public FontContent process(FontContent font, Source source, ImportContext context) {
    Set<Integer> present =
        font.glyphs().stream().map(FontContent.Glyph::codePoint).collect(Collectors.toSet());
    List<FontContent.Kerning> kernings =
        font.kernings().stream()
            .filter(pair -> present.contains(pair.first()) && present.contains(pair.second()))
            .toList();
    return new FontContent(
        font.face(), font.size(), font.lineHeight(), font.base(), font.glyphs(), kernings);
  }
}
