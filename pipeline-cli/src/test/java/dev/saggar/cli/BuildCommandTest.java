package dev.saggar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildCommandTest {
  private static final String TOWN =
      """
      <?xml version="1.0"?>
      <map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2">
       <tileset firstgid="1" name="t" tilewidth="2" tileheight="2">
        <image source="tiels.png" width="2" height="2"/>
       </tileset>
      </map>
      """;

  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory).png("maps/tiles.png", 2, 2, (x, y) -> -1);
  }

  @Test
  void summaryGivesSourcePackAndGpuBytes() {
    Run run = Run.of("build", folder.root(), "-o", folder.output());
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsPattern(
            "main.pack in [0-9.]+ s: 1 asset, 1 page\n  source \\d+ B, pack \\d+ B, GPU 64 B\n");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void errorShowsItsLineAndAHint() {
    Run run = Run.of("check", folder.text("maps/town.tmx", TOWN).root());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .isEqualTo(
            """
            error[missing-file]: maps/town.tmx:4:3: cannot find the tileset picture "tiels.png"
               4 |   <image source="tiels.png" width="2" height="2"/>
                 |   ^
               hint: maps/tiles.png has a similar name

            """);
    assertThat(run.out()).isEqualTo("Failed with 1 error.\n");
  }

  @Test
  void keepGoingWritesWhatDidBuildAndStillFails() throws IOException {
    folder.text("maps/town.tmx", TOWN);
    assertThat(Run.of("build", folder.root(), "-o", folder.output()).status()).isEqualTo(1);
    assertThat(folder.output()).doesNotExist();
    Run run = Run.of("build", folder.root(), "-o", folder.output(), "--keep-going", "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json())
        .containsEntry("/packs/0", folder.output().resolve("main.pack").toString())
        .containsEntry("/diagnostics/0/severity", "error")
        .containsEntry("/diagnostics/0/file", "maps/town.tmx")
        .containsEntry("/diagnostics/0/line", "4");
  }

  @Test
  void strictFailsOnAWarning() {
    folder.text("saggar.toml.txt", "");
    assertThat(Run.of("check", folder.root()).status()).isZero();
    assertThat(Run.of("check", folder.root(), "--strict").status()).isEqualTo(1);
  }

  @Test
  void colourAndProgressAppearOnlyOnATerminal() {
    Run terminal = Run.onTerminal("build", folder.root(), "-o", folder.output());
    assertThat(terminal.out()).contains("\u001b[1;32mBuilt");
    assertThat(terminal.err()).contains("━").endsWith("\r\u001b[K");
    Run piped = Run.of("build", folder.root(), "-o", folder.output());
    assertThat(piped.out() + piped.err()).doesNotContain("\u001b", "\r");
  }

  @Test
  void controlCharactersInNamesStayText() throws IOException {
    String name = "a\u001b[2J\u009b\".png";
    folder.text(name, "");
    assertThat(Run.of("check", folder.root()).err())
        .contains("a\\u001b[2J\\u009b\".png")
        .doesNotContain("\u001b");
    Run json = Run.of("check", folder.root(), "--json");
    assertThat(json.out()).doesNotContain("\u001b", "\u009b");
    assertThat(json.json()).containsEntry("/diagnostics/0/file", name);
  }

  @Test
  void unwritableOutputIsAnErrorWithNoStackTrace() throws IOException {
    Files.writeString(folder.output(), "a file");
    Run run = Run.of("build", folder.root(), "-o", folder.output());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("write-failed", "a file is in the way")
        .doesNotContain("Exception");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--jobs=0",
        "--jobs=many",
        "--compress=lzma",
        "--max-page-size=3",
        "--kep-going",
        "extra"
      })
  void wrongUsageExitsWithTwo(String argument) {
    Run run = Run.of("check", folder.root(), argument);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("error: ");
  }

  @Test
  void problemOfTheWholeBuildNamesNoFile() throws IOException {
    Path jar = Files.writeString(directory.resolve("bad.jar"), "no jar");
    assertThat(Run.of("check", folder.root(), "--plugin", jar).err())
        .startsWith("error[plugin-failure]: ")
        .doesNotContain(": .: ");
  }

  @Test
  void slipsInTypingGetTheirOwnHints() {
    assertThat(Run.of("check", "my", "art").err()).contains("put quotes around a path");
    assertThat(Run.of("check", "art", "--zz").err()).doesNotContain("quotes");
    folder.text("saggar.toml", "filter = “nearest”");
    assertThat(Run.of("check", folder.root()).err()).contains("curly quotes");
    for (String pattern : new String[] {"\"ui\\*.png\"", "'ui\\*.png'"}) {
      folder.text("saggar.toml", "[[rule]]\nmatch = " + pattern);
      assertThat(Run.of("check", folder.root()).err()).contains("write / between folders");
    }
  }

  @Test
  void exportIsFoundHoweverItIsAskedFor() {
    assertThat(Run.of("build", "art", "--for", "pixi").err()).contains("saggar export");
    assertThat(Run.of("export", "art", "pixi").err()).contains("with --for");
    assertThat(Run.of("export", "art", "--engine", "pixi").err()).contains("with --for");
    assertThat(Run.of("export", "my", "art", "--for", "pixi").err()).contains("put quotes");
    assertThat(Run.of("check", folder.root(), "--for", "libGDX").status()).isZero();
    assertThat(Run.of("check", folder.root(), "--for", "pixi", "--compress", "zstd").err())
        .contains("--compress is for packs");
  }

  @Test
  void helpListsTheCommands() {
    assertThat(Run.of("--help").out()).contains("build", "check", "inspect", "verify", "extract");
    assertThat(Run.of("build", "--help").out()).contains("--keep-going");
    assertThat(Run.of("--version").out()).startsWith("saggar ");
    assertThat(Run.of().status()).isEqualTo(2);
  }

  @Test
  void onlyANearMissIsSuggested() {
    assertThat(Run.of("biuld").err()).contains("did you mean build?");
    assertThat(Run.of("build", folder.root(), "--keep").err())
        .contains("did you mean --keep-going?");
    assertThat(Run.of("build", folder.root(), "--stop").err()).doesNotContain("did you mean");
    assertThat(Run.of("restore").err()).doesNotContain("did you mean");
  }
}
