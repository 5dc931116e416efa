package dev.saggar.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.desktop.Headless;
import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Cells;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pack.Particles;
import dev.saggar.pack.Strings;
import dev.saggar.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Packs of each format, the first as release 0.1.0 wrote them. Neither they nor their expected
 * values may ever change.
 */
class GoldenPackTest {
  static final Path FOLDER =
      Checkout.ROOT.resolve("testing/system/src/test/resources/golden/format-1");

  private static Pack open(String name) throws IOException {
    return Pack.open(FOLDER.resolve(name + ".pack").toFile());
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "deflate", "zstd"})
  void everyAccessorStillGivesItsAnswer(String name) throws IOException {
    Pack pack = open(name);
    pack.verify();
    assertAnswers(pack, FOLDER);
  }

  private static void assertAnswers(Pack pack, Path folder) throws IOException {
    Map<String, SortedSet<String>> answers = new Answers(pack).byView;
    assertThat(Files.readAllLines(folder.resolve("expected.tsv")))
        .hasSizeGreaterThan(20)
        .allSatisfy(
            line -> {
              List<String> cells = List.of(line.split("\t"));
              assertThat(answers.get(cells.get(0)))
                  .as(cells.get(0))
                  .containsAll(cells.subList(1, cells.size()));
            });
  }

  /** These come from the source files, and not from any reader. */
  @Test
  void valuesAreThoseOfTheSources() throws IOException {
    Pack pack = open("deflate");

    assertThat(pack.variants())
        .extracting(variant -> variant.sprite("panel").width())
        .containsExactly(3f, 3f);
    assertThat(pack.frame("box").width()).isEqualTo(6);
    assertThat(pack.frame("wedge").triangleCount()).isOne();
    assertThat(pack.animations("walk").get("walk").notification(0).get("sound").asString())
        .isEqualTo("step");
    assertThat(pack.particles("sparks").value(Particles.Trait.SPEED)).isEqualTo(5);
    assertThat(pack.font("font").kerning('a', 'a')).isEqualTo(-1);
    assertThat(pack.tileset("props").describe(0).frameTile(1)).isEqualTo(5000);
    assertThat(pack.map("staggered").layer("ground").cell(1, 1))
        .isEqualTo(Cells.FLIP_X | Cells.FLIP_DIAGONAL | 1);
    assertThat(pack.map("isometric").layer("ground").cell(-1, 0)).isOne();
    assertThat(pack.data("rules").get("café").get(1).asDouble()).isEqualTo(0.5);
    assertThat(UTF_8.decode(pack.raw("notes").bytes()).toString()).isEqualTo("odd");
  }

  /**
   * They have each way of storing a cell, mipmaps, a compressed index and raw asset, and a borrowed
   * page.
   */
  @Test
  void packsOfFormat2StillGiveTheirAnswers() throws IOException {
    Path folder = FOLDER.resolveSibling("format-2");
    List<Pack> packs =
        Pack.open(folder.resolve("main.pack").toFile())
            .withNeeded(name -> Pack.open(folder.resolve(name).toFile()));
    packs.forEach(Pack::verify);

    assertAnswers(packs.get(1), folder);
    assertThat(UTF_8.decode(packs.get(1).raw("notes").bytes()).toString())
        .isEqualTo("odd ".repeat(200));
  }

  /** It has the types and the kinds of art that release 0.1.0 lacked. */
  @Test
  void packOfTheSecondReleaseStillGivesItsAnswers() throws IOException {
    Path folder = FOLDER.resolveSibling("release-0.2.0");
    Pack pack = Pack.open(folder.resolve("main.pack").toFile());
    pack.verify();

    assertAnswers(pack, folder);
    // These come from the files in its folder of assets.
    assertThat(pack.font("fonts/bars.ttf#20").kerning('a', 'b')).isEqualTo(-2);
    Strings strings = pack.strings("text.csv");
    assertThat(strings.text(strings.formFor(strings.key("pots"), 0, new long[] {2})))
        .isEqualTo(Strings.PLACEHOLDER + " ab");
    assertThat(strings.isRightToLeft(strings.form(strings.key("hi"), 1, 0))).isTrue();
    assertThat(pack.sound("sounds/a.wav").loopStart()).isEqualTo(8);
    assertThat(pack.model("models/flag.obj").wrapU(0)).isEqualTo(Page.Wrap.REPEAT);
    assertThat(pack.get(AssetType.SHADER, "tint.shader").code()).contains("tone * steps[1]");
  }

  @Test
  void mapIsDrawnInItsColours() throws IOException {
    try (Headless headless = Headless.open(16, 16)) {
      ContentManager content = new ContentManager(headless.graphics());
      content.add(open("zstd"));
      SpriteBatch batch = new SpriteBatch(headless.graphics());
      headless.graphics().clear(0);
      batch.begin();
      content.map("oblique").draw(batch);
      batch.end();

      assertThat(headless.graphics().readPixels()).contains(0xff00ff00, 0xffff0000);
    }
  }
}
