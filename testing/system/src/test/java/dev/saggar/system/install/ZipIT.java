package dev.saggar.system.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.Pipeline;
import dev.saggar.pack.Compression;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip, unpacked read-only at a path with spaces, and started through a chain of links. */
class ZipIT {
  @TempDir static Path directory;
  private static Shell shell;
  private static Path home;

  @BeforeAll
  static void install() throws Exception {
    shell = new Shell(directory);
    home = directory.resolve("My Tools/saggar-" + Shell.VERSION);
    shell.run(
        """
        unzip -q "$ZIP" -d 'My Tools'
        chmod -R a-w 'My Tools'
        mkdir links
        ln -s "$PWD/My Tools"/*/bin links/bin
        ln -s bin/saggar links/first
        ln -s links/first saggar
        """);
    Pipeline.build(
        new BuildOptions(directory.resolve("my art")).cache(null).compression(Compression.ZSTD),
        directory.resolve("expected"));
  }

  @AfterAll
  static void nothingWasWrittenThere() throws Exception {
    // Modes do not stop the superuser.
    assertThat(shell.run("find 'My Tools' -cnewer saggar; chmod -R u+w 'My Tools'")).isEmpty();
  }

  private static void assertIsTheExpectedPack(String output) {
    assertThat(directory.resolve(output + "/main.pack"))
        .hasSameBinaryContentAs(directory.resolve("expected/main.pack"));
  }

  @Test
  void buildsAndDrawsWithNoTemporaryFolderAndStartsFromAnArchive() throws Exception {
    String output =
        shell.run(
            """
            export SAGGAR_OPTS='-Djava.io.tmpdir=/dev/null -Xlog:class+load:file=classes.log'
            ./saggar build 'my art' -o out --compress zstd --strict
            grep 'dev.saggar.build.Pipeline ' classes.log
            ./saggar render out maps/yard.tmx -o drawn
            ./saggar --version
            """);
    assertThat(output).contains("source: shared objects file", "saggar " + Shell.VERSION);
    assertThat(directory.resolve("drawn/maps/yard.tmx.png")).isNotEmptyFile();
    assertIsTheExpectedPack("out");
  }

  @Test
  void damagedArchiveAndKilledRehearsalAreMadeAgain() throws Exception {
    String output =
        shell.run(
"""
export XDG_CACHE_HOME=$PWD/mended SAGGAR_OPTS=-Xlog:class+load:file=mended.log
archived() { ./saggar cache clear >/dev/null; grep -c 'dev.saggar.cli.Main .*shared objects' mended.log; }
set -m
./saggar --version >/dev/null &
until ls mended/saggar/launcher/*/work.*/list >/dev/null 2>&1; do sleep 0.01; done
kill -9 -$!
wait $! 2>/dev/null || true
archived
cd mended/saggar/launcher/*
ls -d work* lock 2>/dev/null || true
chmod u+w classes.jsa
dd if=/dev/zero of=classes.jsa bs=65536 seek=8 count=64 conv=notrunc 2>/dev/null
cd - >/dev/null
archived
""");

    assertThat(output.lines().filter(line -> !line.contains("Killed"))).containsExactly("1", "1");
  }

  @Test
  void buildsWithNoCacheFolderToWriteTo() throws Exception {
    assertThat(
            shell.run("XDG_CACHE_HOME=/dev/null ./saggar build 'my art' -o bare --compress zstd"))
        .startsWith("Built ");
    assertIsTheExpectedPack("bare");
  }

  @Test
  void copyElsewhereFindsTheSameCacheEntries() throws Exception {
    String output =
        shell.run(
            """
            export XDG_CACHE_HOME=/dev/null
            ./saggar build 'my art' -o one --cache-dir both
            unzip -q "$ZIP" -d other
            cp -r 'my art' copy
            other/*/bin/saggar build copy -o two --cache-dir both --json
            """);
    assertThat(output).contains("\"built\": 0,");
  }

  @Test
  void missingJavaIsExplained() throws Exception {
    assertThat(shell.run("JAVA_HOME=/nowhere ./saggar --version || echo status $?"))
        .contains("needs Java 17", "status 2");
  }

  @Test
  void imageNeedsNoJava() throws Exception {
    shell.run(
        """
        mkdir 'No Java'
        tar -C 'No Java' -xf "$("$CHECKOUT/scripts/build-image" "$ZIP" | tail -1)"
        chmod -R a-w 'No Java'
        ln -s 'No Java'/*/bin/saggar image
        export JAVA_HOME=/nowhere XDG_CACHE_HOME=/dev/null
        ./image build 'my art' -o imaged --compress zstd --strict
        ./image render imaged maps/yard.tmx -o imaged
        chmod -R u+w 'No Java'
        """);
    assertIsTheExpectedPack("imaged");
  }

  @Test
  void bashCompletesCommandsAndOptions() throws Exception {
    String output =
        shell.run(
            """
            set +e
            . 'My Tools'/*/completion/saggar.bash
            for COMP_LINE in 'saggar ver' 'saggar build --remote-cache-p'; do
              COMP_WORDS=($COMP_LINE)
              COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
              _complete_saggar 2>/dev/null
              echo "${COMPREPLY[@]}"
            done
            """);
    assertThat(output.lines()).containsExactly("verify", "--remote-cache-push");
  }

  @Test
  void everyNativeLibraryIsThereForEverySystem() throws IOException {
    List<String> needed =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jar -> jar.contains("-natives-") && !jar.contains("gdx-platform"))
            .flatMap(jar -> entries(Path.of(jar)).stream())
            .filter(name -> name.matches(".*\\.(so|dylib)"))
            .map(ZipIT::library)
            .toList();
    assertThat(needed).contains("lwjgl", "lwjgl_stb");
    for (String system : List.of("linux", "macos", "windows")) {
      for (String processor : List.of("x64", "arm64")) {
        assertThat(libraries("lwjgl/" + system + "/" + processor)).containsAll(needed);
      }
    }
    assertThat(libraries("zstd")).hasSize(6).containsOnly("zstd-jni");
    assertThat(Files.readString(home.resolve("bin/saggar.cmd"))).startsWith("@echo off\r\n");
  }

  @Test
  void licenceListNamesExactlyWhatIsInTheZip() throws IOException {
    String list = Files.readString(home.resolve("licenses/THIRD-PARTY.md"));
    String[] sections = list.split("\n## ");
    try (Stream<Path> files = Files.list(home.resolve("lib"))) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.endsWith(".jar") && !name.startsWith("saggar-"))
                  .map(name -> name.replaceFirst("-\\d.*", "")))
          .containsExactlyInAnyOrderElementsOf(firstColumn(sections[1]));
    }
    assertThat(libraries("")).hasSameElementsAs(firstColumn(sections[2]));
    assertThat(matches("]\\((.*?)\\)", list))
        .isNotEmpty()
        .allSatisfy(text -> assertThat(home.resolve("licenses/" + text)).isNotEmptyFile());
  }

  @Test
  void librariesHaveSourcesAndJavadocOfTheirApi() {
    for (String module :
        List.of(
            "runtime-loader",
            "runtime-engine",
            "desktop-runtime",
            "pipeline-api",
            "pipeline-core")) {
      String jar = Shell.CHECKOUT.resolve(module + "/target/" + module) + "-" + Shell.VERSION;
      assertThat(entries(Path.of(jar + "-sources.jar"))).anyMatch(name -> name.endsWith(".java"));
      assertThat(entries(Path.of(jar + "-javadoc.jar")))
          .anyMatch(name -> name.matches("dev/saggar/.*/[A-Z]\\w+\\.html"))
          .noneMatch(name -> name.contains("/internal/"));
    }
  }

  private static List<String> firstColumn(String table) {
    return matches("`(.*?)`", String.join(" ", matches("(?m)^\\|(.*?)\\|", table)));
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static List<String> libraries(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(home.resolve("lib/natives/" + folder))) {
      return files.filter(Files::isRegularFile).map(file -> library(file.toString())).toList();
    }
  }

  private static String library(String path) {
    return path.replaceFirst(".*/(lib)?", "").replaceFirst("(-\\d|\\.).*", "");
  }

  private static List<String> entries(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
