package dev.saggar.system;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.Pipeline;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Checkout;
import dev.saggar.testing.Javac;
import dev.saggar.testing.ManualPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java and the settings that the manual shows. */
class DocExamplesTest {
  /** Two are compared with their sample below, and testing/android compiles the last. */
  private static final Set<String> CHECKED_APART =
      Set.of("docs/plugins.md", "docs/presenters.md", "docs/android.md");

  private static final Pattern CLASS = Pattern.compile("(?m)^public (?:final )?class (\\w+)");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*\n");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\| `(dev\\.saggar[a-z.]+)` \\|");
  private static final Pattern TARGET = Pattern.compile("(?m)^\\[target\\.(\\w+)]");

  /** What a fragment may use without declaring it. */
  private static final String GIVEN =
      """
      abstract class Given {
        GameContext context;
        Graphics graphics;
        ContentManager content;
        Pack pack;
        SpriteBatch batch;
        Camera camera;
        TileMap map;
        MapView view;
        Layer trees, walls;
        SpriteAnimation walk;
        SpriteNode hero, coin;
        java.util.List<Person> people;
        String text;
        float x, y, touchX, touchY, seconds, time;
        long seed;
        int score;

        abstract void drawActors(SpriteBatch batch);
        abstract void playStep();

        abstract static class Person {
          float feetY;
          abstract void draw(SpriteBatch batch);
        }
      }
      """;

  @TempDir Path directory;

  @Test
  void javaCompiles() throws IOException {
    Path sources = directory.resolve("java");
    Pipeline.build(
        new BuildOptions(Checkout.SAMPLES).cache(null).ids("game.Assets", sources),
        directory.resolve("packs"));
    // A fragment gets only the packages that a reader is told of.
    String imports =
        PACKAGE
            .matcher(new ManualPage("docs/games.md").text())
            .results()
            .map(row -> "import " + row.group(1) + ".*;\n")
            .collect(joining("", "import java.io.File;\nimport game.Assets;\n", ""));
    Files.writeString(sources.resolve("Given.java"), imports + GIVEN);

    int count = 0;
    for (ManualPage page : ManualPage.all()) {
      if (!CHECKED_APART.contains(page.name())) {
        for (String block : page.blocks("java")) {
          String name = page.name().replaceAll("\\W", "_") + count++;
          MatchResult whole = CLASS.matcher(block).results().findFirst().orElse(null);
          Files.writeString(
              sources.resolve((whole == null ? name : whole.group(1)) + ".java"),
              whole == null ? imports + asClass(name, block) : block);
        }
      }
    }
    assertThat(count).isGreaterThan(10);
    assertThat(Javac.compile(sources)).isEmpty();
  }

  private static String asClass(String name, String statements) {
    return "%sabstract class %s extends Given { void run() throws Exception {\n%s}}"
        .formatted(
            IMPORT.matcher(statements).results().map(MatchResult::group).collect(joining()),
            name,
            IMPORT.matcher(statements).replaceAll(""));
  }

  @Test
  void thePluginPageShowsOnlyTheSamplesCode() throws IOException {
    StringBuilder sample = new StringBuilder();
    for (String module : List.of("samples/dialogue", "samples/dialogue-plugin")) {
      try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve(module + "/src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          sample.append(Files.readString(file));
        }
      }
    }
    assertThat(new ManualPage("docs/plugins.md").blocks("java"))
        .hasSizeGreaterThan(4)
        .allSatisfy(block -> assertThat(sample).contains(block));
    assertThat(new ManualPage("docs/presenters.md").blocks("java"))
        .isNotEmpty()
        .allSatisfy(block -> assertThat(sample).contains(block));
  }

  @Test
  void theTableOfStringsBuildsCleanlyAndGivesItsIds() throws IOException {
    ManualPage page = new ManualPage("docs/strings.md");
    AssetFolder folder =
        new AssetFolder(directory)
            .text("text.csv", page.blocks("csv").get(0))
            .text("saggar.toml", page.blocks("toml").get(0));
    for (MatchResult copy :
        Pattern.compile("cp (\\S+) assets/(\\S+)").matcher(page.text()).results().toList()) {
      folder.bytes(copy.group(2), Files.readAllBytes(Path.of(copy.group(1))));
    }
    Path sources = directory.resolve("java");

    assertThat(folder.build(options -> options.ids("Assets", sources)).diagnostics()).isEmpty();
    Files.writeString(
        sources.resolve("Use.java"),
        "class Use { Object use(dev.saggar.engine.ContentManager content) { return content.phrase(Assets.TextKeys.START); } }");
    assertThat(Javac.compile(sources)).isEmpty();
  }

  @Test
  void settingsBuildWithEachOfTheirTargets() throws IOException {
    AssetFolder folder = new AssetFolder(directory).png("dot.png", 8, 8, (x, y) -> -1);
    int count = 0;
    for (ManualPage page : ManualPage.all()) {
      for (String block : page.blocks("toml")) {
        count++;
        folder.text("saggar.toml", block);
        assertThat(folder.build().codes()).as("%s:\n%s", page, block).isSubsetOf("unused-rule");
        for (MatchResult target : TARGET.matcher(block).results().toList()) {
          assertThat(folder.build(options -> options.target(target.group(1))).codes())
              .as("%s: %s", page, target.group())
              .isSubsetOf("unused-rule", "below-min-psnr");
        }
      }
    }
    assertThat(count).isGreaterThan(5);
  }
}
