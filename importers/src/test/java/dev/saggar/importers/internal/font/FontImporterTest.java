package dev.saggar.importers.internal.font;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.pack.Font;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.Regions;
import dev.saggar.pack.TextureFormat;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.SystemFonts;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FontImporterTest {
  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory).bytes("body.ttf", SystemFonts.bytes(SystemFonts.LATIN));
  }

  private Built build(String rule) {
    return folder.text("saggar.toml", "edition = 2\n[[rule]]\nmatch = 'body.ttf'\n" + rule).build();
  }

  private static String characters(Font font) {
    return IntStream.range(0, font.glyphCount())
        .map(font::codePoint)
        .filter(c -> c >= 0)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  private static IntStream pixels(Built built, int region) {
    return Stream.of(built.pixels(region)).flatMapToInt(IntStream::of);
  }

  private static int ink(Built built, Font font, char letter) {
    return pixels(built, font.region(font.glyph(letter))).map(pixel -> pixel >>> 24).sum() / 255;
  }

  @Test
  void withNoRuleItIsLatin1At32PointsButOnlyUnderEdition2() {
    Built old = folder.build();
    assertThat(old.pack().entry("body.ttf").type()).isEqualTo("raw");
    assertThat(old.codes()).containsExactly("later-edition");

    Built built = folder.build(options -> options.edition(2));
    Font font = built.pack().font("body");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(built.names()).containsExactly("body.ttf");
    // 95 of ASCII, and 96 above it less the soft hyphen.
    assertThat(characters(font)).hasSize(190).startsWith(" !").endsWith("þÿ");
    assertThat(font.fallbackGlyph()).isZero();
    assertThat(font.face()).isEqualTo("Noto Sans Regular");
    // Its ascender is 1069 and its descender 293, of 1000.
    assertThat(List.of(font.size(), font.base(), font.lineHeight())).containsExactly(32f, 35f, 45f);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {SystemFonts.LATIN, SystemFonts.CUBIC, SystemFonts.CHINESE, SystemFonts.VARIABLE})
  void advancesAndKerningAreThoseOfHbShape(String file) {
    folder.bytes("body.ttf", SystemFonts.bytes(file));
    Font font = build("characters = 'ascii'\nfont-size = 20").pack().font("body");
    List<String> pairs =
        "AVTLPYFr.,oay17"
            .chars()
            .boxed()
            .flatMap(a -> "AVTWYoe.,-a7".chars().mapToObj(b -> "" + (char) (int) a + (char) b))
            .toList();
    List<String> shaped =
        SystemFonts.run(
                String.join("\n", pairs),
                "hb-shape",
                SystemFonts.path(file).toString(),
                "--font-size=20000",
                "--no-glyph-names",
                "--no-clusters",
                "--features=-calt",
                "--ned",
                "--text-file=")
            .lines()
            .toList();

    for (int i = 0; i < pairs.size(); i++) {
      char first = pairs.get(i).charAt(0);
      // [glyph|glyph@x,y], in thousandths of a point.
      float second =
          Float.parseFloat(shaped.get(i).replaceAll(".*\\|\\d+@(-?\\d+),.*", "$1")) / 1000;
      assertThat(font.advance(font.glyph(first)) + font.kerning(first, pairs.get(i).charAt(1)))
          .as(pairs.get(i))
          .isCloseTo(second, within(0.03f));
    }
    assertThat(font.kerning('A', 'V') < 0).isEqualTo(!file.equals(SystemFonts.CUBIC));
  }

  @Test
  void listOfSizesAddsFontsThatRulesCanName() {
    Built built =
        build(
            "font-size = [16, 10.5, 24]\ncharacters = 'A'\n[[rule]]\nmatch = 'body.ttf#24'\ncharacters = 'AB'");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(built.names())
        .containsExactly("body.ttf", "body.ttf#10.5", "body.ttf#16", "body.ttf#24");
    assertThat(built.names())
        .map(name -> built.pack().font(name).size())
        .containsExactly(16f, 10.5f, 16f, 24f);
    assertThat(built.names())
        .map(name -> characters(built.pack().font(name)))
        .containsExactly(" A", " A", " A", " AB");
  }

  @Test
  void charactersComeFromSetsRangesTextAndFilesWhichStayAssets() {
    folder
        .text("text/a.json", "[\"\\u0416\"]")
        .text("text/deep/b.json", "[\"λ\"]")
        .text("list.txt", "e\u0301\n");
    Built built =
        build(
            "characters = ['digits', 'x-z', 'U+20AC', 'U+2013-U+2014', '¿?']\ncharacters-from = ['text/**/*.json', 'list.txt']");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(characters(built.pack().font("body"))).isEqualTo(" \"0123456789?[]xyz¿éλЖ–—€");
    assertThat(built.names()).contains("list.txt", "text/a.json");
    assertThat(characters(build("characters = 'Cyrillic'").pack().font("body")))
        .contains("АБВ", "ґ")
        .doesNotContain("a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      characters = 'cyrilic'              | bad-settings      | cannot have this value
      characters = 'a開'                  | missing-character | 開 (U+958B)
      characters = 'thai'                 | missing-character | all of
      characters-from = 'none.txt'        | missing-file      | none.txt
      font-face = 1                       | bad-font-rule     | holds 1 face
      font-axes = { wght = 700 }          | bad-font-rule     | wght = 700
      outline-color = 'red'               | bad-settings      | cannot have this value
      font-size = 0                       | bad-settings      | cannot have this value
      """)
  void wrongRulesAreNamed(String rule, String code, String words) {
    assertThat(build(rule).diagnostics())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.code()).isEqualTo(code);
              assertThat(problem.message()).contains(words);
            });
  }

  @Test
  void axesAndFacesChooseTheDesign() {
    folder.bytes("body.ttf", SystemFonts.bytes(SystemFonts.VARIABLE));
    Built thin = build("characters = 'H'\nfont-axes = { wght = 100 }");
    int thinInk = ink(thin, thin.pack().font("body"), 'H');
    Built black = build("characters = 'H'\nfont-axes = { wght = 900 }");
    Font font = black.pack().font("body");
    String shaped =
        SystemFonts.run(
            "H",
            "hb-shape",
            SystemFonts.path(SystemFonts.VARIABLE).toString(),
            "--font-size=3200",
            "--variations=wght=900",
            "--text-file=");

    assertThat(ink(black, font, 'H')).isGreaterThan(4 * thinInk);
    assertThat(font.advance(font.glyph('H')))
        .isCloseTo(
            Float.parseFloat(shaped.replaceAll("(?s).*\\+(\\d+).*", "$1")) / 100, within(0.03f));
    assertThat(build("font-axes = { wght = 1000 }").diagnostics().get(0).hint())
        .isEqualTo("its axes are wght from 100 to 900");

    folder.bytes("body.ttf", SystemFonts.bytes(SystemFonts.CHINESE));
    assertThat(build("characters = 'H'\nfont-face = 1").pack().font("body").face())
        .contains("Mono");
  }

  @Test
  void outlineAndShadowLieBehindTheGlyphInTheirColours() {
    Built built =
        build(
            "characters = '.'\noutline = 6\noutline-color = '#f00'\nshadow = [0, 20]\nshadow-color = '#800000ff'");
    Font font = built.pack().font("body");
    int dot = font.glyph('.');
    double radius = Math.sqrt(ink(built, font, '.') / Math.PI);

    // A pen far wider than the dot leaves no hole.
    for (int color : List.of(0xffff0000, 0x80000080)) {
      assertThat((double) pixels(built, font.backing(dot)).filter(pixel -> pixel == color).count())
          .isCloseTo(Math.PI * Math.pow(radius + 5.5, 2), within(12.0));
    }
    assertThat(build("characters = '.'").pack().font("body").backing(dot)).isEqualTo(-1);
  }

  @Test
  void withoutSmoothingPixelsAreOnOrOffAndAdvancesWhole() {
    Built built = build("characters = 'ascii'\nsmoothing = false\nfont-size = 13\noutline = 1");
    Font font = built.pack().font("body");

    for (int glyph = font.glyph('!'); glyph < font.glyphCount(); glyph++) {
      assertThat(pixels(built, font.region(glyph)).distinct()).containsOnly(0, -1);
      assertThat(pixels(built, font.backing(glyph)).distinct()).isSubsetOf(0, 0xff000000);
      assertThat(font.advance(glyph) % 1).isZero();
    }
  }

  /** A font of 30 points at a scale of 1 has the same pixels as one of 10 at 3. */
  @ParameterizedTest
  @ValueSource(strings = {"scales = [1, 3]", "scale = 4\nscales = [1, 3]"})
  void eachScaleIsDrawnAfreshWithTheSameMetrics(String scales) {
    Built large = build("characters = 'g'\nfont-size = 30");
    int[] expected =
        pixels(large, large.pack().font("body").region(2)).filter(pixel -> pixel != 0).toArray();
    Pack pack =
        folder
            .text(
                "saggar.toml",
                "edition = 2\ncharacters = 'g'\nfont-size = 10\nrotation = false\n" + scales)
            .build()
            .pack();
    Font font = pack.font("body");
    Regions regions = pack.regions();
    int g = font.region(2);
    Page page = pack.page(regions.page(g));
    int[] drawn =
        IntStream.range(0, regions.width(g) * regions.height(g))
            .map(
                i ->
                    page.pixels()
                        .getInt(
                            4
                                * ((regions.y(g) + i / regions.width(g)) * page.width()
                                    + regions.x(g)
                                    + i % regions.width(g))))
            .filter(pixel -> pixel != 0)
            .toArray();

    assertThat(regions.scaleX(g)).isEqualTo(3);
    assertThat(drawn).isEqualTo(expected);
    assertThat(font.size()).isEqualTo(10);
    assertThat(font.advance(2))
        .isCloseTo(6.15f, within(0.02f))
        .isEqualTo(pack.variants().get(1).font("body").advance(2));
  }

  @Test
  void distanceFieldIsStoredOnceAndExactlyWhateverIsAsked() {
    String rule = "characters = 'g'\ndistance-field = true\n";
    ByteBuffer exact = ByteBuffer.wrap(build(rule).bytes());
    Pack pack =
        folder
            .text(
                "saggar.toml",
                "edition = 2\nscales = [0.5, 2]\nmipmaps = true\nfilter = 'nearest'\ntexture-format = 'etc2'\n"
                    + rule)
            .build()
            .pack();

    assertThat(pack.variants())
        .hasSize(2)
        .allSatisfy(
            variant -> {
              assertThat(variant.formats()).containsExactly(TextureFormat.RGBA8);
              assertThat(variant.page(0).filter()).isEqualTo(Page.Filter.DISTANCE_FIELD);
              assertThat(variant.page(0).pixels())
                  .isEqualTo(Pack.open(exact, "exact").page(0).pixels());
              assertThat(variant.page(0).offsetInPack()).isEqualTo(pack.page(0).offsetInPack());
            });
    assertThat(build(rule + "outline = 1").codes()).containsExactly("bad-font-rule");
  }

  @Test
  void damagedFontIsAnErrorThatCostsOnlyWhatUsesIt() {
    byte[] sound = SystemFonts.bytes(SystemFonts.LATIN);
    byte[] zeroed = sound.clone();
    Arrays.fill(zeroed, sound.length / 3, sound.length / 3 + 4096, (byte) 0);
    folder.bytes("good.ttf", sound).text("a.csv", "key,en\nk,a").text("b.csv", "key,en\nk,b");

    for (byte[] damaged :
        List.of(
            zeroed,
            Arrays.copyOf(sound, sound.length - 100),
            Arrays.copyOf(sound, 40),
            "wOF2....".getBytes(UTF_8),
            "<html>".getBytes(UTF_8))) {
      Built built =
          folder
              .bytes("body.ttf", damaged)
              .text(
                  "saggar.toml",
                  "edition = 2\ncharacters = 'a'\n[[rule]]\nmatch = 'a.csv'\nfonts = ['body.ttf', 'good.ttf']\n[[rule]]\nmatch = 'b.csv'\nfonts = 'good.ttf'")
              .build();

      assertThat(built.diagnostics())
          .map(problem -> problem.location().file() + " " + problem.code())
          .containsExactly("a.csv broken-dependency", "body.ttf bad-font");
      assertThat(built.names()).containsExactly("b.csv", "good.ttf");
    }
  }

  /**
   * With its checksums spoilt, as some tools leave them, only FreeType and HarfBuzz guard a font.
   */
  @ParameterizedTest
  @ValueSource(strings = {SystemFonts.ARABIC, SystemFonts.CUBIC})
  void randomDamageBuildsOrIsRefused(String file) {
    Random random = new Random(16);
    folder.text("a.csv", "key,ar\nk,لَا office");
    Set<Boolean> outcomes = new HashSet<>();
    for (int round = 0; round < 16; round++) {
      byte[] font = SystemFonts.bytes(file);
      for (int table = 0; table < font[5]; table++) {
        font[16 + 16 * table]++;
      }
      for (int i = 0; i < round * round * 4; i++) {
        font[400 + random.nextInt(font.length - 400)] = (byte) random.nextInt();
      }
      Built built =
          folder
              .bytes("body.ttf", font)
              .text(
                  "saggar.toml",
                  "edition = 2\ncharacters = 'digits'\ndistance-field = "
                      + (round % 2 == 0)
                      + "\n[[rule]]\nmatch = 'a.csv'\nfonts = 'body.ttf'")
              .build();

      assertThat(built.codes())
          .isSubsetOf("bad-font", "too-large", "broken-dependency", "missing-character");
      outcomes.add(built.result().succeeded());
    }
    assertThat(outcomes).contains(true);
  }
}
