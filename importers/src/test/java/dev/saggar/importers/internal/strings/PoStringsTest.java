package dev.saggar.importers.internal.strings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Pack;
import dev.saggar.pack.Strings;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.SystemFonts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoStringsTest {
  private static final String RUSSIAN =
      """
      # A comment.
      msgid ""
      msgstr ""
      "Language: ru\\n"
      "Content-Type: text/plain; charset=UTF-8\\n"
      "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
      "n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

      #: menu.c:1
      msgid "Say \\"hi\\""
      msgstr "Скажи\\n"
      "привет"

      msgctxt "door"
      msgid "Open"
      msgstr "Открыть"

      #, c-format
      msgid "%s has %d coin"
      msgid_plural "%s has %d coins"
      msgstr[0] "%2$d монета у %1$s"
      msgstr[1] "%2$d монеты у %1$s"
      msgstr[2] "%2$d монет у %1$s"

      #, fuzzy
      #~ msgid "Old"
      #~ msgstr "Старый"

      msgid "100% sure, {name}"
      msgstr "На 100%, {name}"

      #, fuzzy
      msgid "Quit"
      msgstr "Наверное"
      """;

  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder =
        new AssetFolder(directory)
            .bytes("body.ttf", SystemFonts.bytes(SystemFonts.LATIN))
            .text(
                "saggar.toml",
                "edition = 2\ncharacters = 'digits'\n[[rule]]\nmatch = 'locale'\nfonts = 'body.ttf'\n");
  }

  private static String text(Strings strings, String key, int locale, long... counts) {
    int index = strings.key(key);
    return strings
        .text(strings.formFor(index, strings.source(index, locale), counts))
        .replace(Strings.PLACEHOLDER, '_');
  }

  @ParameterizedTest
  @ValueSource(strings = {"locale/game.po", "locale/ru/LC_MESSAGES/game.po"})
  void filesBecomeOneTableWhoseFirstLanguageIsTheirIds(String file) {
    Built built =
        folder
            .text(file, RUSSIAN)
            .text("locale/game_pt_BR.po", "msgid \"Quit\"\nmsgstr \"Sair\"")
            .build();
    Strings strings = built.pack().strings("locale#strings");
    int ru = strings.locales().indexOf("ru");

    assertThat(built.names()).containsExactly("body.ttf", "locale#strings");
    assertThat(strings.locales()).containsExactlyInAnyOrder("en", "ru", "pt-BR").startsWith("en");
    assertThat(built.diagnostics())
        .map(Diagnostic::message)
        .filteredOn(message -> !message.contains("pt-BR"))
        .containsExactly("\"Quit\" in ru has no translation");
    assertThat(text(strings, "Say \"hi\"", ru)).isEqualTo("Скажи\nпривет");
    assertThat(
            List.of(
                text(strings, "door|Open", 0),
                text(strings, "door|Open", ru),
                text(strings, "Quit", ru)))
        .containsExactly("Open", "Открыть", "Quit");
    assertThat(text(strings, "100% sure, {name}", ru, 0)).isEqualTo("На 100%, _");
    assertThat(text(strings, "%s has %d coin", 0, 0, 2)).isEqualTo("_ has _ coins");
    assertThat(built.pack().font("body").glyph('ж')).isPositive();
  }

  @Test
  void pluralsAreThoseOfNgettext() throws IOException {
    Strings strings = folder.text("locale/ru.po", RUSSIAN).build().pack().strings("locale#strings");
    Path catalog = Files.createDirectories(directory.resolve("ru/LC_MESSAGES")).resolve("game.mo");
    SystemFonts.run(RUSSIAN, "msgfmt", "-o", catalog.toString(), "");
    List<Integer> counts =
        List.of(0, 1, 2, 5, 11, 14, 21, 22, 100, 101, 111, 112, 1001, 1012, 1_000_000, 1_000_021);
    String script =
        counts.stream()
            .map(n -> "ngettext -d game '%s has %d coin' x " + n + "; echo\n")
            .collect(Collectors.joining());

    assertThat(counts)
        .map(n -> text(strings, "%s has %d coin", 1, 0, n))
        .containsExactlyElementsOf(
            SystemFonts.run(
                    script,
                    "env",
                    "LC_ALL=C.UTF-8",
                    "LANGUAGE=ru",
                    "TEXTDOMAINDIR=" + directory,
                    "sh",
                    "")
                .replaceAll("%\\d\\$.", "_")
                .lines()
                .toList());
  }

  @Test
  void savedAnotherWayItIsTheSameTable() {
    ByteBuffer clean =
        Pack.open(ByteBuffer.wrap(folder.text("locale/ru.po", RUSSIAN).build().bytes()), "p")
            .entry("locale#strings")
            .bytes();

    for (byte[] spelling :
        List.of(
            ("\ufeff" + RUSSIAN.replace("\n", "\r\n")).getBytes(UTF_8),
            RUSSIAN.replace("UTF-8", "KOI8-R").getBytes(Charset.forName("KOI8-R")),
            SystemFonts.run(RUSSIAN, "msgcat", "--width=20", "--indent", "").getBytes(UTF_8))) {
      assertThat(
              folder.bytes("locale/ru.po", spelling).build().pack().entry("locale#strings").bytes())
          .isEqualTo(clean);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      "Открыть"        | "Открыть               | neither a comment
      "Открыть"        | "От"кры"ть"            | needs a backslash
      msgstr "Открыть" | ``                     | twice
      "Quit"           | "100% sure, {name}"    | given twice
      ? 1 : 2          | ? 1 : 3                | gives 4 forms
      ? 1 : 2          | ? 1 2                  | cannot be read
      Language: ru     | Language: Russian      | which language
      """)
  void mistakesAreErrorsThatNameTheFile(String old, String wrong, String words) {
    assertThat(folder.text("locale/game.po", RUSSIAN.replace(old, wrong)).build().diagnostics())
        .filteredOn(problem -> problem.code().equals("bad-strings"))
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.location().file()).isEqualTo("locale/game.po");
              assertThat(problem.message()).contains(words);
            });
  }
}
