package dev.saggar.system.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.Phrase;
import dev.saggar.engine.text.TextLayout;
import dev.saggar.pack.LookupException;
import dev.saggar.pack.Pack;
import dev.saggar.pack.StringId;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.SystemFonts;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhraseTest {
  private static final String TABLE =
      """
      key,en,pt,pt-BR,ru,he,fa,zh-Hans,zh-Hant
      hello,Hi,Olá,Oi,Привет,שלום,سلام,s,t
      bye,Bye,Adeus
      only,Only
      coins,"{n, plural, =0 {none} one {# coin} other {# coins}}",,,"{n, plural, one {# монета} few {# монеты} many {# монет} other {#}}",,{n} سکه
      found,Found {item}!,,,,מצאת {item}!
      score,{a}/{b},,,,ניקוד {a}/{b}
      scored,3/10,,,,ניקוד 3/10
      greeted,Found שלום עולם!,,,,מצאת שלום!
      named,Found Bill Hill!,,,,מצאת Bill Hill!
      warm,l[color=#f00]l[color=#00f]l[/color]l[/color]l
      long,Brenn\u00adofen Brennofen
      split,Brenn-\\nofen\\nBrenn\\nofen
      """;

  @RegisterExtension final Stage stage = new Stage();
  private static Pack pack;
  private ContentManager content;

  @BeforeAll
  static void build(@TempDir Path directory) {
    pack =
        new AssetFolder(directory)
            .bytes("body.ttf", SystemFonts.bytes(SystemFonts.MANY_SCRIPTS))
            .text("text.csv", TABLE)
            .text(
                "saggar.toml",
                "edition = 2\ncharacters = ['ascii', 'hebrew']\n[[rule]]\nmatch = 'text.csv'\nfonts = 'body.ttf'")
            .build()
            .pack();
  }

  @BeforeEach
  void load() {
    content = new ContentManager(stage.graphics);
    content.add(pack);
  }

  private Phrase phrase(String key) {
    return content.phrase("text", key);
  }

  private int[][] picture(Phrase phrase, float width) {
    return stage.draw(
        300, 160, batch -> new TextLayout().set(phrase, width, Align.LEFT).draw(batch, 4, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "pt-BR, Oi Adeus Only",
    "pt-PT, Olá Adeus Only",
    "fr, Hi Bye Only",
    "iw-IL, שלום Bye Only",
    "zh-TW, t Bye Only",
    "zh-CN, s Bye Only",
    "zh, s Bye Only"
  })
  void localeFallsBackToItsLanguageAndThenToTheFirstColumn(String tag, String texts) {
    content.setLocale(Locale.forLanguageTag(tag));

    assertThat(
            phrase("hello")
                + " "
                + phrase("bye")
                + " "
                + content.phrase(new StringId("text.csv", "only")))
        .isEqualTo(texts);
  }

  @Test
  void numbersChoosePluralsAndTakeTheLanguagesDigits() {
    Phrase coins = phrase("coins");

    assertThat(
            LongStream.of(0, 1, -1, 21, Long.MIN_VALUE).mapToObj(n -> coins.set("n", n).toString()))
        .containsExactly("none", "1 coin", "-1 coin", "21 coins", "-9223372036854775808 coins");
    content.setLocale(Locale.forLanguageTag("ru"));
    assertThat(LongStream.of(1, 3, 11, 21, 112, 1024).mapToObj(n -> coins.set("n", n).toString()))
        .containsExactly(
            "1 монета", "3 монеты", "11 монет", "21 монета", "112 монет", "1024 монеты");
    content.setLocale(Locale.forLanguageTag("fa"));
    assertThat(coins.set("n", 120)).hasToString("۱۲۰ سکه");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "he"})
  void valuesLookAsIfTheyWereWrittenInTheString(String tag) {
    content.setLocale(Locale.forLanguageTag(tag));

    assertThat(picture(phrase("score").set("a", 3).set("b", 10), 0))
        .isDeepEqualTo(picture(phrase("scored"), 0));
    assertThat(picture(phrase("found").set("item", "Bill Hill"), 0))
        .isDeepEqualTo(picture(phrase("named"), 0));
    Phrase greeting =
        tag.equals("he")
            ? phrase("found").set("item", phrase("hello"))
            : phrase("found").set("item", "שלום עולם");
    assertThat(picture(greeting, 0)).isDeepEqualTo(picture(phrase("greeted"), 0));
  }

  @Test
  void softHyphenShowsOnlyWhereALineEnds() {
    int[][] wrapped = picture(phrase("long"), 112);

    assertThat(Arrays.copyOf(wrapped, 76))
        .isDeepEqualTo(Arrays.copyOf(picture(phrase("split"), 0), 76));
    assertThat(new TextLayout().set(phrase("long"), 200, Align.LEFT).lineCount()).isEqualTo(2);
    assertThat(Arrays.copyOf(picture(phrase("long"), 200), 38))
        .isDeepEqualTo(Arrays.copyOfRange(picture(phrase("long"), 200), 38, 76));
  }

  @Test
  void spansKeepTheirColourAndTakeOnlyTheBatchsOpacity() {
    int[][] pixels =
        stage.draw(
            60,
            40,
            batch -> {
              batch.setColor(0x8000ff00);
              new TextLayout().set(phrase("warm"), 0, Align.LEFT).draw(batch, 0, 0);
              assertThat(batch.color()).isEqualTo(0x8000ff00);
            });

    // The middle of each stem.
    assertThat(IntStream.range(0, 5).map(i -> pixels[20][4 + 9 * i]))
        .containsExactly(0x80008000, 0x80800000, 0x80000080, 0x80800000, 0x80008000);
  }

  @Test
  void labelFollowsValuesAndTheLanguageWithNoGarbage() {
    Phrase coins = phrase("coins");
    Phrase found = phrase("found").set("item", coins);
    LabelNode label = new LabelNode(found);
    label.setLayout(280, Align.START);
    coins.set("n", 1);
    int[][] english = stage.draw(300, 160, label::draw);

    assertThat(label.text()).isEqualTo("Found 1 coin!");
    assertThat(
            stage.garbage(
                batch -> {
                  for (int n = 0; n < 300; n++) {
                    coins.set("n", n * 37L);
                    label.draw(batch);
                  }
                }))
        .isLessThan(300);

    content.setLocale(Locale.forLanguageTag("he"));
    coins.set("n", 1);
    int[][] hebrew = stage.draw(300, 160, label::draw);
    assertThat(label.text()).isEqualTo("מצאת 1 coin!");
    assertThat(IntStream.range(0, 40).map(y -> english[y][4] | hebrew[y][274]))
        .anyMatch(pixel -> pixel != 0);
    assertThat(IntStream.range(0, 40).map(y -> english[y][274] | hebrew[y][4])).containsOnly(0);
  }

  @Test
  void mistakesNameWhatThereIs() {
    Phrase found = phrase("found");

    assertThat(found).hasToString("Found {item}!");
    assertThatThrownBy(() -> phrase("helo"))
        .isInstanceOf(LookupException.class)
        .hasMessageEndingWith("did you mean \"hello\"?");
    assertThatThrownBy(() -> found.set("thing", 1)).hasMessageEndingWith("it has [item]");
    assertThatThrownBy(() -> found.set("item", phrase("found").set("item", found)))
        .hasMessageContaining("part of itself");
  }
}
