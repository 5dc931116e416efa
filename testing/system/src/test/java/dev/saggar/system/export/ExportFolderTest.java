package dev.saggar.system.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Cache;
import dev.saggar.build.Explanation;
import dev.saggar.build.Pipeline;
import dev.saggar.build.UsageException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Checkout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an export does to its folder, whatever the engine. */
class ExportFolderTest {
  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder =
        new AssetFolder(directory)
            .png("ui/a.png", 4, 4, (x, y) -> -1)
            .png("fx/b.png", 4, 4, (x, y) -> 0x01808080);
  }

  private Exported cached() {
    return Exported.of(
        folder, "libgdx", options -> options.cache(new Cache(directory.resolve("cache"), 1 << 24)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pixi", "phaser", "libgdx", "cocos2d"})
  void bytesDependOnNeitherThreadsNorPlaceNorCache(String engine) throws IOException {
    AssetFolder other = GameArt.in(directory.resolve("there"));
    Cache cache = new Cache(directory.resolve("cache"), 1 << 24);
    other.build(options -> options.cache(cache));

    assertThat(Exported.of(other, engine, options -> options.cache(cache).jobs(4)).contents())
        .isEqualTo(
            Exported.of(GameArt.in(directory.resolve("here")), engine, options -> options.jobs(1))
                .contents());
  }

  /** Its props are both sprites and tiles. */
  @Test
  void sampleGameGivesTheSameBytesFromTheCache() throws IOException {
    BuildOptions options =
        new BuildOptions(Checkout.SAMPLES)
            .cache(new Cache(directory.resolve("cache"), 1 << 24))
            .exportFor("libgdx");
    Pipeline.build(options, directory.resolve("clean"));
    List<String> files =
        Pipeline.build(options, directory.resolve("cached")).export().orElseThrow().files();

    assertThat(files).contains("maps/props.atlas");
    for (String file : files) {
      assertThat(directory.resolve("clean/" + file))
          .hasSameBinaryContentAs(directory.resolve("cached/" + file));
    }
  }

  @Test
  void onlyWhatChangedIsPaintedAndWrittenEvenIfPremultiplyingWouldHideIt() throws IOException {
    cached();
    Files.setLastModifiedTime(folder.output().resolve("ui.png"), FileTime.fromMillis(1000));
    folder.png("fx/b.png", 4, 4, (x, y) -> 0x01818181);

    Exported again = cached();

    assertThat(again.result().explanations())
        .extracting(Explanation::step)
        .containsExactly("fx/b.png", "the picture fx.png");
    assertThat(again.summary().written()).isEqualTo(1);
    assertThat(again.picture("fx.png").getRGB(2, 2)).isEqualTo(0x01818181);
    assertThat(Files.getLastModifiedTime(folder.output().resolve("ui.png")).toMillis())
        .isEqualTo(1000);
  }

  @Test
  void fileThatWasRemovedOrEditedComesBack() throws Exception {
    // A build is remembered only once its files are older than a tick of the clock.
    Thread.sleep(50);
    Map<String, ByteBuffer> first = cached().contents();
    assertThat(cached().summary().changed()).isFalse();
    Files.delete(folder.output().resolve("fx.png"));
    Files.writeString(folder.output().resolve("ui.atlas"), "spoilt");

    assertThat(cached().contents()).isEqualTo(first);
  }

  @Test
  void onlyAnEarlierExportsFilesAreRemoved() throws IOException {
    folder.text("deep/down/notes.txt", "a").text("text/gone.txt", "b");
    Exported.of(folder, "libgdx");
    Files.writeString(folder.output().resolve("text/mine.txt"), "mine");
    Files.writeString(directory.resolve("beside.txt"), "mine");
    Files.writeString(
        folder.output().resolve(".saggar-export"),
        "../beside.txt\n" + directory.resolve("beside.txt") + "\n",
        StandardOpenOption.APPEND);
    folder.text("saggar.toml", "rule = [{match = ['*.txt', 'fx'], ignore = true}]");

    assertThat(Exported.of(folder, "pixi").summary().removed()).isEqualTo(5);

    try (Stream<Path> files = Files.walk(folder.output())) {
      assertThat(files.map(file -> folder.output().relativize(file).toString()))
          .containsExactlyInAnyOrder(
              "", ".saggar-export", "manifest.json", "ui.json", "ui.png", "text", "text/mine.txt");
    }
    assertThat(directory.resolve("beside.txt")).exists();
  }

  @Test
  void someoneElsesFileIsNotReplaced() throws IOException {
    Files.writeString(Files.createDirectory(folder.output()).resolve("ui.png"), "mine");

    Files.createDirectory(folder.output().resolve("fx.png"));
    assertThat(Exported.of(folder, "libgdx").problems())
        .singleElement()
        .asString()
        .startsWith("foreign-file " + folder.output())
        .endsWith(": fx.png, ui.png");
    assertThat(folder.output().toFile().list()).containsExactlyInAnyOrder("fx.png", "ui.png");
    assertThat(folder.output().resolve("ui.png")).hasContent("mine");
  }

  @Test
  void fileTakesThePlaceOfAnEarlierExportsFolderButNotOfSomeoneElsesFile() throws IOException {
    Exported.of(folder.text("notes/a.txt", "a"), "libgdx");
    for (Path top : List.of(folder.root(), folder.output())) {
      Files.delete(top.resolve("notes/a.txt"));
      Files.delete(top.resolve("notes"));
    }
    Path mine = Files.writeString(folder.output().resolve("notes"), "mine");

    assertThat(Exported.of(folder.text("notes", "new"), "libgdx").problems())
        .singleElement()
        .asString()
        .startsWith("foreign-file");
    assertThat(mine).hasContent("mine");

    Files.delete(mine);
    Files.writeString(Files.createDirectory(mine).resolve("a.txt"), "a");
    assertThat(Exported.of(folder, "libgdx").text("notes")).isEqualTo("new");
  }

  @Test
  void assetFolderInsideTheOutputIsNotWrittenTo() {
    folder.text("assets/notes.txt", "a");

    assertThat(
            Pipeline.build(new BuildOptions(folder.root()).cache(null).exportFor("pixi"), directory)
                .diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly("foreign-file");
    assertThat(folder.root().resolve("notes.txt")).doesNotExist();
  }

  @Test
  void errorLeavesTheLastExportUnlessItKeepsGoing() throws IOException {
    Exported first = Exported.of(folder, "libgdx");
    Map<String, ByteBuffer> before = first.contents();
    folder.text("fx/b.png", "no picture");

    assertThat(Exported.of(folder, "libgdx").result().export()).isEmpty();
    assertThat(first.contents()).isEqualTo(before);
    assertThat(Exported.of(folder, "libgdx", options -> options.keepGoing(true)).files())
        .containsExactly("ui.atlas", "ui.png");
  }

  @Test
  void checkFindsTheSameWarningsAndOptionsForPacksAreRefused() {
    folder.text("saggar.toml", "mesh = true");
    BuildOptions options = new BuildOptions(folder.root()).cache(null).exportFor("pixi");

    assertThat(Pipeline.check(options).diagnostics())
        .hasSize(1)
        .isEqualTo(Exported.of(folder, "pixi").result().diagnostics());
    assertThatThrownBy(() -> Exported.of(folder, "pixie"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("cocos2d, libgdx, phaser, pixi");
    assertThatThrownBy(() -> Pipeline.check(options.ids("Ids", directory)))
        .isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> folder.build(packs -> packs.premultiply(true)))
        .isInstanceOf(UsageException.class);
  }

  @Test
  @Tag("slow")
  void watchExportsEachChange() throws InterruptedException, IOException {
    Path foreign =
        Files.writeString(Files.createDirectory(folder.output()).resolve("ui.png"), "mine");
    BlockingQueue<BuildResult> results = new LinkedBlockingQueue<>();
    ExecutorService thread = Executors.newSingleThreadExecutor();
    thread.submit(
        () -> {
          Pipeline.watch(
              new BuildOptions(folder.root()).cache(null).exportFor("libgdx"),
              folder.output(),
              results::add);
          return null;
        });
    try {
      assertThat(results.poll(30, TimeUnit.SECONDS).succeeded()).isFalse();
      Files.delete(foreign);
      assertThat(results.poll(30, TimeUnit.SECONDS).export().orElseThrow().written()).isEqualTo(4);
      folder.png("ui/a.png", 4, 4, (x, y) -> 0xff00ff00);
      assertThat(results.poll(30, TimeUnit.SECONDS).export().orElseThrow().written()).isEqualTo(1);
      folder.output().resolve("fx.atlas").toFile().delete();
      assertThat(results.poll(30, TimeUnit.SECONDS).export().orElseThrow().written()).isEqualTo(1);
    } finally {
      thread.shutdownNow();
      assertThat(thread.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
    }
  }
}
