package dev.saggar.importers.internal.glyph;

import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.ScalableDecoder;
import dev.saggar.pipeline.Source;
import java.util.Set;

/** Draws the glyphs that fonts give as embedded pictures. It claims no file. */
public final class GlyphDecoder implements ScalableDecoder {
  @Override
  public Set<String> extensions() {
    return Set.of();
  }

  @Override
  public int priority() {
    return BUILT_IN;
  }

  @Override
  public boolean recognises(Source source) {
    return source.bytes().length > 0
        && source.bytes()[0] == 0
        && GlyphRecipe.marks(source.bytes())
        && FontRules.EXTENSIONS.stream().anyMatch(source::hasExtension);
  }

  @Override
  public Bitmap decode(Source source, ImportContext context) {
    GlyphRecipe recipe = GlyphRecipe.read(source.bytes());
    return draw(source, recipe, recipe.width(), recipe.height());
  }

  @Override
  public Bitmap draw(Source source, int width, int height, ImportContext context) {
    return draw(source, GlyphRecipe.read(source.bytes()), width, height);
  }

  private static Bitmap draw(Source source, GlyphRecipe recipe, int width, int height) {
    try {
      return recipe.draw(width, height);
    } catch (IllegalArgumentException e) {
      throw Sfnt.damaged(source, "a glyph cannot be drawn: " + e.getMessage());
    }
  }
}
