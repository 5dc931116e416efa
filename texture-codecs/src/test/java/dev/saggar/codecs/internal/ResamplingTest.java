package dev.saggar.codecs.internal;

import static dev.saggar.codecs.internal.Pictures.channel;
import static dev.saggar.codecs.internal.Pictures.opaque;
import static dev.saggar.codecs.internal.Pictures.paint;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ResamplingTest {
  @Test
  void flatStaysFlatOpaqueStaysOpaqueAndColourStaysWithinAlpha() {
    Random random = new Random(5);
    for (int round = 0; round < 300; round++) {
      int[] sides = random.ints(4, 1, 40).toArray();
      int colour = Pictures.premultiplied(random.nextInt(), random.nextInt(256));
      Pixels flat = paint(sides[0], sides[1], (x, y) -> colour);
      Pixels opaque = paint(sides[0], sides[1], (x, y) -> random.nextInt() | 0xFF000000);
      Pixels noise = Pictures.noise(sides[0], sides[1]);

      assertThat(bothWays(flat, sides[2], sides[3])).containsOnly(colour);
      assertThat(Arrays.stream(bothWays(opaque, sides[2], sides[3])).map(p -> p >>> 24).distinct())
          .containsExactly(255);
      assertThat(
              Arrays.stream(bothWays(noise, sides[2], sides[3]))
                  .allMatch(Pictures::isPremultiplied))
          .isTrue();
    }
  }

  private static int[] bothWays(Pixels source, int width, int height) {
    return IntStream.concat(
            Arrays.stream(Resampling.smooth(source, width, height).toArray()),
            Arrays.stream(Resampling.halve(source).toArray()))
        .toArray();
  }

  @Test
  void theSameSizeChangesNothing() {
    Pixels source = Pictures.noise(13, 9);

    assertThat(Resampling.smooth(source, 13, 9).toArray()).isEqualTo(source.toArray());
    assertThat(Resampling.nearest(source, 13, 9).toArray()).isEqualTo(source.toArray());
  }

  @Test
  void aGradientKeepsItsPlaceAtAnyScale() {
    Pixels source = paint(60, 60, (x, y) -> opaque(4 * x, 4 * y, 0));
    for (int side : new int[] {17, 30, 45, 97, 180}) {
      int[] pixels = Resampling.smooth(source, side, side).toArray();
      for (int i = side / 5; i < side * 4 / 5; i++) {
        double expected = 4 * ((i + 0.5) * 60 / side - 0.5);
        assertThat((double) channel(pixels[i], 0)).isCloseTo(expected, within(0.7));
        assertThat((double) channel(pixels[i * side], 1)).isCloseTo(expected, within(0.7));
      }
    }
  }

  @Test
  void doublingFollowsTheCatmullRomCurve() {
    Pixels source = paint(5, 1, (x, y) -> opaque(x == 2 ? 228 : 100, 0, 0));

    int[] pixels = Resampling.smooth(source, 10, 1).toArray();

    // In 128ths, the curve is 111, 29, -9 and -3 at a quarter, three quarters, and so on.
    assertThat(Arrays.stream(pixels).map(pixel -> channel(pixel, 0)))
        .containsExactly(100, 97, 91, 129, 211, 211, 129, 91, 97, 100);
  }

  @Test
  void shrinkingAveragesDetailAway() {
    Pixels stripes = paint(16_000, 1, (x, y) -> opaque(x % 2 * 200, 0, 0));

    int[] pixels = Resampling.smooth(stripes, 7, 1).toArray();

    // The outer ones lean towards the edge's own colour.
    assertThat(Arrays.copyOfRange(pixels, 2, 5)).containsOnly(opaque(100, 0, 0));
  }

  @Test
  void anEdgeAgainstClearPixelsGetsNoRim() {
    Pixels source = paint(8, 1, (x, y) -> x < 4 ? opaque(100, 150, 200) : 0);

    int[] pixels = Resampling.smooth(source, 32, 1).toArray();

    assertThat(Arrays.copyOfRange(pixels, 0, 14)).containsOnly(opaque(100, 150, 200));
    assertThat(Arrays.copyOfRange(pixels, 18, 32)).containsOnly(0);
  }

  @Test
  void nearestRepeatsOrPicksPixels() {
    Pixels source = Pixels.of(new int[] {1, 2, 3, 4, 5, 6}, 3, 2);

    assertThat(Resampling.nearest(source, 6, 2).toArray())
        .containsExactly(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6);
    assertThat(Resampling.nearest(source, 1, 4).toArray()).containsExactly(2, 2, 5, 5);
  }

  @Test
  void halvingAveragesEachTwoByTwoAlone() {
    int[] pixels = {0xFF804001, 0, 0xFFFFFFFF, 0xFFFFFFFF, 0xFF000001, 0, 0xFFFFFFFF, 0xFFFFFFFF};

    assertThat(Resampling.halve(Pixels.of(pixels, 4, 2)).toArray())
        .containsExactly(0x80201001, 0xFFFFFFFF);
  }

  @Test
  void halvingAnOddSideLeavesNoPixelOut() {
    int[] reds = {0, 50, 100, 0, 250};

    Pixels half = Resampling.halve(paint(5, 1, (x, y) -> opaque(reds[x], 0, 0)));

    assertThat(half.toArray()).containsExactly(opaque(40, 0, 0), opaque(120, 0, 0));
  }

  @Test
  void refusesAnEmptySize() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Resampling.smooth(Pictures.noise(2, 2), 0, 1))
        .withMessage("cannot scale to 0 by 1");
  }
}
