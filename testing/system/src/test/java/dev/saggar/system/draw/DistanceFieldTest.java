package dev.saggar.system.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.Effect;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.SpriteCache;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.TextLayout;
import dev.saggar.pack.Pack;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.SystemFonts;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DistanceFieldTest {
  private static final int ROW = 80;

  @RegisterExtension final Stage stage = new Stage();
  private static Pack pack;
  private ContentManager content;
  private TextLayout bar;

  @BeforeAll
  static void build(@TempDir Path directory) {
    pack =
        new AssetFolder(directory)
            .bytes("body.ttf", SystemFonts.bytes(SystemFonts.MANY_SCRIPTS))
            .bytes("red.png", Stage.png("R"))
            .text("same.shader", "vec4 effect(vec2 at) { return texture(sprite, at); }")
            .text("saggar.toml", "edition = 2\ncharacters = 'I'\ndistance-field = true")
            .build()
            .pack();
  }

  @BeforeEach
  void load() {
    content = new ContentManager(stage.graphics);
    content.add(pack);
    bar = new TextLayout().set(content.font("body"), "I", 0, Align.LEFT);
  }

  /** At four times its size. */
  private int[][] enlarged(Consumer<SpriteBatch> drawing) {
    return stage.draw(
        100,
        160,
        batch -> {
          batch.pushTransform(new Affine().scale(4, 4).translate(8, 0));
          drawing.accept(batch);
        });
  }

  private void drawBar(SpriteBatch batch) {
    bar.draw(batch, 0, 0);
  }

  private static double total(int[] row, int shift) {
    return IntStream.of(row).map(pixel -> pixel >>> shift & 0xff).sum() / 255.0;
  }

  @Test
  void edgesStayOnePixelWide() {
    int[] row = enlarged(this::drawBar)[ROW];

    // The stem has 202 of the font's 2048 units.
    assertThat(total(row, 24)).isCloseTo(202.0 / 2048 * 128, within(0.3));
    assertThat(IntStream.of(row).filter(pixel -> pixel != 0 && pixel != -1))
        .hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void outlineAndGlowHaveTheirWidthsAndColours() {
    double stem = total(enlarged(this::drawBar)[ROW], 24);
    bar.setOutline(2, 0xffff0000);
    int[] outlined = enlarged(this::drawBar)[ROW];
    bar.setGlow(3, 0xff0000ff);
    int[] glowing = enlarged(this::drawBar)[ROW];

    assertThat(total(outlined, 16)).isCloseTo(stem + 2 * 8, within(0.5));
    assertThat(total(outlined, 8)).isCloseTo(stem, within(0.1));
    assertThat((double) IntStream.of(glowing).filter(pixel -> pixel != 0).count())
        .isCloseTo(stem + 2 * (8 + 12), within(2.5));
    // The square of a ramp has a third of its area.
    assertThat(total(glowing, 0) - stem).isCloseTo(2 * 12 / 3.0, within(1.0));
  }

  @Test
  void outlineBeyondTheReachDrawsNoBox() {
    bar.setOutline(100, Colors.WHITE).setGlow(100, Colors.WHITE);
    int[][] pixels = enlarged(this::drawBar);
    int left = IntStream.range(0, 100).filter(x -> pixels[ROW][x] != 0).findFirst().orElseThrow();
    int top = IntStream.range(0, 160).filter(y -> pixels[y][50] != 0).findFirst().orElseThrow();

    assertThat(pixels[top + 2][left + 2]).isZero();
  }

  @Test
  void fieldsKeepTheirPlaceAmongSpritesInOneDrawCall() {
    TextureRegion red = content.sprite("red");
    bar.setOutline(1, 0xff0000ff).setGlow(1, 0xff0000ff);
    int[][] pixels =
        enlarged(
            batch -> {
              batch.draw(red, 0, 10, 10, 4);
              drawBar(batch);
              batch.draw(red, 0, 20, 10, 4);
            });

    assertThat(List.of(pixels[48][50], pixels[88][50], pixels[108][50]))
        .containsExactly(-1, 0xffff0000, -1);
    assertThat(stage.batch.drawCalls()).isEqualTo(1);
    assertThat(stage.garbage(this::drawBar)).isZero();
  }

  @Test
  void cachesEffectsAndClipsSeeTheSameShape() {
    bar.setOutline(2, 0xffff0000);
    int[][] plain = enlarged(this::drawBar);
    SpriteCache cache = new SpriteCache(this::drawBar);
    Effect same = content.effect("same");

    assertThat(Stage.difference(plain, enlarged(batch -> batch.draw(cache, 0, 0)))).isLessThan(3);
    assertThat(
            Stage.difference(
                plain,
                enlarged(
                    batch -> {
                      batch.setEffect(same);
                      drawBar(batch);
                    })))
        .isLessThan(12);
    assertThat(
            Stage.difference(
                plain,
                enlarged(
                    batch -> {
                      batch.pushClip(shape -> shape.fill(-100, -100, 300, 300));
                      drawBar(batch);
                      batch.popClip();
                    })))
        .isLessThan(3);
  }
}
