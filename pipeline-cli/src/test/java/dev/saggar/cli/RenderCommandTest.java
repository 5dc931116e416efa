package dev.saggar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.SystemFonts;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
  @TempDir static Path samples;
  @TempDir Path out;

  @BeforeAll
  static void build() {
    assertThat(Run.of("build", "../samples/assets", "-o", samples).status()).isZero();
  }

  private BufferedImage render(Object pack, String asset, Object... options) throws IOException {
    Run run =
        Run.of(
            Stream.concat(Stream.of("render", pack, asset, "-o", out, "--json"), Stream.of(options))
                .toArray());
    assertThat(run.err()).isEmpty();
    return ImageIO.read(out.resolve(run.json().get("/files/0")).toFile());
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  @Test
  void everyDrawableAssetGivesAPictureWithSomethingInIt() throws IOException {
    Collection<String> files = Run.of("render", samples, "-o", out, "--json").json().values();
    assertThat(files)
        .contains(
            "maps/yard.tmx.png",
            "maps/yard.tsx.png",
            "fonts/glaze.fnt.png",
            "effects/sparkle.plist.png",
            "characters/walk.plist.png",
            "ui/logo.png");
    assertThat(files).noneMatch(name -> name.startsWith("rules")).contains("sounds/theme.ogg.png");
    for (String file : files) {
      assertThat(IntStream.of(pixels(ImageIO.read(out.resolve(file).toFile()))))
          .as(file)
          .anyMatch(pixel -> pixel >>> 24 > 100);
    }
  }

  @Test
  void pictureLargerThanOnePieceIsScaledOnItsBackground(@TempDir Path temp) throws IOException {
    AssetFolder folder =
        new AssetFolder(temp).png("a.png", 1500, 2, (x, y) -> y == 0 ? 0 : 0xff000000 | x);
    folder.build();
    int[] expected =
        IntStream.range(0, 3000 * 4)
            .map(i -> i < 6000 ? 0xff112233 : 0xff000000 | i % 3000 / 2)
            .toArray();
    assertThat(pixels(render(folder.output(), "a", "--scale", 2, "--background", "#112233")))
        .isEqualTo(expected);
  }

  @Test
  void timeAndTextChangeThePictureAndRepeatIt() throws IOException {
    for (String asset : List.of("effects/embers", "characters/walk", "maps/yard.tmx")) {
      int[] early = pixels(render(samples, asset, "--time", 0.3));
      assertThat(Arrays.equals(pixels(render(samples, asset, "--time", 0.3)), early)).isTrue();
      assertThat(Arrays.equals(pixels(render(samples, asset, "--time", 0.6)), early)).isFalse();
    }
    assertThat(render(samples, "fonts/glaze", "--text", "one\ntwo").getHeight()).isBetween(24, 26);
  }

  @Test
  void namingWhatCannotBeDrawnFails() {
    Run run = Run.of("render", samples, "rules", "-o", out);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("rules.plist is of type data");
  }

  @Test
  void desktopGlDrawsWhatEsDraws(@TempDir Path core) throws Exception {
    assertThat(
            Run.forked(List.of("-Dsaggar.gl=core"), "render", samples, "maps/yard.tmx", "-o", core)
                .status())
        .isZero();
    assertThat(
            Arrays.equals(
                pixels(ImageIO.read(core.resolve("maps/yard.tmx.png").toFile())),
                pixels(render(samples, "maps/yard.tmx"))))
        .isTrue();
  }

  @Test
  void withoutGlItSaysWhatToInstallAndOtherCommandsWork() throws Exception {
    List<String> noGl = List.of("-Dorg.lwjgl.egl.libname=absent");
    Run run = Run.forked(noGl, "render", samples, "-o", out);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("apt-get install libegl1").doesNotContain("\tat ");
    assertThat(Run.forked(noGl, "extract", samples, "ui/logo", "-o", out).status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rgba4444", "rgb565", "etc2", "astc-4x4", "astc-6x6", "astc-8x8"})
  void extractDecodesEachFormatAsTheGpuDoes(String format, @TempDir Path directory)
      throws IOException {
    AssetFolder folder =
        new AssetFolder(directory)
            .png("opaque/a.png", 64, 64, (x, y) -> 0xff000000 | x << 16 | y << 8)
            .png("b.png", 21, 30, (x, y) -> (x < 3 ? 0 : 255) << 24 | x << 19 | y << 11);
    Run.of("build", folder.root(), "-o", folder.output(), "--texture-format", format, "--no-cache");

    Run.of("extract", folder.output(), "-o", directory.resolve("cpu"));
    Run.of("render", folder.output(), "-o", directory.resolve("gpu"));

    for (String name : List.of("opaque/a.png", "b.png")) {
      BufferedImage cpu = ImageIO.read(directory.resolve("cpu/" + name).toFile());
      BufferedImage gpu = ImageIO.read(directory.resolve("gpu/" + name).toFile());
      for (int x = 4; x < 21; x++) {
        for (int shift = 0; shift < 32; shift += 8) {
          assertThat(cpu.getRGB(x, x) >> shift & 0xff)
              .isCloseTo(gpu.getRGB(x, x) >> shift & 0xff, within(2));
        }
      }
    }
  }

  @Test
  void tableDrawsOneStringOrAll(@TempDir Path temp) throws IOException {
    AssetFolder folder =
        new AssetFolder(temp)
            .bytes("a.ttf", SystemFonts.bytes(SystemFonts.MANY_SCRIPTS))
            .text("text.csv", "key,en,ar\nstart,Go {n},ابدأ اللعبة\nfive,Go 5,خمسة")
            .text("saggar.toml", "edition = 2\n[[rule]]\nmatch = 'text.csv'\nfonts = 'a.ttf'");
    folder.build();
    Path pack = folder.output();

    assertThat(render(pack, "text.csv", "--key", "start", "--locale", "ar").getHeight())
        .isBetween(38, 42);
    assertThat(
            render(pack, "text.csv", "--key", "start", "--locale", "ar", "--width", 90).getHeight())
        .isBetween(76, 80);
    assertThat(
            IntStream.of(pixels(render(pack, "text", "--key", "start", "--value", "n=5")))
                .filter(pixel -> pixel != 0)
                .toArray())
        .isEqualTo(
            IntStream.of(pixels(render(pack, "text", "--key", "five")))
                .filter(pixel -> pixel != 0)
                .toArray());
    assertThat(render(pack, "text").getWidth())
        .isGreaterThan(render(pack, "text", "--locale", "ar").getWidth() + 300);
    assertThat(Run.of("render", pack, "text", "--key", "strat", "-o", out).err())
        .contains("did you mean \"start\"?");
    assertThat(Run.of("render", pack, "text", "--locale", "Arabic", "-o", out).status())
        .isEqualTo(2);
    assertThat(Run.of("inspect", pack, "text").out()).containsPattern("ar +2 of 2 +100% ");
  }
}
