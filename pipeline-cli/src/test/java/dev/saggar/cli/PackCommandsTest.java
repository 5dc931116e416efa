package dev.saggar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Wav;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackCommandsTest {
  @TempDir static Path directory;
  private static Path pack;

  @BeforeAll
  static void build() {
    assertThat(Run.of("build", "../samples/assets", "-o", directory).status()).isZero();
    pack = directory.resolve("main.pack");
  }

  @Test
  void inspectListsAssetsWithTheirSourcesAndPages() throws IOException {
    assertThat(Run.of("inspect", pack, "--json").json())
        .containsEntry("/assets/8/name", "characters/potter.plist")
        .containsEntry("/assets/8/type", "sheet")
        .containsEntry("/assets/8/sources/1", "characters/potter.png")
        .containsEntry("/pages/2/atlas", "characters/potter.png")
        .containsEntry("/pages/0/format", "rgba8");
    assertThat(Run.of("inspect", directory).out())
        .containsPattern("maps/yard.tmx +map +30x20 orthogonal, 5 layers");
  }

  @Test
  void inspectDescribesEachAsset() throws IOException {
    for (Entry entry : Pack.open(pack.toFile()).entries()) {
      assertThat(Run.of("inspect", pack, entry.name()).out())
          .startsWith(entry.name() + " (" + entry.type() + ")");
      assertThat(Run.of("inspect", pack, entry.name(), "--json").json())
          .containsEntry("/assets/0/name", entry.name());
    }
    assertThat(Run.of("inspect", pack, "ui/lgo.png").err())
        .contains("did you mean \"ui/logo.png\"?");
  }

  @Test
  void verifyPassesAWholePackAndFailsADamagedOne(@TempDir Path temp) throws IOException {
    assertThat(Run.of("verify", pack).out()).startsWith("Verified ");
    byte[] bytes = Files.readAllBytes(pack);
    bytes[bytes.length / 2] ^= 1;
    Run run = Run.of("verify", Files.write(temp.resolve("bad.pack"), bytes));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("bad.pack is damaged", "checksum").hasLineCount(1);
  }

  @Test
  void anEncodedSoundIsDescribedAndExtractedUnderItsOwnEnding(@TempDir Path temp)
      throws IOException {
    AssetFolder folder =
        new AssetFolder(temp)
            .text("saggar.toml", "edition = 2\nsound-format = 'opus'")
            .bytes("a.wav", Wav.of(24_000, 1, 12_000, i -> i));
    folder.build();

    assertThat(Run.leaves(Run.of("inspect", folder.output(), "a.wav", "--json").out()))
        .containsEntry("/assets/0/format", "opus")
        .containsEntry("/assets/0/frames", "24000");
    assertThat(Run.of("extract", folder.output(), "-o", temp.resolve("x")).status()).isZero();
    assertThat(Files.readAllBytes(temp.resolve("x/a.wav.opus"))).startsWith('O', 'g', 'g', 'S');
  }

  @Test
  void extractWritesPicturesJsonAndRawFiles(@TempDir Path out) throws IOException {
    assertThat(Run.of("extract", pack, "-o", out).status()).isZero();
    assertThat(out.resolve("sounds/fired.wav"))
        .hasSameBinaryContentAs(Path.of("../samples/assets/sounds/fired.wav"));
    assertThat(Run.leaves(Files.readString(out.resolve("rules.plist.json"))))
        .containsEntry("/value/round/seconds", "60");
    assertThat(
            ImageIO.read(out.resolve("characters/potter.plist/potter_idle.png").toFile())
                .getHeight())
        .isEqualTo(24);
    assertThat(Run.leaves(Files.readString(out.resolve("maps/yard.tmx.json"))))
        .containsEntry("/layers/0/chunks/1/x", "16");
  }

  @Test
  void extractedPictureHasStraightAlphaAndItsUntrimmedSize(@TempDir Path temp) throws IOException {
    AssetFolder folder =
        new AssetFolder(temp).png("a.png", 5, 3, (x, y) -> x == 3 && y == 1 ? 0x80ff0000 : 0);
    folder.build();
    Run.of("extract", folder.output(), "a", "-o", temp);
    int[] expected = new int[15];
    expected[8] = 0x80ff0000;
    assertThat(ImageIO.read(temp.resolve("a.png").toFile()).getRGB(0, 0, 5, 3, null, 0, 5))
        .isEqualTo(expected);
  }

  @Test
  void frameNamesCannotLeaveTheFolderOrOverwriteEachOther(@TempDir Path temp) throws IOException {
    String frames =
        Stream.of("../../escape", "/root", "a", "a.png")
            .map(
                name ->
                    "<key>"
                        + name
                        + "</key><dict><key>x</key><real>0</real><key>y</key><real>0</real><key>width</key><real>1</real><key>height</key><real>1</real></dict>")
            .collect(Collectors.joining());
    AssetFolder folder = new AssetFolder(temp).png("s.png", 1, 1, (x, y) -> -1);
    folder
        .text("s.plist", "<plist><dict><key>frames</key><dict>" + frames + "</dict></dict></plist>")
        .build();
    Run run = Run.of("extract", folder.output(), "-o", temp.resolve("files"), "--json");
    assertThat(run.json().values())
        .containsExactly(
            "s.plist/___/___/escape.png",
            "s.plist/_/root.png",
            "s.plist/a.png",
            "s.plist/a (2).png");
    assertThat(run.json().values())
        .allSatisfy(name -> assertThat(temp.resolve("files").resolve(name)).isRegularFile());
  }
}
