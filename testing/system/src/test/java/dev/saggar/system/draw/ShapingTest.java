package dev.saggar.system.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.Phrase;
import dev.saggar.engine.text.TextLayout;
import dev.saggar.pack.Pack;
import dev.saggar.pack.ShapedGlyphs;
import dev.saggar.pack.Strings;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.SystemFonts;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tables of strings, beside HarfBuzz's own tools and Pango. */
class ShapingTest {
  private static final int MARGIN = 16;

  enum Script {
    LATIN("en", SystemFonts.LATIN, "The office of AVATAR, naïve q\u0323\u0301"),
    ARABIC("ar", SystemFonts.ARABIC, "مَرْحَبًا بِكُمْ في اللعبة، لا تتأخر"),
    HEBREW("he", "NotoSansHebrew-Regular.ttf", "שָׁלוֹם וּבְרוּכִים הַבָּאִים"),
    DEVANAGARI("hi", "NotoSansDevanagari-Regular.ttf", "क्षत्रिय की कीर्ति शुरू करें हिन्दी"),
    THAI("th", "NotoSansThai-Regular.ttf", "เริ่มเกมที่นี่ น้ำป่าญี่ปุ่น");

    final String locale;
    final String font;
    final String text;

    Script(String locale, String font, String text) {
      this.locale = locale;
      this.font = font;
      this.text = text;
    }
  }

  @RegisterExtension final Stage stage = new Stage();
  @TempDir Path directory;

  private Strings build(String locale, String font, String text, String settings) {
    Built built =
        new AssetFolder(directory)
            .bytes("font.ttf", SystemFonts.bytes(font))
            .text("text.csv", "key," + locale + "\nk,\"" + text + '"')
            .text(
                "saggar.toml",
                "edition = 2\ncharacters = 'U+20'\n"
                    + settings
                    + "\n[[rule]]\nmatch = 'text.csv'\nfonts = 'font.ttf'")
            .build();
    assertThat(built.diagnostics()).isEmpty();
    return built.pack().strings("text");
  }

  @ParameterizedTest
  @EnumSource
  void glyphsAndTheirPlacesAreThoseOfHbShape(Script script) {
    Strings strings = build(script.locale, script.font, script.text, "font-size = 50");
    int form = strings.form(0, 0, 0);
    ShapedGlyphs glyphs = strings.glyphs();
    List<Integer> run =
        new ArrayList<>(
            IntStream.range(0, strings.glyphCount(form))
                .mapToObj(i -> strings.glyph(form, i))
                .toList());
    if (strings.isRightToLeft(form)) {
      Collections.reverse(run);
    }
    List<MatchResult> expected =
        Pattern.compile("(\\d+)(?:@(-?\\d+),(-?\\d+))?\\+(-?\\d+)<(-?\\d+),(-?\\d+),(\\d+)")
            .matcher(
                SystemFonts.run(
                    script.text,
                    "hb-shape",
                    SystemFonts.path(script.font).toString(),
                    "--font-size=5000",
                    "--language=" + script.locale,
                    "--no-glyph-names",
                    "--no-clusters",
                    "--show-extents",
                    "--text-file="))
            .results()
            .toList();

    assertThat(run)
        .map(glyphs::index)
        .containsExactlyElementsOf(
            expected.stream().map(glyph -> Integer.valueOf(glyph.group(1))).toList());
    for (int i = 0; i < run.size(); i++) {
      MatchResult glyph = expected.get(i);
      IntFunction<Float> points =
          group -> glyph.group(group) == null ? 0 : Float.parseFloat(glyph.group(group)) / 100;
      assertThat(glyphs.advance(run.get(i))).isCloseTo(points.apply(4), within(0.01f));
      if (points.apply(7) > 0) {
        // A picture starts on the whole point before its outline does.
        assertThat(glyphs.offsetX(run.get(i)))
            .isCloseTo(points.apply(2) + (float) Math.floor(points.apply(5)), within(0.01f));
        assertThat(glyphs.offsetY(run.get(i)))
            .isCloseTo(-points.apply(3) - (float) Math.ceil(points.apply(6)), within(0.01f));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void plainGlyphsLookAsInHbViewAtEachScale(Script script) throws IOException {
    Strings strings = build(script.locale, script.font, script.text, "scales = [1, 3]");

    for (Pack variant : strings.pack().variants()) {
      assertThat(differenceFromHbView(script, variant.strings("text"), variant.scale()))
          .as("scale %s", variant.scale())
          .isLessThan(0.03);
    }
  }

  /**
   * hb-view rounds each glyph to a whole pixel, which is most of the difference at the small sizes.
   */
  @ParameterizedTest
  @EnumSource
  void distanceFieldsLookAsInHbViewFromHalfToEightTimesTheirSize(Script script) throws IOException {
    Strings strings = build(script.locale, script.font, script.text, "distance-field = true");

    for (float scale : new float[] {0.5f, 1, 2, 8}) {
      assertThat(differenceFromHbView(script, strings, scale))
          .as("scale %s", scale)
          .isLessThan(0.01 + 0.18 / scale);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      he | שלום, ברוכים הבאים אל Kiln Run 2 and its big yard (גרסה 3), המשחק החדש של 2026. בהצלחה!
      ar | مرحبا بكم في لعبة Kiln Run 2 and its big yard (الإصدار 3/10) الجديدة من فريقنا الصغير.
      en | The sign said ברוכים הבאים אל העיר 12 הגדולה, and below it مرحبا بكم في المدينة (in red).
      """)
  void paragraphThatMixesDirectionsWrapsAsInPango(String locale, String text) throws IOException {
    Strings strings = build(locale, SystemFonts.MANY_SCRIPTS, text, "");
    Phrase phrase = new Phrase(stage.textures, strings, "k", () -> Locale.ROOT);
    Path png = directory.resolve("pango.png");
    int[][] previous = null;

    for (int width : new int[] {210, 330, 470, 640}) {
      SystemFonts.run(
          text,
          "env",
          "LC_ALL=C.UTF-8",
          "pango-view",
          "-q",
          "--font=DejaVu Sans 32",
          "--pixels",
          "--width=" + width,
          "--wrap=word",
          "--no-auto-dir",
          locale.equals("en") ? "--align=left" : "--rtl",
          "--language=" + locale,
          "--hinting=none",
          "--hint-metrics=off",
          "--subpixel-positions",
          "--antialias=gray",
          "--margin=" + MARGIN,
          "--background=transparent",
          "--foreground=white",
          "-o",
          png.toString(),
          "");
      int[][] theirs = read(png);
      TextLayout layout = new TextLayout().set(phrase, width, Align.START);
      int[][] ours =
          stage.draw(theirs[0].length, theirs.length, batch -> layout.draw(batch, MARGIN, MARGIN));

      assertThat(layout.lineCount())
          .isGreaterThan(1)
          .isEqualTo(Math.round((theirs.length - 2 * MARGIN) / 38f));
      assertThat(strays(ours, theirs) + strays(theirs, ours))
          .as("width %d", width)
          .isLessThan(0.005);
      if (previous != null) {
        assertThat(strays(previous, theirs)).as("another width is told apart").isGreaterThan(0.2);
      }
      previous = ours;
    }
  }

  /** The sum of the differences in alpha, as a share of all the ink in both. */
  private double differenceFromHbView(Script script, Strings strings, float scale)
      throws IOException {
    Path png = directory.resolve("view.png");
    SystemFonts.run(
        script.text,
        "hb-view",
        SystemFonts.path(script.font).toString(),
        "--font-size=" + Math.round(32 * scale),
        "--language=" + script.locale,
        "--font-extents=" + Math.round(48 * scale) + "," + Math.round(24 * scale),
        "--margin=" + MARGIN,
        "--background=00000000",
        "--foreground=ffffff",
        "-o",
        png.toString(),
        "--text-file=");
    int[][] theirs = read(png);
    TextLayout layout =
        new TextLayout()
            .set(new Phrase(stage.textures, strings, "k", () -> Locale.ROOT), 0, Align.LEFT);
    int[][] ours =
        stage.draw(
            theirs[0].length,
            theirs.length,
            batch -> {
              batch.pushTransform(new Affine().translate(MARGIN, MARGIN).scale(scale, scale));
              layout.draw(batch, 0, 48 - strings.base(0));
            });
    double difference = 0;
    double ink = 0;
    for (int y = 0; y < ours.length; y++) {
      for (int x = 0; x < ours[y].length; x++) {
        difference += Math.abs((ours[y][x] >>> 24) - (theirs[y][x] >>> 24));
        ink += (ours[y][x] >>> 24) + (theirs[y][x] >>> 24);
      }
    }

    return difference / ink;
  }

  /** The share of one picture's solid pixels that have no ink of the other's within a pixel. */
  private static double strays(int[][] one, int[][] other) {
    double solid = 0;
    double strays = 0;
    for (int y = 1; y < Math.min(one.length, other.length) - 1; y++) {
      for (int x = 1; x < Math.min(one[y].length, other[y].length) - 1; x++) {
        int near = 0;
        for (int i = 0; i < 9; i++) {
          near |= other[y + i / 3 - 1][x + i % 3 - 1] >>> 24;
        }
        solid += one[y][x] >>> 24 > 200 ? 1 : 0;
        strays += one[y][x] >>> 24 > 200 && near < 32 ? 1 : 0;
      }
    }
    return strays / solid;
  }

  private static int[][] read(Path png) throws IOException {
    BufferedImage image = ImageIO.read(png.toFile());
    return Stage.rows(
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()),
        image.getWidth());
  }
}
