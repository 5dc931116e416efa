package dev.saggar.presenters.internal;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.ShapedGlyphs;
import dev.saggar.pack.StringId;
import dev.saggar.pack.Strings;
import dev.saggar.pipeline.Presenter;
import dev.saggar.pipeline.internal.text.Words;
import dev.saggar.pipeline.presentation.Exhibit;
import dev.saggar.pipeline.presentation.ExhibitContext;
import dev.saggar.pipeline.presentation.Extraction;
import dev.saggar.pipeline.presentation.JsonWriter;
import dev.saggar.pipeline.presentation.PartIds;
import dev.saggar.pipeline.presentation.RegionGroup;
import dev.saggar.pipeline.presentation.TextTable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** A table of strings, language by language. */
public final class StringsPresenter implements Presenter<Strings> {
  @Override
  public AssetType<Strings> assetType() {
    return AssetType.STRINGS;
  }

  @Override
  public String summary(Entry entry) {
    Strings strings = view(entry);
    return Words.count(strings.keys().size(), "key")
        + " in "
        + Words.count(strings.locales().size(), "language");
  }

  @Override
  public Optional<TextTable> table(Entry entry) {
    return figures(entry);
  }

  @Override
  public Optional<TextTable> figures(Entry entry) {
    return Optional.of(LanguageCosts.of(view(entry)));
  }

  @Override
  public void writeJson(Entry entry, JsonWriter json) {
    Strings strings = view(entry);
    List<String> keys = strings.keys();
    List<String> locales = strings.locales();
    json.objects(
        "keys",
        keys.size(),
        key -> json.field("key", keys.get(key)).field("placeholders", strings.placeholders(key)));
    json.objects(
        "languages",
        locales.size(),
        locale -> {
          json.field("locale", locales.get(locale))
              .field("lineHeight", strings.lineHeight(locale))
              .field("base", strings.base(locale));
          json.objects(
              "strings",
              IntStream.range(0, keys.size())
                  .filter(key -> strings.formCount(key, locale) > 0)
                  .boxed()
                  .toList(),
              key -> {
                json.field("key", keys.get(key));
                json.objects(
                    "forms",
                    strings.formCount(key, locale),
                    i -> writeForm(strings, strings.form(key, locale, i), json));
              });
        });
    ShapedGlyphs glyphs = strings.glyphs();
    json.objects(
        "glyphs",
        glyphs.count(),
        glyph -> {
          json.field("kind", glyphs.kind(glyph))
              .field("font", glyphs.font(glyph))
              .field("index", glyphs.index(glyph))
              .field("offset", List.of(glyphs.offsetX(glyph), glyphs.offsetY(glyph)))
              .field("advance", glyphs.advance(glyph))
              .field("level", glyphs.level(glyph))
              .field("break", glyphs.breakBefore(glyph))
              .field(
                  "color",
                  glyphs.color(glyph) == 0
                      ? null
                      : String.format(Locale.ROOT, "#%08x", glyphs.color(glyph)));
          if (glyphs.region(glyph) >= 0) {
            RegionJson.write(strings.pack(), glyphs.region(glyph), json);
          }
        });
  }

  @Override
  public void extract(Entry entry, Extraction out) {
    out.json();
  }

  @Override
  public Optional<Exhibit> exhibit(Entry entry, ExhibitContext context) {
    Strings strings = view(entry);
    return Optional.of(
        context
            .key()
            .map(key -> PhraseExhibit.of(strings, key, context))
            .orElseGet(() -> new StringsExhibit(strings, context)));
  }

  /** The glyphs are those of its fonts. */
  @Override
  public List<RegionGroup> regions(Entry entry) {
    return List.of(RegionGroup.numbered(entry, true));
  }

  @Override
  public Optional<PartIds> partIds(Entry entry) {
    return Optional.of(
        new PartIds(
            "Keys", StringId.class, view(entry).keys().stream().map(PartIds.Part::new).toList()));
  }

  private static void writeForm(Strings strings, int form, JsonWriter json) {
    List<Integer> run =
        IntStream.range(0, strings.glyphCount(form)).mapToObj(i -> strings.glyph(form, i)).toList();
    json.field("text", strings.text(form))
        .field("rightToLeft", strings.isRightToLeft(form))
        .field("glyphs", run);
  }
}
