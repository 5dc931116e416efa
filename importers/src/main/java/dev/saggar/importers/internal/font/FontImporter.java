package dev.saggar.importers.internal.font;

import dev.saggar.importers.internal.glyph.FontRules;
import dev.saggar.importers.internal.glyph.SizedFont;
import dev.saggar.importers.internal.strings.Needs;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.FontContent;
import dev.saggar.pipeline.content.GlyphPicture;
import dev.saggar.pipeline.content.OutlineFontContent;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws a TrueType or OpenType font at each size that the rules ask for. */
public final class FontImporter implements Importer<OutlineFontContent> {
  @Override
  public Set<String> extensions() {
    return FontRules.EXTENSIONS;
  }

  @Override
  public int edition() {
    return 2;
  }

  @Override
  public int priority() {
    return BUILT_IN;
  }

  @Override
  public List<Setting<?>> typedSettings() {
    return FontRules.ALL;
  }

  @Override
  public OutlineFontContent read(Source source, ImportContext context) {
    FontRules.Sizes sizes = context.setting(source.name(), FontRules.SIZE);
    Map<Double, BitSet> needs = Needs.of(source.name(), context);
    Kerning kerning = new Kerning();
    for (double size : sizes.isList() ? new LinkedHashSet<>(sizes.points()) : Set.<Double>of()) {
      String label = FontRules.spell(size);
      context.emit(label, draw(source, source.name() + '#' + label, size, needs, kerning, context));
    }
    return draw(source, source.name(), sizes.points().get(0), needs, kerning, context);
  }

  private static OutlineFontContent draw(
      Source source,
      String asset,
      double size,
      Map<Double, BitSet> needs,
      Kerning kerning,
      ImportContext context) {
    try (SizedFont font = new SizedFont(source, asset, size, context)) {
      BitSet characters = font.repertoire();
      needs.getOrDefault(size, new BitSet()).stream()
          .filter(c -> font.typeface().glyph(c) != 0)
          .forEach(characters::set);
      font.checkRoomFor(characters.cardinality());
      Map<Integer, GlyphPicture> glyphs = new HashMap<>();
      glyphs.put(FontContent.FALLBACK, font.picture(0));
      characters.stream().forEach(c -> glyphs.put(c, font.picture(font.typeface().glyph(c))));
      Object face =
          List.of(context.setting(asset, FontRules.FACE), context.setting(asset, FontRules.AXES));
      return new OutlineFontContent(
          font.typeface().name(),
          context.setting(source.name(), FontRules.SCALE).floatValue(),
          (float) size,
          font.ascent() + font.descent(),
          font.ascent(),
          glyphs,
          kerning.of(font, face, characters));
    }
  }
}
