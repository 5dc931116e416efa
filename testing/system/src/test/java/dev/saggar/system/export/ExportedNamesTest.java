package dev.saggar.system.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.fasterxml.jackson.databind.JsonNode;
import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Pipeline;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.Checkout;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What things are called, and what is said of those that an engine cannot have. */
class ExportedNamesTest {
  private static final String SHEET =
      "{\"frames\": {\"%s\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}}}, \"meta\": {\"image\": \"%s.png\"}}";

  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory);
  }

  private void sheet(String name, String frame) {
    folder
        .png(name + ".png", 2, 2, (x, y) -> -name.length())
        .text(name + ".json", SHEET.formatted(frame, name));
  }

  private List<String> regions(String atlas) {
    FileHandle file = new FileHandle(folder.output().resolve(atlas).toFile());
    return Stream.of(
            new TextureAtlas.TextureAtlasData(file, file.parent(), false)
                .getRegions()
                .<TextureAtlas.TextureAtlasData.Region>toArray(
                    TextureAtlas.TextureAtlasData.Region[]::new))
        .map(region -> region.name + (region.index < 0 ? "" : " " + region.index))
        .toList();
  }

  @Test
  void framesAndAnimationsHaveTheEnginesNames() throws IOException {
    folder = GameArt.in(directory);

    assertThat(Exported.of(folder, "libgdx").files())
        .contains("rules.json", "fonts/pixel.fnt", "maps/town.tmx");
    assertThat(regions("hero.atlas"))
        .containsExactly("hero/run 1", "hero/run 2", "hero/run 3", "hero/run 4");
    assertThat(regions("knight.atlas"))
        .contains("knight 0", "knight 5", "knight/hit 0", "knight/hit 3")
        .hasSize(10);
    // The pivot is the bottom left.
    assertThat(folder.output().resolve("things.atlas"))
        .content()
        .containsPattern("things/thing3\n(.*: .*\n)*origin: 0, 0\n");

    JsonNode knight = Exported.of(folder, "pixi").json("knight.json");
    assertThat(knight.get("animations"))
        .hasToString(
            "{\"knight/hit\":[\"knight.png/4\",\"knight.png/1\",\"knight.png/4\",\"knight.png/2\"]}");
  }

  @Test
  void nameThatIsTakenGetsAnotherAndAWarning() throws IOException {
    sheet("a", "icon.png");
    sheet("bb", "icon.png");
    folder
        .text("manifest.json", "{}")
        .png("hero.png", 1, 1, (x, y) -> -1)
        .text("hero.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>");

    Exported pixi = Exported.of(folder, "pixi");
    assertThat(pixi.problems())
        .hasSize(2)
        .anyMatch(line -> line.endsWith("\"bb.json/icon.png\" instead of \"icon.png\""))
        .anyMatch(line -> line.endsWith("\"manifest-2.json\" instead of \"manifest.json\""));
    assertThat(pixi.text("manifest-2.json")).isEqualTo("{}");
    assertThat(pixi.text("manifest.json"))
        .contains("{\"alias\":\"manifest.json\",\"src\":[{\"src\":\"manifest-2.json\"");
    folder.text("pack.json", "{}");
    assertThat(Exported.of(folder, "phaser").text("pack.json"))
        .contains("\"key\":\"pack.json\",\"url\":\"pack-2.json\"");

    assertThat(Exported.of(folder, "libgdx").problems())
        .singleElement()
        .asString()
        .endsWith("\"hero.svg\" instead of \"hero\"");
    assertThat(regions("bb.atlas")).containsExactly("icon");
  }

  @Test
  void nameStaysTextOrIsRefused() throws IOException {
    sheet("a", "<a href=\\\"x\\\">&amp;]]>\\n: é😀");
    String name = "<a href=\"x\">&amp;]]>\n: é😀";

    assertThat(
            Exported.of(folder, "phaser")
                .json("a.json")
                .at("/textures/0/frames/0/filename")
                .asText())
        .isEqualTo(name);
    Exported.of(folder, "cocos2d");
    assertThat(
            new Built(
                    Pipeline.build(
                        new BuildOptions(folder.output()).cache(null), directory.resolve("back")))
                .pack()
                .hasFrame(name))
        .isTrue();
    assertThat(Exported.of(folder, "libgdx").problems())
        .containsExactly(
            "unexportable-name a.json: an .atlas file cannot hold the name \"" + name + '"');

    sheet("a", "bell\\u0007");
    assertThat(Exported.of(folder, "cocos2d").problems())
        .singleElement()
        .asString()
        .startsWith("unexportable-name a.json: \"bell");
  }

  @Test
  void atlasOrLabelCannotLeadOutOfTheFolder() {
    folder.png("a.png", 1, 1, (x, y) -> -1).text("saggar.toml", "atlas = '../../up:/.git'");

    assertThat(Exported.of(folder, "libgdx").files())
        .containsExactly("__/__/up_/_git.atlas", "__/__/up_/_git.png");
  }

  @Test
  void dataAndSoundsArriveAsFilesWhateverTheEdition() throws IOException {
    folder
        .bytes(
            "order.json", "\uFEFF{\"z\": \"é\", \"a\": null}".getBytes(StandardCharsets.UTF_16LE))
        .text("arms.csv", "id,cost\naxe,1.5\nbow,")
        .text("notes.md", "# a")
        .bytes("beep.ogg", Files.readAllBytes(Checkout.SAMPLES.resolve("sounds/pickup.wav")))
        .text("saggar.toml", "edition = 1");

    Exported export = Exported.of(folder, "phaser");

    assertThat(export.files())
        .containsExactly("arms.csv.json", "beep.ogg.wav", "notes.md", "order.json", "pack.json");
    assertThat(export.text("order.json")).isEqualTo("{\"z\": \"é\", \"a\": null}");
    assertThat(export.text("arms.csv.json"))
        .isEqualTo("[{\"cost\":1.5,\"id\":\"axe\"},{\"cost\":null,\"id\":\"bow\"}]\n");
    assertThat(export.text("pack.json"))
        .contains("{\"type\":\"audio\",\"key\":\"beep.ogg\",\"url\":\"beep.ogg.wav\"}");
  }

  @Test
  @Tag("exhaustive")
  void pixiLoadsDataThatLooksLikeASheetAndFilesThatAreNoJson() {
    folder
        .text("boss.json", "{\"frames\": 12}")
        .text("notes.json", "// none")
        .text("saggar.toml", "rule = [{match = 'notes.json', raw = true}]");
    Exported export = Exported.of(folder, "pixi");

    assertThat(export.problems()).isEmpty();
    try (WebClient client = new WebClient("pixi")) {
      client.load(export.folder(), 0);
      assertThat(
              client.call("() => JSON.stringify([loaded['boss.json'], loaded['notes.json']])", 0))
          .isEqualTo("[{\"frames\":12},\"// none\"]");
    }
  }

  @Test
  void plainFilesGetSafeNamesAndTheirOwnLoaders() throws IOException {
    folder
        .text("what?#.json", "1")
        .bytes("song.m4a", new byte[] {-1})
        .text("far.toml", "a = [inf]");
    Exported export = Exported.of(folder, "phaser");

    assertThat(export.files()).contains("what__.json");
    assertThat(export.text("pack.json")).contains("{\"type\":\"audio\",\"key\":\"song.m4a\"");
    assertThat(export.problems()).anyMatch(line -> line.startsWith("not-exported far.toml"));
    assertThat(Exported.of(folder.bytes("x.bin", new byte[] {-1}), "pixi").problems())
        .filteredOn(line -> line.contains("binary"))
        .singleElement()
        .asString()
        .startsWith("not-exported x.bin");
  }

  @Test
  void languageHasAnAtlasOfItsOwnAndAFurtherPageIsNamed() {
    folder
        .png("ui/a.png", 4, 4, (x, y) -> -1)
        .png("ui/german/a.png", 4, 4, (x, y) -> -2)
        .png("ui/wide.png", 2100, 1, (x, y) -> -1)
        .text("saggar.toml", "variant = [{folder = 'german', locale = 'de'}]");
    Exported export = Exported.of(folder, "cocos2d");

    assertThat(export.files()).contains("ui.plist", "ui-2.plist", "ui (de).plist");
    assertThat(export.result().diagnostics())
        .singleElement()
        .asString()
        .contains("further-sheet", "ui-2.plist");
  }

  @Test
  void eachScaleHasItsFilesInTheEnginesWayAndEachPackItsBundle() throws IOException {
    folder
        .png("a.png", 4, 4, (x, y) -> -1)
        .text("late.txt", "a")
        .text(
            "saggar.toml",
            "scale = 2\nscales = [0.5, 1]\nrule = [{match = '*.txt', pack = 'more'}]");

    assertThat(Exported.of(folder, "cocos2d").files())
        .containsExactly(
            "0.5x/main.plist", "0.5x/main.png", "1x/main.plist", "1x/main.png", "late.txt");
    assertThat(Exported.of(folder, "phaser").files())
        .contains("main.json", "main@0.5x.png", "pack.json", "pack@0.5x.json");
    assertThat(Exported.of(folder, "pixi").json("manifest.json").get("bundles"))
        .map(bundle -> bundle.get("name").asText() + " " + bundle.findValuesAsText("resolution"))
        .containsExactly("main [1, 0.5]", "more [1]");
  }

  @Test
  void whatAnEngineCannotExpressIsNamed() throws IOException {
    folder
        .png("t.png", 8, 8, (x, y) -> -1)
        .bytes("fire.plist", Files.readAllBytes(Checkout.SAMPLES.resolve("effects/embers.plist")))
        .text(
            "a.tmx",
            """
            <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
             <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>
             <layer name="fog" tintcolor="#ff0000" mode="add" width="1" height="1"><data encoding="csv">1</data></layer></map>""")
        .text("saggar.toml", "texture-format = 'etc2'\nmesh = false\nbudget = '1 MB'");

    assertThat(Exported.of(folder, "phaser").problems())
        .containsExactly(
            "not-exported a.tmx: Phaser does not read a layer's blend mode: \"fog\"",
            "not-exported a.tmx: Phaser does not tint a layer: \"fog\"",
            "not-exported fire.plist: Phaser cannot load cocos2d's particle systems, so they are left out",
            "not-exported saggar.toml: an export for phaser ignores texture-format",
            "not-exported saggar.toml: an export for phaser ignores budget");
    assertThat(Exported.of(folder, "pixi").problems())
        .contains("not-exported a.tmx: Pixi cannot load tile maps, so they are left out");
    assertThat(Exported.of(folder, "libgdx", options -> options.strict(true)).result().succeeded())
        .isFalse();
    folder.text("saggar.toml", "mesh = true\nallow-losses = true");
    assertThat(Exported.of(folder, "pixi", options -> options.strict(true)).result())
        .matches(BuildResult::succeeded)
        .satisfies(
            result ->
                assertThat(result.diagnostics())
                    .hasSize(3)
                    .allMatch(note -> note.severity() == Diagnostic.Severity.NOTE));
  }
}
