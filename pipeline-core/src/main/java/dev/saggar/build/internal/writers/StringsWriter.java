package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.Names;
import dev.saggar.pack.internal.StringsLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.content.GlyphPicture;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.content.StringsContent;
import dev.saggar.pipeline.content.StringsContent.Glyph;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a table of strings. */
public final class StringsWriter extends BuiltInWriter<StringsContent> {
  public StringsWriter() {
    super(StringsContent.class, AssetType.STRINGS);
  }

  @Override
  public boolean yieldsItsTag() {
    return true;
  }

  @Override
  public void write(StringsContent content, AssetOutput out) {
    int root = out.add(StringsLayout.ROOT);
    SortedMap<String, List<String>> keys = new TreeMap<>(Names::compare);
    keys.putAll(content.keys());
    out.addRows(
        StringsLayout.KEYS,
        root,
        keys.entrySet(),
        (key, at) -> {
          out.putString(at + StringsLayout.KEY_NAME, key.getKey());
          out.addRows(
              StringsLayout.PLACEHOLDERS,
              at,
              key.getValue(),
              (name, row) -> out.putString(row + StringsLayout.NAME_TEXT, name));
        });
    Map<Glyph, Integer> ids = new LinkedHashMap<>();
    out.addRows(
        StringsLayout.LOCALES,
        root,
        content.languages(),
        (language, at) -> {
          out.putString(at + StringsLayout.LOCALE_TAG, language.tag());
          out.putInt(at + StringsLayout.LOCALE_FALLBACK, language.fallback());
          out.putFloat(at + StringsLayout.LINE_HEIGHT, language.lineHeight());
          out.putFloat(at + StringsLayout.BASE, language.base());
          out.putInt(at + StringsLayout.ZERO, language.zero());
          out.addRows(
              StringsLayout.CELLS,
              at,
              keys.keySet(),
              (key, cell) ->
                  out.addRows(
                      StringsLayout.FORMS,
                      cell,
                      language.strings().getOrDefault(key, List.of()),
                      (form, row) -> write(form, row, ids, out)));
        });
    out.addRows(
        StringsLayout.CHARACTERS,
        root,
        new TreeMap<>(content.characters()).entrySet(),
        (character, at) -> {
          out.putInt(at + StringsLayout.CODE_POINT, character.getKey());
          out.putInt(at + StringsLayout.CHARACTER_GLYPH, idOf(character.getValue(), ids));
        });
    Map<Region, Integer> regions = new HashMap<>();
    out.addRows(
        StringsLayout.GLYPHS, root, ids.keySet(), (glyph, at) -> write(glyph, at, regions, out));
  }

  private static void write(
      StringsContent.Form form, int at, Map<Glyph, Integer> ids, AssetOutput out) {
    out.putString(at + StringsLayout.FORM_TEXT, form.text());
    out.putFlag(at + StringsLayout.FORM_RIGHT_TO_LEFT, form.rightToLeft());
    out.addRows(
        StringsLayout.CONDITIONS,
        at,
        form.conditions(),
        (condition, row) -> {
          BitSet classes = new BitSet();
          for (int i = 0; i < StringsLayout.COUNT_CLASSES; i++) {
            classes.set(i, condition.holds().test(StringsLayout.sampleOf(i)));
          }
          byte[] bits = classes.toByteArray();
          out.putInt(row + StringsLayout.CONDITION_PLACEHOLDER, condition.placeholder());
          out.putBytes(out.addRows(StringsLayout.CONDITION_BITS, row, (bits.length + 3) / 4), bits);
        });
    out.addRows(
        StringsLayout.RUN, at, form.glyphs(), (glyph, row) -> out.putInt(row, idOf(glyph, ids)));
  }

  private static void write(Glyph glyph, int at, Map<Region, Integer> regions, AssetOutput out) {
    GlyphPicture picture = glyph.picture();
    out.putInt(
        at + StringsLayout.REGION, number(picture == null ? null : picture.region(), regions, out));
    out.putInt(
        at + StringsLayout.BACKING,
        number(picture == null ? null : picture.backing(), regions, out));
    out.putString(at + StringsLayout.FONT, glyph.font());
    out.putInt(at + StringsLayout.ID, glyph.index());
    out.putFloat(
        at + StringsLayout.OFFSET_X, glyph.offsetX() + (picture == null ? 0 : picture.offsetX()));
    out.putFloat(
        at + StringsLayout.OFFSET_Y, glyph.offsetY() + (picture == null ? 0 : picture.offsetY()));
    out.putFloat(at + StringsLayout.ADVANCE, glyph.advance());
    out.putChoice(at + StringsLayout.KIND, glyph.kind());
    out.putChoice(at + StringsLayout.BREAK, glyph.breakBefore());
    out.putInt(at + StringsLayout.LEVEL, glyph.level());
    out.putInt(at + StringsLayout.COLOR, glyph.color());
  }

  private static int number(@Nullable Region region, Map<Region, Integer> known, AssetOutput out) {
    return region == null ? -1 : known.computeIfAbsent(region, out::addRegion);
  }

  private static int idOf(Glyph glyph, Map<Glyph, Integer> ids) {
    return ids.computeIfAbsent(glyph, fresh -> ids.size());
  }
}
