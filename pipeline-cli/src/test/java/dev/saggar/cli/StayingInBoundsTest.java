package dev.saggar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StayingInBoundsTest {
  private static final String STEERING = "\u001b[2J\u009b\u0007\r\u202e";

  @TempDir Path directory;
  private AssetFolder folder;
  private Path outside;

  @BeforeEach
  void makeFolders() throws IOException {
    folder = new AssetFolder(directory);
    outside = Files.createDirectory(directory.resolve("outside"));
    Files.writeString(outside.resolve("keep"), "mine");
  }

  @ParameterizedTest
  @CsvSource({
    "extract, ui, .",
    "extract, ui/a.png, keep",
    "extract, ui/a.png, absent",
    "extract, s.plist, .",
    "extract, raw.txt, keep",
    "render, ui, .",
    "render, ui/a.png, keep"
  })
  void aLinkInTheOutputFolderIsNotFollowed(String command, String link, String target)
      throws IOException {
    folder.png("ui/a.png", 1, 1, (x, y) -> -1).text("raw.txt", "theirs");
    sheet("s", "f").build();
    Path files = directory.resolve("files");
    Files.createDirectories(files.resolve(link).getParent());
    Files.createSymbolicLink(files.resolve(link), outside.resolve(target));

    Run run = Run.of(command, folder.output(), "-o", files);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(link + ": it is a symbolic link");
    assertOutsideIsUntouched();
  }

  @Test
  void theOutputFolderItselfMayBeALink() throws IOException {
    folder.text("raw.txt", "theirs").build();
    Path link = Files.createSymbolicLink(directory.resolve("link"), outside);

    assertThat(Run.of("extract", folder.output(), "-o", link).status()).isZero();
    assertThat(outside.resolve("raw.txt")).hasContent("theirs");
  }

  @Test
  void aBuildReplacesLinksInItsOutputFolder() throws IOException {
    folder.text("a.txt", "a").text("saggar.toml", "[[rule]]\nmatch = 'a.txt'\npack = 'more'");
    Files.createDirectories(folder.output());
    List<String> names = List.of("main.pack", "more.pack", ".saggar-packs");
    for (String name : names) {
      Files.createSymbolicLink(folder.output().resolve(name), outside.resolve("keep"));
    }

    assertThat(Run.of("build", folder.root(), "-o", folder.output()).status()).isZero();
    assertThat(names).noneMatch(name -> Files.isSymbolicLink(folder.output().resolve(name)));
    assertOutsideIsUntouched();
  }

  @Test
  void aRuleCannotNameAPackOutsideTheOutputFolder() throws IOException {
    folder.text("a.txt", "a").text("saggar.toml", "[[rule]]\nmatch = '*'\npack = '../outside/a'");

    assertThat(Run.of("build", folder.root(), "-o", folder.output(), "--keep-going").err())
        .contains("bad-settings");
    assertOutsideIsUntouched();
  }

  @Test
  void anArchivesEntriesCannotLeadOut() throws IOException {
    Path archive = directory.resolve("a.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (String name :
          List.of(
              "../outside/a",
              "..\\outside\\b",
              "x/../../outside/keep",
              outside + "/c",
              "C:/d",
              "fine")) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write('x');
      }
    }

    Run build = Run.of("build", archive, "-o", folder.output(), "--keep-going", "--json");
    Run extract = Run.of("extract", folder.output(), "-o", directory.resolve("files"), "--json");

    assertThat(build.json().values()).filteredOn("bad-name"::equals).hasSize(5);
    assertThat(extract.json().values()).containsExactly("fine");
    assertOutsideIsUntouched();
  }

  @ParameterizedTest
  @ValueSource(strings = {"extract", "render"})
  void assetAndFrameNamesCannotLeadOut(String command) throws IOException {
    folder.png("x..\\..\\outside\\a.png", 1, 1, (x, y) -> -1);
    sheet("s", "../../outside/a", outside + "/b", "..", "..\\\\..\\\\outside").build();
    Path files = directory.resolve("files");

    Run run = Run.of(command, folder.output(), "-o", files, "--json");

    assertThat(run.json().values())
        .hasSizeGreaterThan(1)
        .allSatisfy(name -> assertThat(files.resolve(name).toRealPath()).startsWith(files));
    assertOutsideIsUntouched();
  }

  @Test
  void noCommandLetsAControlCharacterThrough() throws IOException {
    String odd = "a" + STEERING;
    Path before = directory.resolve(odd + "before");
    Run.of("build", folder.root(), "-o", before);
    sheet(odd, odd).png(odd + "/" + odd + ".png", 2, 2, (x, y) -> -1).text(odd + ".txt", "");
    folder.text("data.plist", "{\"" + odd + "\"=\"" + odd + "\";}");
    folder
        .text(
            "font.fnt",
            "info face=\"\u001b[2J\"\ncommon lineHeight=1\npage file=x.png\nchar id=27 x=0 y=0 width=1 height=1 xadvance=1")
        .png("x.png", 1, 1, (x, y) -> -1);
    folder.text(
        "map.tmj",
        "{'type':'map','orientation':'orthogonal','tilewidth':1,'tileheight':1,'layers':[{'type':'group','name':'\\u001b[2J'}]}"
            .replace('\'', '"'));
    folder.text(odd + ".tmx", "<map " + odd);
    Path out = directory.resolve(odd + "out");
    Path missing = directory.resolve(odd + "missing");
    List<List<Object>> commands =
        new ArrayList<>(
            List.of(
                List.of(
                    "build", folder.root(), "-o", out, "--keep-going", "--explain", "--atlas", odd),
                List.of("check", folder.root(), "--format", "github"),
                List.of("check", folder.root(), "--target", odd),
                List.of("inspect", out),
                List.of("inspect", out, odd + "!"),
                List.of("verify", out),
                List.of("verify", missing),
                List.of("extract", out, "-o", directory.resolve(odd + "files")),
                List.of("render", out, "-o", directory.resolve(odd + "pictures")),
                List.of("report", out, "-o", directory.resolve(odd + ".html")),
                List.of("diff", before, out),
                List.of("cache", "--cache-dir", missing),
                List.of("watch", missing),
                List.of("preview", missing),
                List.of("init", folder.root().resolve(odd)),
                List.of(odd)));
    for (String asset : List.of(odd + ".plist", "data.plist", "font.fnt", "map.tmj")) {
      commands.add(List.of("inspect", out, asset));
    }

    for (List<Object> command : commands) {
      Run plain = Run.of(command.toArray());
      Run json = Run.of(Stream.concat(command.stream(), Stream.of("--json")).toArray());

      assertThat(plain.out() + plain.err()).as("%s", command.get(0)).contains("\\u001b");
      assertThat(plain.out() + plain.err() + json.out() + json.err())
          .doesNotContainPattern("[\\p{Cc}\\u202e&&[^\\n]]");
    }
  }

  @Test
  void anUnexpectedExceptionsMessageStaysText() {
    StringWriter err = new StringWriter();

    new Terminal(new Screen(new StringWriter(), false), new Screen(err, false))
        .uncaughtException(Thread.currentThread(), new IllegalStateException("a\u001b[2J"));

    assertThat(err.toString()).startsWith("java.lang.IllegalStateException: a\\u001b[2J\n    at ");
  }

  private AssetFolder sheet(String name, String... frames) {
    String list =
        Stream.of(frames)
            .map(frame -> '"' + frame + "\"={x=0;y=0;width=1;height=1;};")
            .collect(Collectors.joining());
    return folder
        .png(name + ".png", 1, 1, (x, y) -> -1)
        .text(name + ".plist", "{frames={" + list + "};}");
  }

  private void assertOutsideIsUntouched() {
    assertThat(outside.toFile().list()).containsExactly("keep");
    assertThat(outside.resolve("keep")).hasContent("mine");
  }
}
