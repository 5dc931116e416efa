package dev.saggar.importers.internal.strings;

import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.util.ULocale;
import dev.saggar.importers.internal.glyph.FontRules;
import dev.saggar.importers.internal.glyph.Repertoire;
import dev.saggar.importers.internal.glyph.SizedFont;
import dev.saggar.pack.ShapedGlyphs;
import dev.saggar.pack.layout.Table;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Reference;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.Data;
import dev.saggar.pipeline.content.FontContent;
import dev.saggar.pipeline.content.StringsContent;
import dev.saggar.pipeline.content.StringsContent.Glyph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Shapes a table with the fonts that its rules name. */
final class TableBuilder {
  private static final long MAX_GLYPHS = 30_000_000;

  private final String file;
  private final Translations table;
  private final Findings findings;
  private final ImportContext context;
  private final Map<String, TableFont> fonts = new LinkedHashMap<>();
  private final Map<String, List<String>> keys = new HashMap<>();
  private final Map<Integer, Glyph> characters = new HashMap<>();

  private TableBuilder(String file, Translations table, Findings findings, ImportContext context) {
    this.file = file;
    this.table = table;
    this.findings = findings;
    this.context = context;
  }

  /** {@code file} is the one whose rules count. */
  static StringsContent build(
      String file, Function<Findings, Translations> read, ImportContext context) {
    Findings findings = new Findings(context::report);
    TableBuilder builder = null;
    try {
      builder = new TableBuilder(file, read.apply(findings), findings, context);
      return builder.build();
    } finally {
      findings.finish();
      if (builder != null) {
        builder.fonts.values().forEach(TableFont::close);
      }
    }
  }

  private StringsContent build() {
    table.compare(findings);
    table.keys.forEach(this::enter);
    long length = 0;
    for (Translations.Column column : table.columns.values()) {
      for (Message message : column.messages().values()) {
        length += message.forms().stream().mapToLong(form -> 1 + form.text().length()).sum();
        if (length > MAX_GLYPHS) {
          throw new ContentException(
              "too-large",
              Location.of(file),
              "the table's forms have more than " + MAX_GLYPHS + " characters",
              "split it into several tables");
        }
      }
    }
    List<TableFont> usual = open(context.setting(file, TableRules.FONTS));
    List<StringsContent.Language> languages = new ArrayList<>();
    for (Translations.Column column : table.columns.values()) {
      languages.add(shape(column, usual.get(0)));
    }
    offer(FontContent.FALLBACK, usual.get(0));
    fonts
        .values()
        .forEach(font -> font.repertoire().stream().forEach(codePoint -> offer(codePoint, font)));
    offer(' ', usual.get(0));
    return new StringsContent(keys, languages, characters);
  }

  private void enter(String key, Location location) {
    Set<String> names = new TreeSet<>(Table.STRING_ORDER);
    table.columns.values().stream()
        .map(column -> column.messages().get(key))
        .filter(Objects::nonNull)
        .forEach(message -> names.addAll(message.placeholders()));
    if (names.size() > StringsContent.MAX_PLACEHOLDERS) {
      throw new ContentException(
          "too-large",
          location,
          "this string has more than " + StringsContent.MAX_PLACEHOLDERS + " placeholders",
          "split it into several strings");
    }
    keys.put(key, List.copyOf(names));
  }

  /**
   * {@code main} gives most of the text that is made up at run time, so every line has room for it.
   */
  private StringsContent.Language shape(Translations.Column column, TableFont main) {
    List<TableFont> choices = open(TableRules.fonts(file, column.tag(), context));
    Shaper shaper = new Shaper(column.tag(), choices);
    shaper.used.add(main);
    Map<String, List<StringsContent.Form>> strings = new HashMap<>();
    for (String key : table.keys.keySet()) {
      Message message = column.messages().get(key);
      if (message == null) {
        continue;
      }
      BitSet missing = new BitSet();
      strings.put(
          key,
          message.forms().stream()
              .map(form -> shaper.shape(form, keys.getOrDefault(key, List.of()), missing))
              .toList());
      if (!missing.isEmpty()) {
        findings.add(
            column.tag(),
            Diagnostic.warning(
                "missing-character",
                message.location(),
                Findings.subject(key, column.tag())
                    + " has "
                    + Repertoire.describe(missing)
                    + ", which none of its fonts has",
                "add a font that has it to the rule's fonts"));
      }
    }
    float ascent = (float) shaper.used.stream().mapToDouble(TableFont::ascent).max().orElseThrow();
    float descent =
        (float) shaper.used.stream().mapToDouble(TableFont::descent).max().orElseThrow();
    int fallback =
        List.copyOf(table.columns.keySet())
            .indexOf(table.parent(column).orElse(table.first()).tag());
    return new StringsContent.Language(
        column.tag(), fallback, ascent + descent, ascent, zero(column.tag(), choices), strings);
  }

  /** The language's own digits, where a font has them. */
  private int zero(String locale, List<TableFont> choices) {
    int own =
        DecimalFormatSymbols.getInstance(ULocale.forLanguageTag(locale))
            .getDigitStrings()[0]
            .codePointAt(0);
    for (int zero : new int[] {own, '0'}) {
      for (TableFont font : choices) {
        if (IntStream.range(zero, zero + 10).allMatch(font::has)) {
          // The other digits are those of the first font, whichever language asks first.
          TableFont giver =
              zero == '0'
                  ? fonts.values().stream().filter(each -> each.has('0')).findFirst().orElse(font)
                  : font;
          IntStream.concat(IntStream.range(zero, zero + 10), IntStream.of('-').filter(giver::has))
              .forEach(digit -> offer(digit, giver));
          return zero;
        }
      }
    }
    if (keys.values().stream().anyMatch(names -> !names.isEmpty())) {
      context.warn(
          "missing-character",
          Location.of(file),
          "none of the fonts has the digits 0 to 9, which a placeholder needs to show a number",
          "add a font that has them to the rule's fonts");
    }
    return '0';
  }

  private void offer(int codePoint, TableFont font) {
    characters.computeIfAbsent(
        codePoint,
        key -> {
          TableFont.Piece piece = font.character(codePoint);
          return new Glyph(
              piece.picture(),
              font.name(),
              piece.index(),
              0,
              0,
              piece.advance(),
              ShapedGlyphs.Kind.LETTER,
              ShapedGlyphs.Break.IF_NEEDED,
              0,
              0);
        });
  }

  private List<TableFont> open(List<String> names) {
    return names.stream().map(name -> fonts.computeIfAbsent(name, this::open)).toList();
  }

  private TableFont open(String written) {
    FontName name = FontName.of(file, written);
    Location location = Location.of(file);
    Source source =
        name.candidates()
            .flatMap(path -> context.open(path).stream())
            .findFirst()
            .orElseGet(() -> context.require(Reference.toFile("font", name.path(), location)));
    double size = name.size(source.name(), context);
    if (!name.label().isEmpty()
        && (!FontName.hasOutlines(source)
            || FontRules.POINTS.parse(new Data.Real(size)).isEmpty())) {
      throw new ContentException(
          "bad-font-rule",
          location,
          "the font \"" + written + "\" cannot have this size",
          "only a TrueType or OpenType font takes a size, from 1 to 1024");
    }
    return FontName.hasOutlines(source)
        ? new ShapedFont(
            written,
            new SizedFont(
                source,
                source.name() + (name.label().isEmpty() ? "" : "#" + FontRules.spell(size)),
                size,
                context))
        : new PictureFont(
            written,
            context.load(source, FontContent.class, location),
            context.setting(source.name(), FontRules.SCALE).floatValue());
  }
}
