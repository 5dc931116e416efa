package dev.saggar.presenters.internal;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.Phrase;
import dev.saggar.engine.text.TextLayout;
import dev.saggar.pack.Regions;
import dev.saggar.pack.ShapedGlyphs;
import dev.saggar.pack.Strings;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.presentation.Exhibit;
import dev.saggar.pipeline.presentation.ExhibitContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** One string of a table. */
final class PhraseExhibit {
  private PhraseExhibit() {}

  static Exhibit of(Strings strings, String key, ExhibitContext context) {
    Locale locale = context.locale().orElse(Locale.ROOT);
    List<String> keys = strings.keys();
    if (!keys.contains(AssetPaths.normalize(key))) {
      throw unknown(strings, "there is no key \"" + key + '"' + Names.suggest(key, keys));
    }
    int index = strings.key(key);
    for (String name : context.values().keySet()) {
      if (!strings.placeholders(index).contains(name)) {
        throw unknown(
            strings,
            "\""
                + key
                + "\" has no placeholder \""
                + name
                + "\"; it has "
                + strings.placeholders(index));
      }
    }
    TextLayout text =
        new TextLayout()
            .set(phrase(strings, key, locale, context), context.wrapWidth(), Align.START);
    float width = Math.max(text.width(), context.wrapWidth());
    Bounds bounds = new Bounds().set(0, 0, width, text.height());
    // Room for each glyph's overhang, should it stand at an edge.
    int source = strings.source(index, strings.locale(locale));
    ShapedGlyphs glyphs = strings.glyphs();
    Regions regions = strings.pack().regions();
    for (int i = 0; i < strings.formCount(index, source); i++) {
      int form = strings.form(index, source, i);
      IntStream.range(0, strings.glyphCount(form))
          .map(at -> strings.glyph(form, at))
          .filter(glyph -> glyphs.region(glyph) >= 0)
          .forEach(
              glyph -> {
                float left = glyphs.offsetX(glyph);
                float top = strings.base(source) + glyphs.offsetY(glyph);
                bounds.include(
                    new Bounds()
                        .set(
                            left,
                            top,
                            width
                                + left
                                + regions.fullWidth(glyphs.region(glyph))
                                - glyphs.advance(glyph),
                            text.height()
                                + top
                                + regions.fullHeight(glyphs.region(glyph))
                                - strings.lineHeight(source)));
              });
    }
    return new TextExhibit(text, bounds);
  }

  /** With those of the user's values that it has placeholders for. */
  static Phrase phrase(Strings strings, String key, Locale locale, ExhibitContext context) {
    Phrase phrase = new Phrase(context.textures(), strings, key, () -> locale);
    for (String name : strings.placeholders(strings.key(key))) {
      String value = context.values().get(name);
      if (value != null && value.matches("-?(0|[1-9]\\d{0,17})")) {
        phrase.set(name, Long.parseLong(value));
      } else if (value != null) {
        phrase.set(name, value);
      }
    }
    return phrase;
  }

  private static ContentException unknown(Strings strings, String message) {
    return new ContentException(
        "unknown-key",
        Location.of(strings.name()),
        message,
        "without --key, all the strings are drawn");
  }
}
