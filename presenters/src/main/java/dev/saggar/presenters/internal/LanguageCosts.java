package dev.saggar.presenters.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.Regions;
import dev.saggar.pack.Strings;
import dev.saggar.pack.internal.StringsLayout;
import dev.saggar.pipeline.internal.text.Sizes;
import dev.saggar.pipeline.presentation.TextTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** How much of a table each language covers, and what its strings and its glyphs take. */
final class LanguageCosts {
  private LanguageCosts() {}

  static TextTable of(Strings strings) {
    List<String> locales = strings.locales();
    int keys = strings.keys().size();
    List<BitSet> regions = new ArrayList<>();
    long[] bytes = new long[locales.size()];
    BitSet seen = new BitSet();
    BitSet shared = new BitSet();
    for (int locale = 0; locale < locales.size(); locale++) {
      BitSet used = new BitSet();
      for (int key = 0; key < keys; key++) {
        bytes[locale] += StringsLayout.CELL.size();
        for (int i = 0; i < strings.formCount(key, locale); i++) {
          bytes[locale] += measure(strings, strings.form(key, locale, i), used);
        }
      }
      used.stream().filter(seen::get).forEach(shared::set);
      seen.or(used);
      regions.add(used);
    }
    TextTable rows =
        new TextTable(
            "Language",
            "Translated",
            "Coverage",
            "Strings",
            "Glyphs",
            "On the GPU",
            "Of that, its own");
    for (int i = 0; i < locales.size(); i++) {
      int locale = i;
      long translated =
          IntStream.range(0, keys).filter(key -> strings.formCount(key, locale) > 0).count();
      // What a region of a language takes from that language is not missing.
      long covered =
          IntStream.range(0, keys)
              .map(
                  key ->
                      strings.formCount(key, strings.source(key, locale)) == 0
                          ? -1
                          : strings.source(key, locale))
              .filter(
                  source ->
                      source >= 0
                          && (locales.get(locale) + "-").startsWith(locales.get(source) + "-"))
              .count();
      BitSet used = regions.get(locale);
      rows.add(
          locales.get(locale),
          translated + " of " + keys,
          (keys == 0 ? 100 : 100 * covered / keys) + "%",
          Sizes.bytes(bytes[locale]),
          String.valueOf(used.cardinality()),
          Sizes.bytes(pixelBytes(strings.pack(), used.stream())),
          Sizes.bytes(
              pixelBytes(strings.pack(), used.stream().filter(region -> !shared.get(region)))));
    }
    return rows;
  }

  /** Returns a form's bytes before compression, and adds its regions to {@code used}. */
  private static long measure(Strings strings, int form, BitSet used) {
    for (int i = 0; i < strings.glyphCount(form); i++) {
      int glyph = strings.glyph(form, i);
      for (int region :
          new int[] {strings.glyphs().region(glyph), strings.glyphs().backing(glyph)}) {
        if (region >= 0 && strings.pack().regions().page(region) >= 0) {
          used.set(region);
        }
      }
    }
    return StringsLayout.FORM.size()
        + strings.text(form).getBytes(UTF_8).length
        + (long) StringsLayout.RUN.stride() * strings.glyphCount(form);
  }

  private static long pixelBytes(Pack pack, IntStream ids) {
    Regions regions = pack.regions();
    return Math.round(
        ids.mapToDouble(
                id -> {
                  Page page = pack.page(regions.page(id));
                  return (double) page.byteSize()
                      * regions.width(id)
                      * regions.height(id)
                      / page.width()
                      / page.height();
                })
            .sum());
  }
}
