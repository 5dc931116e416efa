package dev.saggar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Pack;
import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffCommandTest {
  private static final IntBinaryOperator ART =
      (x, y) -> 0xff000000 | x * 6 << 16 | y * 9 << 8 | x * y * 7 % 90;
  private static final IntBinaryOperator RETOUCHED =
      (x, y) -> ART.applyAsInt(x, y) ^ (x == 5 && y == 5 ? 0x808080 : 0);

  private AssetFolder before;
  private AssetFolder after;

  @BeforeEach
  void folders(@TempDir Path temp) {
    before = new AssetFolder(temp.resolve("old"));
    after = new AssetFolder(temp.resolve("new"));
  }

  @Test
  void tableHasTheBiggestGrowthFirst() {
    before.bytes("gone.bin", new byte[300]).bytes("grew.bin", new byte[100]).text("same.txt", "x");
    after.bytes("new.bin", new byte[50]).bytes("grew.bin", new byte[2100]).text("same.txt", "x");
    assertThat(diff().out())
        .startsWith(
            """
            Change   Asset     Type    Old     New   Growth  GPU growth  What
            changed  grew.bin  raw   100 B  2.1 kB  +2.0 kB           0  content
            added    new.bin   raw            50 B    +50 B           0
            removed  gone.bin  raw   300 B           -300 B           0

            Assets: 1 added, 1 removed, 1 changed, 1 the same
            GPU 0 B, as before
            Pack\
            """);
  }

  @Test
  void jsonHasSizesAndTotals() throws IOException {
    before.png("a.png", 8, 8, ART);
    after.png("a.png", 18, 8, ART).text("b.txt", "12345");
    assertThat(diff("--json").json())
        .containsEntry("/newBytes", "" + Files.size(after.output().resolve("main.pack")))
        .containsEntry("/variants/0/assets/0/what/0", "geometry")
        .containsEntry("/variants/0/assets/0/old/gpuBytes", "" + 10 * 10 * 4)
        .containsEntry("/variants/0/assets/0/new/gpuBytes", "" + 20 * 10 * 4)
        .containsEntry("/variants/0/assets/1/change", "added")
        .containsEntry("/variants/0/assets/1/old", "null")
        .containsEntry("/variants/0/assets/1/growth", "5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rgba8", "rgba4444", "etc2", "astc-6x6"})
  void movingAndTurningInAnAtlasIsNoChange(String format) throws IOException {
    String settings = "dither = true\nmax-page-size = 48\ntexture-format = '" + format + "'";
    before.text("saggar.toml", settings + "\nrotation = false").png("a.png", 40, 9, ART);
    after.text("saggar.toml", settings + "\n[[rule]]\nmatch = 'b.png'\nrotation = false");
    after.png("a.png", 40, 9, ART).png("b.png", 34, 46, (x, y) -> -1);
    assertThat(diff("--json").json())
        .containsEntry("/variants/0/changed", "0")
        .containsEntry("/variants/0/same", "1");
    Pack pack = Pack.open(after.output().resolve("main.pack").toFile());
    assertThat(pack.regions().isRotated(pack.sprite("a.png").region())).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rgba8", "rgba4444", "rgb565", "etc2", "astc-8x8"})
  void onePixelIsAChangeWithinOneFormat(String format) {
    String settings = "texture-format = '" + format + "'";
    before.text("saggar.toml", settings).png("a.png", 20, 20, ART);
    after.text("saggar.toml", settings).png("a.png", 20, 20, RETOUCHED);
    assertThat(diff().out()).containsPattern("changed +a.png .* pixels\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rgba4444", "rgb565", "etc2", "astc-4x4", "astc-8x8"})
  void newFormatIsOneRowAndARepaintStillShows(String format) {
    before.png("a.png", 20, 20, ART).png("b.png", 30, 9, ART).png("c.png", 16, 16, ART);
    after.png("a.png", 20, 20, ART).png("b.png", 30, 9, ART).png("c.png", 16, 16, RETOUCHED);
    after.text("saggar.toml", "texture-format = '" + format + "'");
    assertThat(diff().out())
        .containsPattern("reformatted +\\(2 assets\\) .*  rgba8 -> " + format + "\n")
        .containsPattern("changed +c.png .*  pixels, rgba8 -> " + format + "\n");
  }

  @Test
  void shiftWithinTheUntrimmedPictureIsGeometry() {
    before.png("a.png", 4, 4, (x, y) -> x == 1 ? -1 : 0).png("clear.png", 2, 2, (x, y) -> 0);
    after.png("a.png", 4, 4, (x, y) -> x == 2 ? -1 : 0).png("clear.png", 2, 2, (x, y) -> 0);
    assertThat(diff().out()).contains("geometry\n", "1 changed, 1 the same");
  }

  @Test
  void variantsAreComparedLikeWithLike() throws IOException {
    before.png("a.png", 8, 8, ART).png("a@2x.png", 16, 16, ART);
    after.png("a.png", 8, 8, RETOUCHED).png("a@2x.png", 16, 16, ART);
    String variant = "\n[[variant]]\nsuffix = '@2x'\nscale = 2";
    before.text("saggar.toml", "texture-format = ['rgba4444', 'etc2']" + variant);
    after.text("saggar.toml", "texture-format = 'etc2'" + variant);
    assertThat(diff("--json").json())
        .containsEntry("/variants/0/old/scale", "2")
        .containsEntry("/variants/0/old/formats/0", "etc2")
        .containsEntry("/variants/0/same", "1")
        .containsEntry("/variants/1/old/scale", "1")
        .containsEntry("/variants/1/changed", "1")
        .containsEntry("/removedVariants/1/formats/0", "rgba4444");
    assertThat(diff().out()).contains("Variant 2x etc2\n", "Removed the variant 1x rgba4444");
  }

  @Test
  void packsWithNoScaleInCommonAreStillCompared() {
    before.png("a.png", 8, 8, ART);
    after.png("a.png", 8, 8, ART).text("saggar.toml", "scale = 2\nscales = [2]");
    assertThat(diff().out()).contains("Variant 1x rgba8 -> 2x rgba8", "scale, geometry");
  }

  @Test
  void namesCannotSteerTheTerminal() {
    before.text("a.txt", "");
    after.text("\u001b[2Jb.txt", "");
    assertThat(diff().out()).contains("\\u001b[2Jb.txt").doesNotContain("\u001b");
  }

  @Test
  void missingOrDamagedPackIsNamed() throws IOException {
    byte[] bytes = before.png("a.png", 8, 8, ART).build().bytes();
    Run missing = Run.of("diff", before.output(), "nowhere.pack");
    assertThat(missing.status()).isEqualTo(2);
    assertThat(missing.err()).contains("there is no pack nowhere.pack");
    bytes[bytes.length - 20] ^= 1;
    Run damaged =
        Run.of("diff", before.output(), Files.write(after.root().resolve("bad.pack"), bytes));
    assertThat(damaged.status()).isEqualTo(1);
    assertThat(damaged.err()).contains("bad.pack is damaged");
  }

  private Run diff(String... option) {
    assertThat(before.build().result().succeeded()).isTrue();
    assertThat(after.build().result().succeeded()).isTrue();
    Run run =
        option.length == 0
            ? Run.of("diff", before.output(), after.output())
            : Run.of("diff", before.output(), after.output(), option[0]);
    assertThat(run.status()).isZero();
    return run;
  }

  @Test
  void theUpdateIsAboutWhatChanged(@TempDir Path work) throws IOException {
    byte[] video = new byte[500_000];
    new Random(1).nextBytes(video);
    AssetFolder folder = new AssetFolder(work).bytes("b.bin", video);
    Path old = Files.write(work.resolve("old.pack"), folder.build().bytes());
    byte[] more = new byte[20_001];
    new Random(2).nextBytes(more);
    folder.bytes("a.bin", more).build();

    assertThat(
            Long.parseLong(
                Run.of("diff", old, folder.output(), "--json").json().get("/updateBytes")))
        .isBetween(20_001L, 21_500L);
    assertThat(Run.of("diff", old, old, "--json").json()).containsEntry("/updateBytes", "0");
  }
}
