package dev.saggar.system.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.testing.Art;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Checkout;
import dev.saggar.testing.SystemFonts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engines themselves judge the exports. */
@Tag("slow")
class ClientsTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"pixi", "phaser", "libgdx"})
  void engineDrawsWhatSaggarDoes(String engine) throws Exception {
    AssetFolder folder = GameArt.in(directory);
    try (Client client = Client.of(engine)) {
      Comparison comparison = new Comparison(client, engine, folder.root(), directory, 0);
      String atlas =
          Files.readString(
              comparison
                  .export()
                  .resolve(engine.equals("libgdx") ? "things.atlas" : "things.json"));
      assertThat(atlas.contains("rotate: 90") || atlas.contains("\"rotated\":true"))
          .as("whether any frame is turned")
          .isEqualTo(!engine.equals("phaser"));
      compareAll(comparison, engine);
    }
  }

  @Tag("exhaustive")
  @ParameterizedTest
  @ValueSource(strings = {"pixi", "phaser", "libgdx"})
  void pagesScalesAndPremultiplyingChangeNothingThatIsDrawn(String engine) throws Exception {
    try (Client client = Client.of(engine)) {
      Path paged = directory.resolve("paged");
      AssetFolder folder = GameArt.in(paged);
      GameArt.set(folder, "atlas = 'all'\nmax-page-size = 72");
      compareAll(new Comparison(client, engine, folder.root(), paged, 0), engine);
      assertThat(paged.resolve("export/all-3.png")).exists();

      Path multiplied = directory.resolve("multiplied");
      folder = GameArt.in(multiplied);
      // libGDX cannot fade a premultiplied layer, and the export says so.
      folder.text(
          "maps/town.tmx",
          Files.readString(folder.root().resolve("maps/town.tmx")).replace("opacity=\"0.5\"", ""));
      compareAll(
          new Comparison(client, engine, folder.root(), multiplied, 0, "--premultiply"), engine);

      for (int scale = 1; scale <= 2; scale++) {
        Path scaled = directory.resolve("scaled" + scale);
        folder = GameArt.in(scaled);
        GameArt.set(folder, "scales = [1, 2]\nfilter = 'nearest'");
        compareAll(new Comparison(client, engine, folder.root(), scaled, scale), engine);
      }
    }
  }

  @Tag("exhaustive")
  @ParameterizedTest
  @ValueSource(strings = {"pixi", "phaser", "libgdx"})
  void outlineFontsDrawingsAndOddNamesArrive(String engine) throws Exception {
    String odd = "a b&c/é'x' #1+%41{y,z}";
    AssetFolder folder =
        new AssetFolder(directory)
            .bytes("body.ttf", SystemFonts.bytes(SystemFonts.LATIN))
            .text(
                "logo.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='30' height='20'><circle cx='12' cy='9' r='7' fill='#e80'/></svg>")
            .png(odd + ".png", 5, 9, Art.PATCHES.paint(1))
            .text(odd + ".json", "{\"b\": 1, \"a\": \"</script>\"}")
            .text(
                "saggar.toml",
                "[[rule]]\nmatch = 'body.ttf'\nfont-size = [16, 30]\nsmoothing = false\nshadow = [0, 9]");
    try (Client client = Client.of(engine)) {
      Comparison comparison = new Comparison(client, engine, folder.root(), directory, 0);
      comparison.sprite("logo.svg");
      comparison.sprite(odd + ".png");
      comparison.text("body.ttf", "Hé, quiz");
      comparison.text("body.ttf#30", "Hé, quiz");
      if (client instanceof WebClient web) {
        String data = engine.equals("pixi") ? "loaded[key]" : "scene.cache.json.get(key)";
        assertThat(web.call("key => JSON.stringify(" + data + ")", odd + ".json"))
            .isEqualTo("{\"b\":1,\"a\":\"</script>\"}");
      }
    }
  }

  /** The property {@code saggar.clients.folder} names another folder to compare. */
  @Tag("exhaustive")
  @ParameterizedTest
  @ValueSource(strings = {"pixi", "phaser", "libgdx"})
  void everySpriteAndMapOfTheSampleGameIsDrawnAlike(String engine) throws Exception {
    Path source = Path.of(System.getProperty("saggar.clients.folder", Checkout.SAMPLES.toString()));
    try (Client client = Client.of(engine)) {
      Comparison comparison = new Comparison(client, engine, source, directory, 0);
      List<Executable> checks = new ArrayList<>();
      for (Entry entry : comparison.pack().entries()) {
        if (entry.is(AssetType.SPRITE) && !entry.name().startsWith("@")) {
          checks.add(() -> comparison.sprite(entry.name()));
        } else if (entry.is(AssetType.MAP) && !engine.equals("pixi")) {
          checks.add(() -> comparison.map(entry.name()));
        }
      }
      assertThat(checks).isNotEmpty();
      assertAll(checks);
    }
  }

  private static void compareAll(Comparison comparison, String engine) throws Exception {
    for (int i = 0; i < 12; i++) {
      comparison.sprite("things/thing" + i + ".png");
    }
    comparison.sprite("things/nothing.png");
    comparison.patch("things/panel.png");
    comparison.animation("hero#animations", "hero/run", 50, 150, 300, 400, 500, 600);
    comparison.animation("knight.png#animations", "knight/hit", 100, 300, 500, 700);
    // Both lines start alike, since libGDX starts each at its first pixel.
    comparison.text(GameArt.FONT, "AVA éV\nAé V");
    if (!engine.equals("pixi")) {
      comparison.map("maps/town.tmx");
    }
  }
}
