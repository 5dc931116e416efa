package dev.saggar.importers.internal.strings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Font;
import dev.saggar.pack.Pack;
import dev.saggar.pack.ShapedGlyphs;
import dev.saggar.pack.Strings;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.SystemFonts;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StringsTest {
  private static final String CLEAN =
      "key,en,pt-BR\nstart,\"Go, now\",Começar\nquote,\"Say \"\"hi\"\"\nagain\",Olá\n";

  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory).bytes("body.ttf", SystemFonts.bytes(SystemFonts.LATIN));
    rule("fonts = 'body.ttf'");
  }

  private AssetFolder rule(String keys) {
    return folder.text(
        "saggar.toml", "edition = 2\ncharacters = 'digits'\n[[rule]]\nmatch = '*.csv'\n" + keys);
  }

  private Built build(String csv) {
    return folder.text("text.csv", csv).build();
  }

  private static List<Integer> glyphs(Strings strings, String key, int locale) {
    int form = strings.form(strings.key(key), locale, 0);
    return IntStream.range(0, strings.glyphCount(form))
        .mapToObj(i -> strings.glyph(form, i))
        .toList();
  }

  private static List<String> fonts(Strings strings, String key, int locale) {
    return glyphs(strings, key, locale).stream().map(strings.glyphs()::font).distinct().toList();
  }

  private static String text(Strings strings, String key, long... counts) {
    return strings
        .text(strings.formFor(strings.key(key), 0, counts))
        .replace(Strings.PLACEHOLDER, '_');
  }

  @Test
  void spreadsheetsSpellingsGiveTheSamePack() {
    byte[] clean = build(CLEAN).bytes();
    String loose =
        "Notes;Key;English (EN);pt_br;;#max\r\n;# Menu\r\nx;quote;\"Say \"\"hi\"\"\r\nagain\";Olá ;;9\r\n;;;\r\n; start ;Go, now;\"Começar \"\r\n";

    for (byte[] spelling :
        List.of(
            ("\ufeff" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_8),
            Normalizer.normalize(CLEAN, Normalizer.Form.NFD).getBytes(UTF_8),
            CLEAN.replace("\nagain", "\\nagain").replace('\n', '\r').getBytes(UTF_8),
            loose.getBytes(UTF_8),
            ("sep=;\n" + loose).getBytes(UTF_8),
            ("\ufeff" + loose.replace(';', '\t')).getBytes(StandardCharsets.UTF_16LE))) {
      Built built = folder.bytes("text.csv", spelling).build();
      assertThat(built.diagnostics()).isEmpty();
      assertThat(built.pack().entry("text.csv").bytes())
          .isEqualTo(Pack.open(ByteBuffer.wrap(clean), "clean").entry("text.csv").bytes());
    }
    assertThat(text(build(CLEAN).pack().strings("text"), "quote")).isEqualTo("Say \"hi\"\nagain");
  }

  @Test
  void ruleNeedsNoEdition() {
    Built built =
        folder
            .text("saggar.toml", "[[rule]]\nmatch = 'text.csv'\nfonts = 'body.ttf'")
            .text("text.csv", CLEAN)
            .build();

    assertThat(built.pack().strings("text").locales()).containsExactly("en", "pt-BR");
  }

  @Test
  void warningsNameTheKeyAndTheLocale() {
    Built built =
        build(
            """
        key,en,ru,pt,pt-BR
        a,{n} left,{число},{n},
        b,Go 開,,Vai,
        c,"{n, plural, =1 {x} other {y}}","{n, plural, one {x} other {y}}",{n},
        """);

    assertThat(built.result().succeeded()).isTrue();
    assertThat(built.diagnostics())
        .map(problem -> problem.location() + " " + problem.code() + " " + problem.message())
        .containsExactly(
            "text.csv:2 placeholder-mismatch \"a\" in ru has {число}, and in en it has {n}",
            "text.csv:3 missing-character \"b\" in en has 開 (U+958B), which none of its fonts has",
            "text.csv:3 missing-translation \"b\" in ru has no translation",
            "text.csv:4 missing-plural \"c\" in ru lacks the plural form \"many\", which the language has for 0");
  }

  @Test
  void untranslatedLanguageGivesTwentyWarningsAndACount() {
    Built built =
        build(
            "key,en,de\n"
                + IntStream.range(0, 500)
                    .mapToObj(i -> "k" + i + ",x\n")
                    .collect(Collectors.joining()));

    assertThat(built.diagnostics()).hasSize(20);
    assertThat(built.diagnostics().get(19).message()).endsWith("(and 480 more like it in de)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      Title\\nkey,en\\na,b                       | names no column "key"
      key,English\\na,b                          | "English" is no language
      key,jp\\na,b                               | "jp" is no language
      key,en,EN\\na,b,c                          | two columns are for en
      key,en\\na,b\\na,c                          | also on line 2
      key,en\\n,b                                | no key
      key,en\\na,Hello, you                      | column 3
      key,en\\na,"b                              | never closed
      key,en\\na,{{n}}                           | "a" in en has a { that starts neither
      key,en\\na,:-}                             | closes nothing
      key,en\\na,[color=red]x[/color]            | the colour "red"
      key,en\\na,[color=#f00]x                   | never closed
      key,en\\na,x[/color]                       | closes nothing
      key,en\\na,"{n, plural, one {x}}"          | no form "other"
      key,en\\na,"{n, plural, other {x}"         | not closed
      key,en\\na,"{n, plural, some {x} other {}}" | unknown form
      """)
  void mistakesAreErrorsThatNameTheCause(String csv, String words) {
    assertThat(build(csv.replace("\\n", "\n")).diagnostics())
        .filteredOn(Diagnostic::isError)
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.code()).isEqualTo("bad-strings");
              assertThat(problem.message()).contains(words);
            });
  }

  @Test
  void markupLeavesOrdinaryTextAlone() {
    Strings strings =
        build(
                """
        key,fr
        a,L'{ objet } #1 [A] \\{x\\} C:\\Temp 100%
        b,"{a, plural, =0 {rien} one {# clé} many {# de clés} other {# clés}}, {b, plural, one {\\#} other {}}"
        """)
            .pack()
            .strings("text");

    assertThat(text(strings, "a", 0)).isEqualTo("L'_ #1 [A] {x} C:\\Temp 100%");
    assertThat(strings.placeholders(strings.key("a"))).containsExactly("objet");
    assertThat(
            List.of(
                text(strings, "b", 0, 0),
                text(strings, "b", -1, 2),
                text(strings, "b", 3_000_000, 1),
                text(strings, "b", Long.MIN_VALUE, 9)))
        .containsExactly("rien, #", "_ clé, ", "_ de clés, #", "_ clés, ");
  }

  @Test
  void eachScriptTakesTheFirstFontThatHasItAndThatFontOnlyWhatIsUsed() {
    folder
        .bytes("fonts/zh.ttc", SystemFonts.bytes(SystemFonts.CHINESE))
        .bytes("fonts/ja.ttc", SystemFonts.bytes(SystemFonts.CHINESE));
    rule(
        "fonts = ['body.ttf', 'fonts/zh.ttc#20']\nlocale-fonts = { ja = 'fonts/ja.ttc' }\n[[rule]]\nmatch = 'zh.ttc'\nfont-size = [40, 20]");
    Built built = build("key,en,zh,ja-JP\na,Go on,开始 Go,続ける");
    Pack pack = built.pack();
    Strings strings = pack.strings("text");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(IntStream.range(0, 3).mapToObj(locale -> fonts(strings, "a", locale)))
        .containsExactly(
            List.of("body.ttf"), List.of("fonts/zh.ttc#20", "body.ttf"), List.of("fonts/ja.ttc"));
    // The fallback, a space and ten digits, and then what the table needs.
    assertThat(
            Stream.of("body", "fonts/zh.ttc", "fonts/zh.ttc#20", "fonts/ja")
                .map(name -> pack.font(name).glyphCount() - 12))
        .containsExactly(3, 0, 2, 3);
    Font small = pack.font("fonts/zh.ttc#20");
    assertThat(strings.glyphs().region(glyphs(strings, "a", 1).get(0)))
        .isEqualTo(small.region(small.glyph('开')));
  }

  @Test
  void bitmapFontKeepsItsKerningAndItsScale() {
    folder
        .png("ui.png", 8, 4, (x, y) -> -1)
        .text(
            "ui.fnt",
            """
        common lineHeight=8 base=6
        page id=0 file="ui.png"
        char id=97 x=0 y=0 width=4 height=4 xoffset=2 yoffset=2 xadvance=6
        kerning first=97 second=97 amount=-2
        """);
    rule("fonts = 'ui.fnt'\n[[rule]]\nmatch = 'ui.fnt'\nscale = 2");
    Built built = build("key,en\nk,aa b");
    Strings strings = built.pack().strings("text");
    ShapedGlyphs glyphs = strings.glyphs();
    int first = glyphs(strings, "k", 0).get(0);

    assertThat(built.codes()).containsExactly("missing-character");
    assertThat(glyphs(strings, "k", 0)).map(glyphs::advance).containsExactly(2f, 3f, 1f, 0f);
    assertThat(
            List.of(
                glyphs.offsetX(first),
                glyphs.offsetY(first),
                strings.lineHeight(0),
                built.pack().regions().fullWidth(glyphs.region(first))))
        .containsExactly(1f, -2f, 4f, 2f);
  }

  @Test
  void wrongFontsAreNamed() {
    folder.text("text.csv", CLEAN).png("a.png", 1, 1, (x, y) -> -1);

    assertThat(rule("fonts = 'bdoy.ttf'").build().diagnostics().get(0).hint()).contains("body.ttf");
    assertThat(rule("fonts = 'a.png'").build().codes()).containsExactly("wrong-kind");
    assertThat(rule("fonts = 'body.ttf#5000'").build().codes()).contains("bad-font-rule");
  }
}
