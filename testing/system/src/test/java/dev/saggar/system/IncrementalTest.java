package dev.saggar.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.Cache;
import dev.saggar.build.Pipeline;
import dev.saggar.build.Progress;
import dev.saggar.pack.Compression;
import dev.saggar.pack.Pack;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.SystemFonts;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class IncrementalTest {
  @TempDir Path directory;
  private AssetFolder folder;
  private Cache cache;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory);
    cache = new Cache(directory.resolve("cache"), Cache.DEFAULT_LIMIT);
    for (int i = 0; i < 6; i++) {
      paint("s" + i + ".png", i);
    }
  }

  private void paint(String name, int color) {
    folder.png(name, 12, 12, (x, y) -> 0xff000000 | color << 8 | x * y);
  }

  private Built build() {
    return folder.build(options -> options.cache(cache).maxPageSize(16));
  }

  private byte[] cleanBytes() {
    return new Built(
            Pipeline.build(
                new BuildOptions(folder.root()).cache(null).maxPageSize(16),
                directory.resolve("clean")))
        .bytes();
  }

  private static List<String> reasons(Built built) {
    return built.result().explanations().stream().map(Object::toString).toList();
  }

  private List<Path> entries() throws IOException {
    try (Stream<Path> files = Files.walk(cache.folder())) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  /** Stamps are trusted only once they are a clock tick old. */
  private static void letStampsSettle() throws InterruptedException {
    Thread.sleep(40);
  }

  @Test
  void unchangedFolderRunsNoStepAndKeepsItsPackAndItsWarnings() throws Exception {
    folder.text("saggar.toml.txt", "");
    letStampsSettle();
    assertThat(build().result().built()).isEqualTo(7 + 6);
    Object file = Files.getAttribute(folder.output().resolve("main.pack"), "fileKey");
    for (int round = 0; round < 2; round++) {
      Built again = build();
      assertThat(List.of(again.result().built(), again.result().cached())).containsExactly(0, 13);
      assertThat(again.codes()).containsExactly("unread-settings");
      assertThat(Files.getAttribute(folder.output().resolve("main.pack"), "fileKey"))
          .isEqualTo(file);
      paint("s0.png", 0);
    }
  }

  @Test
  void repaintingASpriteRedoesOnePageAndSaysWhy() {
    build();
    paint("s4.png", 99);
    Built built = build();
    assertThat(reasons(built))
        .containsExactly(
            "a 14x14 page of the atlas .: s4.png changed", "s4.png: s4.png has changed");
    assertThat(built.bytes()).isEqualTo(cleanBytes());
  }

  @Test
  void editThatKeepsSizeAndDateIsSeen() throws Exception {
    Path file = folder.text("a.txt", "old").root().resolve("a.txt");
    FileTime date = Files.getLastModifiedTime(file);
    letStampsSettle();
    build();
    Files.setLastModifiedTime(Files.writeString(file, "new"), date);
    assertThat(UTF_8.decode(build().pack().raw("a").bytes()).toString()).isEqualTo("new");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Looking for changes", "Reading pictures", "Writing"})
  void editDuringABuildIsNeverLost(String when) throws Exception {
    folder.text("a.txt", "old");
    letStampsSettle();
    AtomicBoolean edited = new AtomicBoolean();
    Progress edit =
        (stage, done, total) -> {
          if (stage.equals(when) && !edited.getAndSet(true)) {
            paint("s5.png", 77);
            folder.text("a.txt", "new");
          }
        };
    assertThat(
            folder
                .build(options -> options.cache(cache).maxPageSize(16).jobs(1).progress(edit))
                .codes())
        .isEmpty();
    assertThat(edited).isTrue();
    assertThat(build().bytes()).isEqualTo(cleanBytes());
  }

  @Test
  void fileThatAFailedLookUpWantedRerunsItsStep() {
    folder.text(
        "a/s.plist",
        "{frames={f={x=0;y=0;width=2;height=2;};};metadata={textureFileName=\"s0.png\";};}");
    build();
    paint("a/s0.png", 50);
    assertThat(reasons(build())).contains("a/s.plist: a/s0.png has appeared");
  }

  @Test
  void changeOutsideTheFolderIsSeen() throws Exception {
    folder.text(
        "s.plist",
        "{frames={f={x=0;y=0;width=2;height=2;};};metadata={textureFileName=\"../art.png\";};}");
    paint("../art.png", 1);
    letStampsSettle();
    build();
    paint("../art.png", 2);
    assertThat(reasons(build())).contains("s.plist: ../art.png has changed");
  }

  @Test
  void copyOfTheFolderRunsNoStep(@TempDir Path elsewhere) throws IOException {
    byte[] expected = build().bytes();
    Files.move(folder.root(), elsewhere.resolve("assets"));
    folder = new AssetFolder(elsewhere);
    Built copy = build();
    assertThat(copy.result().built()).isZero();
    assertThat(copy.bytes()).isEqualTo(expected);
  }

  @Test
  void otherCodeRunsEveryStepAgain() throws IOException {
    build();
    Path plugin =
        Files.writeString(
                Files.createDirectory(directory.resolve("plugin")).resolve("a.class"), "code")
            .getParent();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {plugin.toUri().toURL()}, getClass().getClassLoader())) {
      Built built = folder.build(options -> options.cache(cache).maxPageSize(16).plugins(loader));
      assertThat(built.result().cached()).isZero();
      assertThat(reasons(built)).contains("s0.png: Saggar, a plug-in or Java has changed");
    }
  }

  @Test
  void damagedOrDeletedPackIsWrittenAgain() throws Exception {
    letStampsSettle();
    byte[] expected = build().bytes();
    Files.write(folder.output().resolve("main.pack"), new byte[expected.length]);
    assertThat(build().bytes()).isEqualTo(expected);
    Files.delete(folder.output().resolve("main.pack"));
    assertThat(build().bytes()).isEqualTo(expected);
  }

  @Test
  void packsThatTheSettingsNoLongerMakeAreRemovedAndOthersKept() throws IOException {
    folder.text("saggar.toml", "[[rule]]\nmatch = \"s1.png\"\npack = \"extra\"");
    assertThat(build().names()).doesNotContain("s1.png");
    assertThat(Pack.open(folder.output().resolve("extra.pack").toFile()).sprite("s1").width())
        .isEqualTo(12);
    Files.writeString(folder.output().resolve("theirs.pack"), "not ours");
    Files.writeString(folder.output().resolve(".1f.saggar-tmp"), "left by a killed build");
    folder.text("saggar.toml", "");
    build();
    assertThat(folder.output().toFile().list())
        .containsExactlyInAnyOrder("main.pack", "theirs.pack");
  }

  @Test
  void linkInPlaceOfTheOutputsLockIsNotFollowed() throws IOException {
    Path outside = directory.resolve("outside");
    Files.createSymbolicLink(
        Files.createDirectories(folder.output()).resolve(".saggar-lock"), outside);
    assertThat(build().bytes()).isEqualTo(cleanBytes());
    assertThat(outside).doesNotExist();
  }

  @Test
  void damagedCacheCostsOnlyTime() throws IOException {
    byte[] expected = build().bytes();
    Random random = new Random(2);
    for (int round = 0; round < 3; round++) {
      List<Path> entries = entries();
      byte[] before = Files.readAllBytes(entries.get(entries.size() - 1));
      for (Path entry : entries) {
        byte[] own = Files.readAllBytes(entry);
        byte[] bytes = round == 2 ? before : own;
        before = own;
        bytes[random.nextInt(bytes.length)] ^= round == 0 ? 1 : 0;
        Files.write(entry, Arrays.copyOf(bytes, round == 1 ? bytes.length / 2 : bytes.length));
      }
      Built built = build();
      assertThat(built.result().built()).isPositive();
      assertThat(built.bytes()).isEqualTo(expected);
    }
  }

  @Test
  void cacheThatCannotBeWrittenCostsOnlyTime() throws IOException {
    Files.writeString(cache.folder(), "a file in the way");
    Built built = build();
    assertThat(built.diagnostics()).isEmpty();
    assertThat(built.bytes()).isEqualTo(cleanBytes());
  }

  @Test
  void cacheKeepsToItsLimitAndClearsOnlyItsOwn() throws IOException {
    cache = new Cache(cache.folder(), 12_000);
    for (int round = 0; round < 20; round++) {
      paint("s0.png", round);
      build();
      assertThat(cache.size()).isBetween(1L, 12_000L);
    }
    Path other = Files.writeString(cache.folder().resolve("notes.txt"), "mine");
    cache.clear();
    assertThat(entries()).containsExactly(other);
  }

  @Test
  void buildsThatShareACacheAndAnOutputAllGiveTheSameBytes() {
    byte[] expected = cleanBytes();
    List<CompletableFuture<Built>> builds =
        Stream.generate(
                () -> CompletableFuture.supplyAsync(this::build, task -> new Thread(task).start()))
            .limit(6)
            .toList();
    assertThat(builds).allSatisfy(built -> assertThat(built.join().bytes()).isEqualTo(expected));
    assertThat(folder.output().toFile().list()).containsExactly("main.pack");
  }

  @Test
  void packOfAnotherTargetDoesNotOutliveARepeatedBuild() throws InterruptedException {
    folder
        .text("level.txt", "1")
        .text(
            "saggar.toml",
            "target.demo.rule = [{match = 'level.txt', ignore = true}]\n"
                + "target.full.rule = [{match = 'level.txt', pack = 'levels'}]");
    // Only stamps that are older than a tick of the clock are relied on.
    Thread.sleep(50);
    for (String target : List.of("demo", "full", "demo")) {
      folder.build(options -> options.cache(cache).target(target));
    }
    assertThat(folder.output().toFile().list()).containsExactly("main.pack");
  }

  @ParameterizedTest
  @EnumSource(Compression.class)
  void repaintingPartOfALargePageGivesTheSameBytesAsPaintingItAll(Compression compression) {
    Consumer<BuildOptions> setting = options -> options.compression(compression);
    for (int i = 0; i < 9; i++) {
      int shade = i;
      folder.png("big" + i + ".png", 300, 300, (x, y) -> 0xff000000 | shade << 16 | x * y & 0xffff);
    }
    folder.build(setting.andThen(options -> options.cache(cache)));

    for (String name : List.of("big0.png", "big4.png", "big8.png")) {
      folder.png(name, 300, 300, (x, y) -> 0xff000000 | name.hashCode() + x);
      Built repainted = folder.build(setting.andThen(options -> options.cache(cache)));
      assertThat(reasons(repainted).get(0)).endsWith(name + " changed");
      assertThat(repainted.bytes()).isEqualTo(folder.build(setting).bytes());
    }
  }

  @Test
  void fontsAreDrawnAgainOnlyForTheirOwnTables() {
    folder
        .bytes("a.ttf", SystemFonts.bytes(SystemFonts.LATIN))
        .bytes("b.ttf", SystemFonts.bytes(SystemFonts.CUBIC))
        .text("text.csv", "key,en\nk,x")
        .text(
            "saggar.toml",
            "edition = 2\nfont-size = 8\nscales = [1, 2]\ncharacters = 'AV'\n[[rule]]\nmatch = 'text.csv'\nfonts = 'a.ttf'");
    build();
    paint("s4.png", 99);
    assertThat(reasons(build()))
        .noneMatch(reason -> reason.contains("ttf") || reason.contains("csv"));

    folder.text("text.csv", "key,en\nk,y");
    Built built = build();
    assertThat(reasons(built))
        .contains("a.ttf: text.csv has changed")
        .noneMatch(reason -> reason.contains("b.ttf"));
    assertThat(built.bytes()).isEqualTo(cleanBytes());
  }
}
