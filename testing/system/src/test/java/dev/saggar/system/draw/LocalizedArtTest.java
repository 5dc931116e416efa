package dev.saggar.system.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.build.PackSummary;
import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.Pack;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocalizedArtTest {
  private static final String VARIANTS =
      """
      [[variant]]
      suffix = "@2x"
      scale = 2
      [[variant]]
      suffix = "-de"
      folder = "de"
      locale = "de"
      [[variant]]
      suffix = "-pt"
      locale = "pt"
      [[variant]]
      suffix = "-br"
      locale = "pt_BR"
      """;

  @RegisterExtension final Stage stage = new Stage();
  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder =
        new AssetFolder(directory)
            .text("saggar.toml", VARIANTS)
            .bytes("ui/title.png", Stage.png("W"))
            .bytes("ui/title@2x.png", Stage.png("WW WW"))
            .bytes("ui/title-de.png", Stage.png("R"))
            .bytes("ui/title-de@2x.png", Stage.png("RG RG"))
            .bytes("ui/title-pt.png", Stage.png("G"))
            .bytes("ui/title@2x-br.png", Stage.png("BB BB"));
  }

  private ContentManager load(Built built, String tag) throws IOException {
    ContentManager content = new ContentManager(stage.graphics);
    for (PackSummary pack : built.result().packs()) {
      content.add(Pack.open(pack.file().toFile()));
    }
    content.setLocale(Locale.forLanguageTag(tag));
    return content;
  }

  private String look(TextureRegion region) {
    return Stage.letters(stage.draw(2, 1, batch -> batch.draw(region, 0, 0, 2, 1)));
  }

  @ParameterizedTest
  @CsvSource({"en, 1, WW", "de-AT, 1, RR", "de, 2, RG", "pt-PT, 2, GG", "pt-BR, 1, BB"})
  void gameGetsTheVersionForItsLanguageAndScale(String tag, float scale, String look)
      throws IOException {
    Built built = folder.build();
    ContentManager content = load(built, tag);
    content.setScale(scale);

    assertThat(built.diagnostics()).isEmpty();
    assertThat(built.names())
        .containsExactly(
            "@locale/de/ui/title.png",
            "@locale/pt-BR/ui/title.png",
            "@locale/pt/ui/title.png",
            "ui/title.png");
    assertThat(look(content.sprite("ui/title"))).isEqualTo(look);
    assertThat(content.sprite("ui/title").width()).isEqualTo(1);
  }

  @Test
  void onlyThePlayersLanguageIsUploadedAndItCanHaveItsOwnPack() throws IOException {
    Built built =
        folder
            .text(
                "saggar.toml",
                VARIANTS
                    + "[[rule]]\nmatch = '@locale/de'\npack = 'de'\n[[rule]]\nmatch = 'ui/title.png'\npivot = [0, 0]")
            .build();
    ContentManager content = load(built, "de");
    content.preload().finish();

    assertThat(built.diagnostics()).isEmpty();
    assertThat(content.packs())
        .map(
            pack ->
                IntStream.range(0, pack.pageCount())
                    .filter(page -> content.textures().page(pack, page).isLoaded())
                    .count())
        .containsExactly(0L, 1L);
    assertThat(content.sprite("ui/title").pivotX()).isZero();
    assertThat(look(content.sprite("ui/title"))).isEqualTo("RR");
  }

  @Test
  void framesFollowTheirSheetAndTheFirstLanguageStandsInForNone() throws IOException {
    String sheet = "{frames={%s};metadata={textureFileName=signs.png;};}";
    String frame = "%s={frame=\"{{0,0},{1,1}}\";};";
    Built built =
        folder
            .bytes("signs.png", Stage.png("W"))
            .text("signs.plist", sheet.formatted(frame.formatted("stop") + frame.formatted("go")))
            .bytes("de/signs.png", Stage.png("R"))
            .text("de/signs.plist", sheet.formatted(frame.formatted("stop")))
            .bytes("flag-pt.png", Stage.png("G"))
            .bytes("flag-de.png", Stage.png("B"))
            .build();
    ContentManager content = load(built, "en");

    assertThat(built.codes()).containsExactly("variant-lacks-frame");
    assertThat(look(content.frame("stop")) + look(content.sprite("flag"))).isEqualTo("WWBB");
    content.setLocale(Locale.GERMAN);
    assertThat(
            look(content.frame("stop"))
                + look(content.frame("signs", "stop"))
                + look(content.frame("go")))
        .isEqualTo("RRRRWW");
  }

  @Test
  void idsAreTheSameForEveryLanguage() throws IOException {
    folder.build(options -> options.ids("Assets", directory.resolve("ids")));

    assertThat(Files.readString(directory.resolve("ids/Assets.java")))
        .contains("\"ui/title.png\"")
        .doesNotContain("locale");
  }

  @ParameterizedTest
  @ValueSource(strings = {"locale = 'German'", "locale = 'de'\nscale = 2"})
  void wrongVariantIsAnError(String keys) {
    assertThat(folder.text("saggar.toml", "[[variant]]\nsuffix = '-de'\n" + keys).build().codes())
        .containsExactly("bad-settings");
  }
}
