package dev.saggar.presenters.internal;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Font;
import dev.saggar.pack.Regions;
import dev.saggar.pipeline.Presenter;
import dev.saggar.pipeline.internal.text.Words;
import dev.saggar.pipeline.presentation.Exhibit;
import dev.saggar.pipeline.presentation.ExhibitContext;
import dev.saggar.pipeline.presentation.Extraction;
import dev.saggar.pipeline.presentation.JsonWriter;
import dev.saggar.pipeline.presentation.RegionGroup;
import dev.saggar.pipeline.presentation.TextTable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** A font, glyph by glyph. */
public final class FontPresenter implements Presenter<Font> {

  @Override
  public AssetType<Font> assetType() {
    return AssetType.FONT;
  }

  @Override
  public String summary(Entry entry) {
    Font font = view(entry);
    return Words.count(font.glyphCount(), "glyph")
        + ", "
        + Words.count(font.kerningCount(), "kerning pair")
        + ", lines of "
        + font.lineHeight();
  }

  @Override
  public Optional<TextTable> table(Entry entry) {
    Font font = view(entry);
    TextTable rows = new TextTable("Code point", "Glyph", "Size", "Advance");
    Regions regions = font.pack().regions();
    for (int i = 0; i < font.glyphCount(); i++) {
      int codePoint = font.codePoint(i);
      boolean valid = Character.isValidCodePoint(codePoint);
      rows.add(
          valid ? String.format(Locale.ROOT, "U+%04X", codePoint) : "fallback",
          valid ? Character.toString(codePoint) : "",
          Words.size(regions.fullWidth(font.region(i)), regions.fullHeight(font.region(i))),
          "" + font.advance(i));
    }
    return Optional.of(rows);
  }

  @Override
  public void writeJson(Entry entry, JsonWriter json) {
    Font font = view(entry);
    json.field("face", font.face())
        .field("size", font.size())
        .field("lineHeight", font.lineHeight())
        .field("base", font.base());
    json.objects(
        "glyphs",
        font.glyphCount(),
        i -> {
          json.field("codePoint", font.codePoint(i))
              .field("offset", List.of(font.offsetX(i), font.offsetY(i)))
              .field("advance", font.advance(i));
          RegionJson.write(font.pack(), font.region(i), json);
          if (font.backing(i) >= 0) {
            json.key("backing").object(() -> RegionJson.write(font.pack(), font.backing(i), json));
          }
        });
    json.objects(
        "kernings",
        font.kerningCount(),
        i ->
            json.field("first", font.kerningFirst(i))
                .field("second", font.kerningSecond(i))
                .field("amount", font.kerningAmount(i)));
  }

  @Override
  public void extract(Entry entry, Extraction out) {
    out.json();
  }

  @Override
  public Optional<Exhibit> exhibit(Entry entry, ExhibitContext context) {
    Font font = view(entry);
    Optional<String> text = context.text();
    return Optional.of(
        text.isPresent()
            ? TextExhibit.of(context.textures(), font, text.get(), context.wrapWidth())
            : GlyphsExhibit.of(context.textures(), font));
  }

  @Override
  public List<RegionGroup> regions(Entry entry) {
    Font font = view(entry);
    return List.of(
        new RegionGroup(
            font.name(),
            false,
            IntStream.range(0, font.glyphCount())
                .boxed()
                .flatMap(
                    i ->
                        IntStream.of(font.region(i), font.backing(i))
                            .filter(region -> region >= 0)
                            .mapToObj(
                                region ->
                                    new RegionGroup.Part(glyphName(font.codePoint(i)), region)))
                .toList()));
  }

  private static String glyphName(int codePoint) {
    if (!Character.isValidCodePoint(codePoint)) {
      return "fallback glyph";
    }
    boolean printable =
        !Character.isISOControl(codePoint) && Character.getType(codePoint) != Character.SURROGATE;
    return (printable ? Character.toString(codePoint) + " " : "")
        + String.format(Locale.ROOT, "U+%04X", codePoint);
  }
}
