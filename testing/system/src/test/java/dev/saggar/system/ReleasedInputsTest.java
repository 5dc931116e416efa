package dev.saggar.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.Pipeline;
import dev.saggar.pack.Pack;
import dev.saggar.sample.dialogue.Dialogue;
import dev.saggar.testing.Built;
import dev.saggar.testing.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What was made for a release, or by it, and must keep working. */
class ReleasedInputsTest {
  private static final Path RELEASE =
      Checkout.ROOT.resolve("testing/system/src/test/resources/golden/release-0.1.0");

  @TempDir Path directory;

  @Test
  void withNoEditionAFolderBuildsToTheNamesTypesAndIdsOfTheFirstRelease() {
    BuildOptions options = new BuildOptions(RELEASE.resolve("assets")).cache(null).strict(true);
    Built built =
        new Built(Pipeline.build(options.ids("game.Assets", directory), directory.resolve("out")));

    assertThat(built.pack().entries())
        .extracting(entry -> entry.name() + " " + entry.type())
        .containsExactly(
            "art/hero.png sprite",
            "art/logo.svg raw",
            "art/sheet.json raw",
            "art/sheet.png sprite",
            "art/take#2.png sprite",
            "data/level.json raw",
            "data/text.csv raw",
            "fonts/body.ttf raw",
            "sounds/jump.wav raw");
    assertThat(directory.resolve("game/Assets.java"))
        .hasSameBinaryContentAs(RELEASE.resolve("Assets.txt"));
  }

  @Test
  void inEdition2AFolderBuildsToTheNamesTypesAndIdsOfTheSecondRelease() throws IOException {
    Path release = RELEASE.resolveSibling("release-0.2.0");
    BuildOptions options = new BuildOptions(release.resolve("assets")).cache(null).strict(true);
    Built built =
        new Built(Pipeline.build(options.ids("game.Assets", directory), directory.resolve("out")));

    assertThat(built.pack().entries())
        .extracting(entry -> entry.name() + " " + entry.type())
        .containsExactlyElementsOf(
            Pack.open(release.resolve("main.pack").toFile()).entries().stream()
                .map(entry -> entry.name() + " " + entry.type())
                .toList());
    assertThat(directory.resolve("game/Assets.java"))
        .hasSameBinaryContentAs(release.resolve("Assets.txt"));
  }

  @Test
  void theSamplePlugInAsItWasCompiledStillRuns() {
    BuildOptions options =
        new BuildOptions(Checkout.ROOT.resolve("samples/dialogue-plugin/assets"))
            .cache(null)
            .strict(true)
            .ids("game.Assets", directory)
            .pluginJars(
                List.of(
                    RELEASE.resolve("sample-dialogue-0.1.0.jar"),
                    RELEASE.resolve("sample-dialogue-plugin-0.1.0.jar")));
    Built built = new Built(Pipeline.build(options, directory.resolve("out")));

    assertThat(built.diagnostics()).isEmpty();
    Dialogue welcome = built.pack().get(Dialogue.TYPE, "welcome");
    assertThat(welcome.text(0)).isEqualTo("Welcome to Kiln Run. I am hungry.");
    assertThat(welcome.portrait(0)).isEqualTo(built.pack().sprite("kiln.png").region());
    assertThat(directory.resolve("game/Assets.java")).content().contains("Dialogue> WELCOME");
  }
}
