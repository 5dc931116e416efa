package dev.saggar.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.Pipeline;
import dev.saggar.build.UsageException;
import dev.saggar.pack.Compression;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderTest {
  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory);
  }

  @Test
  void litterIsSkippedAndOtherFilesPassThrough() {
    for (String name :
        List.of(
            ".DS_Store",
            ".git/config",
            "a/Thumbs.db",
            "map.tmx~",
            "x.png.bak",
            "hero.PSD",
            "__MACOSX/a",
            "notes.txt")) {
      folder.text(name, "text");
    }
    Built built = folder.build();
    assertThat(built.names()).containsExactly("notes.txt");
    assertThat(UTF_8.decode(built.pack().raw("notes").bytes()).toString()).isEqualTo("text");
  }

  @Test
  void pictureIsKnownByItsContent() {
    assertThat(folder.png("icon.dat", 3, 2, (x, y) -> -1).build().pack().sprite("icon.dat").width())
        .isEqualTo(3);
  }

  @Test
  void namesThatBreakOnAnotherMachineAreReported() {
    folder.text("Hero.txt", "1").text("hero.txt", "2").text("é.txt", "3").text("e\u0301.txt", "4");
    assertThat(folder.build().codes()).containsExactly("name-case", "name-clash");
  }

  @Test
  void eachKindOfUnusableFileNamesItsCause() throws IOException {
    folder
        .text("empty.png", "")
        .text("lfs.xm", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n")
        .text("sub/ok.txt", "ok");
    Files.createSymbolicLink(folder.root().resolve("sub/up"), folder.root());
    Files.createSymbolicLink(folder.root().resolve("gone.png"), Path.of("nowhere.png"));
    Files.createSymbolicLink(folder.root().resolve("self"), Path.of("self"));
    Built built = folder.build();
    assertThat(built.diagnostics())
        .extracting(d -> d.location().file() + " " + d.code())
        .containsExactly(
            "empty.png empty-file",
            "gone.png broken-link",
            "lfs.xm lfs-pointer",
            "self link-loop",
            "sub/up link-loop");
    assertThat(built.names()).containsExactly("sub/ok.txt");
  }

  @Test
  void failedBuildLeavesThePreviousPackAndNoLitter() throws IOException {
    byte[] before = folder.text("a.txt", "a").build().bytes();
    folder.text("bad.png", "no").text("worse.plist", "<plist>");
    Built built = folder.build(options -> options.keepGoing(false));
    assertThat(built.result().succeeded()).isFalse();
    assertThat(built.diagnostics())
        .extracting(d -> d.location().file())
        .containsExactly("bad.png", "worse.plist");
    assertThat(folder.output().resolve("main.pack")).hasBinaryContent(before);
    assertThat(folder.output().toFile().list()).containsExactly("main.pack");
  }

  @Test
  void openPackOutlivesItsReplacement() {
    Pack old = folder.text("a.txt", "old").build().pack();
    folder.text("a.txt", "something newer").build();
    assertThat(UTF_8.decode(old.raw("a").bytes()).toString()).isEqualTo("old");
  }

  @Test
  void outputInsideTheFolderIsRefused() {
    assertThatThrownBy(
            () -> Pipeline.build(new BuildOptions(folder.root()), folder.root().resolve("out")))
        .isInstanceOf(UsageException.class);
    assertThat(folder.root()).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "assets/"})
  void archiveGivesTheSamePackAsItsFolder(String wrapper) throws IOException {
    Path archive = directory.resolve("assets.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive));
        Stream<Path> files = Files.walk(Checkout.SAMPLES)) {
      for (Path file :
          files.filter(Files::isRegularFile).sorted(Comparator.reverseOrder()).toList()) {
        zip.putNextEntry(new ZipEntry(wrapper + Checkout.SAMPLES.relativize(file)));
        Files.copy(file, zip);
      }
      zip.putNextEntry(new ZipEntry("__MACOSX/._assets"));
    }
    Built zipped =
        new Built(
            Pipeline.build(new BuildOptions(archive).cache(null), directory.resolve("zipped")));
    assertThat(zipped.bytes())
        .isEqualTo(Checkout.buildSamples(folder.output(), Compression.NONE).bytes());
  }

  @Test
  void archiveEntryOutsideTheFolderIsRefused() throws IOException {
    Path archive = directory.resolve("a.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry("../evil.txt"));
    }
    assertThat(Pipeline.check(new BuildOptions(archive).cache(null)).diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly("bad-name");
  }
}
