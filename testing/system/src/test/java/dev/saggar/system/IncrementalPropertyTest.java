package dev.saggar.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Cache;
import dev.saggar.build.PackSummary;
import dev.saggar.build.Pipeline;
import dev.saggar.pack.Compression;
import dev.saggar.pack.Pack;
import dev.saggar.system.draw.SharedArtTest;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any series of changes, a build with the cache equals one without. */
@Tag("slow")
class IncrementalPropertyTest {
  private static final Path ASEPRITE =
      Checkout.ROOT.resolve(
          "testing/system/src/test/resources/golden/release-0.1.0/assets/art/hero.aseprite");
  private static final List<String> FOLDERS = List.of("", "a/", "a/images/", "b/");
  private static final List<String> STEMS = List.of("hero", "Hero", "tiles", "font");
  private static final List<String> RULES =
      List.of(
          "keep = true",
          "trim = false",
          "standalone = true",
          "ignore = true",
          "atlas = \"one\"",
          "pack = \"extra\"",
          "pack = \"shared\"\n[[rule]]\nmatch = \"*.{tmx,plist}\"\npack = \"levels\"",
          "texture-format = \"etc2\"\nmin-psnr = 35\npack = \"shared\"\n[[rule]]\nmatch = \"*.tmx\"\npack = \"main\"",
          "texture-format = [\"etc2\", \"rgb565\"]",
          "texture-format = \"etc2\"\nmin-psnr = 42",
          "mipmaps = true",
          "padding = 2",
          "filter = \"nearest\"",
          "wrap = \"repeat\"",
          "pivot = [0, 1]",
          "scale = 2",
          "scale = 2\n[[variant]]\nfolder = \"a\"\nscale = 4",
          "rotation = false",
          "kind = \"data\"",
          "layers = \"skin\"",
          "cut-slices = true");

  @TempDir Path directory;
  private AssetFolder folder;
  private Random random;
  private Path base;
  private String sharing = "";
  private Consumer<BuildOptions> settings = options -> {};

  @Tag("exhaustive")
  @RepeatedTest(20)
  void incrementalBuildEqualsACleanOneForManyMoreSeeds(RepetitionInfo repetition)
      throws IOException {
    incrementalBuildEqualsACleanOne(100 + repetition.getCurrentRepetition());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void incrementalBuildEqualsACleanOne(int seed) throws IOException {
    random = new Random(seed);
    folder = new AssetFolder(directory);
    Cache cache = new Cache(directory.resolve("cache"), Cache.DEFAULT_LIMIT);
    // Enough files, in one run, for the number of shards to change back and forth.
    if (seed == 1) {
      folder = SharedArtTest.levels(directory, "", "art");
      sharing = "[[rule]]\nmatch = 'art'\npack = 'shared'\n";
      settings = options -> options.edition(2);
    }
    for (int i = 0; seed == 4 && i < 120; i++) {
      folder.text("filler/" + i + ".txt", "" + i);
    }
    int served = 0;
    int borrowers = 0;
    for (int round = 0; round < 60; round++) {
      for (int changes = random.nextInt(3); changes >= 0; changes--) {
        change();
      }
      BuildResult warm = build(cache, "warm");
      BuildResult clean = build(null, "clean");
      assertThat(warm.diagnostics()).as("round %d", round).isEqualTo(clean.diagnostics());
      assertThat(directory.resolve("warm").toFile().list())
          .containsExactlyInAnyOrder(directory.resolve("clean").toFile().list());
      for (PackSummary pack : clean.packs()) {
        assertThat(directory.resolve("warm").resolve(pack.file().getFileName()))
            .as("round %d", round)
            .hasSameBinaryContentAs(pack.file());
      }
      served += warm.cached();
      borrowers += link(clean);
      if (random.nextInt(6) == 0 && !clean.packs().isEmpty()) {
        release(clean, round);
      }
    }
    assertThat(served).isGreaterThan(200);
    assertThat(base).isNotNull();
    assertThat(borrowers).isGreaterThanOrEqualTo(seed == 1 ? 10 : 0);
  }

  /** Returns how many of the packs draw from another. */
  private static int link(BuildResult result) throws IOException {
    List<Pack> packs = new ArrayList<>();
    for (PackSummary pack : result.packs()) {
      packs.add(Pack.open(pack.file().toFile()));
    }
    packs.forEach(pack -> pack.link(packs));
    return (int) packs.stream().filter(pack -> !pack.needs().isEmpty()).count();
  }

  /** Later builds have this one as their base, half of the time under the name of the last. */
  private void release(BuildResult result, int round) throws IOException {
    base =
        Files.createDirectories(
            base == null || random.nextBoolean() ? directory.resolve("release" + round) : base);
    for (PackSummary pack : result.packs()) {
      Files.copy(
          pack.file(),
          base.resolve(pack.file().getFileName()),
          StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private BuildResult build(Cache cache, String output) {
    BuildOptions options =
        new BuildOptions(folder.root()).keepGoing(true).cache(cache).jobs(1 + random.nextInt(4));
    settings.accept(options);
    if (base != null) {
      options.base(base);
    }
    return Pipeline.build(options, directory.resolve(output));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void change() throws IOException {
    String name = any(FOLDERS) + any(STEMS);
    String other = any(List.of("", "", "../", "a/")) + any(STEMS);
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder.root())) {
      files =
          all.filter(file -> Files.isRegularFile(file) && !file.toString().contains("filler"))
              .sorted()
              .toList();
    }
    switch (random.nextInt(files.isEmpty() ? 11 : 15)) {
      case 0, 1, 2 -> {
        int margin = random.nextInt(2);
        int color = random.nextInt(3);
        folder.png(
            name + ".png",
            any(List.of(8, 8, 20)),
            8,
            (x, y) -> x < margin ? 0 : 0x80000000 | color << 22 | x << 12 | y << 4);
      }
      case 3 ->
          folder.text(
              name + ".plist",
              "{frames={%s={x=%d;y=0;width=4;height=4;};};metadata={textureFileName=\"%s.png\";};}"
                  .formatted(any(STEMS), random.nextInt(3), other));
      case 4 ->
          folder.text(
              name + "-walk.plist",
              "{animations={w={delay=1;frames=(%s);};};}".formatted(any(STEMS)));
      case 5 ->
          folder.text(
              name + ".tsx",
              "<tileset name='t' tilewidth='4' tileheight='4'><image source='%s.png' trans='ff00ff'/></tileset>"
                  .formatted(other));
      case 6 ->
          folder.text(
              name + ".tmx",
              "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'><tileset firstgid='1' source='%s.tsx'/></map>"
                  .formatted(other));
      case 7 -> folder.text(name + ".txt", any(STEMS));
      case 8 ->
          folder.text(
              "saggar.toml",
              "%s\n%s[[rule]]\nmatch = \"%s*\"\n%s"
                  .formatted(
                      any(List.of("", "", "scales = [0.5, 2]")), sharing, any(STEMS), any(RULES)));
      case 9 -> {
        Compression compression = any(List.of(Compression.values()));
        int side = any(List.of(16, 32, 2048));
        int edition = any(List.of(1, 2, 2));
        settings = options -> options.compression(compression).maxPageSize(side).edition(edition);
      }
      case 10 -> folder.bytes(name + ".aseprite", Files.readAllBytes(ASEPRITE));
      case 11 -> Files.delete(any(files));
      case 12 ->
          Files.writeString(
              any(
                  files.stream()
                      .filter(file -> files.size() == 1 || !file.endsWith("saggar.toml"))
                      .toList()),
              "# broken");
      default -> {
        Path from = any(files);
        String leaf = from.getFileName().toString();
        Path to = folder.root().resolve(name + leaf.substring(leaf.indexOf('.')));
        Files.createDirectories(to.getParent());
        Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }
}
