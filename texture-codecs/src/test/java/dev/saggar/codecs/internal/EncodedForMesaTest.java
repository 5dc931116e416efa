package dev.saggar.codecs.internal;

import static dev.saggar.codecs.internal.Pictures.channel;
import static dev.saggar.codecs.internal.Pictures.encode;
import static dev.saggar.codecs.internal.Pictures.opaque;
import static dev.saggar.codecs.internal.Pictures.paint;
import static dev.saggar.codecs.internal.Pictures.premultiplied;
import static dev.saggar.codecs.internal.Pictures.psnr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengles.GLES20;

/** What the encoders write, as a GPU driver reads it. */
@EnabledOnOs(OS.LINUX)
class EncodedForMesaTest {
  private static final int ETC2_RGB = 0x9274;
  private static final int ETC2_RGBA = 0x9278;

  private static Mesa mesa;

  private enum Mode {
    INDIVIDUAL,
    DIFFERENTIAL,
    T,
    H,
    PLANAR
  }

  @BeforeAll
  static void start() {
    mesa = new Mesa();
  }

  @AfterAll
  static void stop() {
    mesa.close();
  }

  private static int[] drawn(Encoder encoder, int glFormat, Pixels source) {
    return mesa.decode(glFormat, encode(encoder, source), source.width(), source.height());
  }

  @Test
  void etc2KeepsClearAndOpaqueExactlyInEveryBlock() {
    Random random = new Random(8);
    int blocks = 30_000;
    int[] pixels = new int[16 * blocks];
    for (int block = 0; block < blocks; block++) {
      // Values between crowd into a range, which tempts an encoder to give up a lone extreme.
      int low = random.nextInt(256);
      int span = 1 + random.nextInt(1 << random.nextInt(9));
      int clear = random.nextInt(1 << random.nextInt(5));
      int opaque = random.nextInt(1 << random.nextInt(5));
      for (int i = 0; i < 16; i++) {
        int pick = random.nextInt(16);
        int between = Math.min(255, low + random.nextInt(span));
        int alpha = pick < clear ? 0 : pick >= 16 - opaque ? 255 : between;
        int at = (block / 100 * 4 + i / 4) * 400 + block % 100 * 4 + i % 4;
        pixels[at] = premultiplied(random.nextInt(), alpha);
      }
    }

    int[] drawn = drawn(Encoder.etc2Rgba(), ETC2_RGBA, Pixels.of(pixels, 400, blocks / 25));

    assertExtremesKept(pixels, drawn);
  }

  private static void assertExtremesKept(int[] pixels, int[] drawn) {
    for (int alpha : new int[] {0, 255}) {
      assertThat(
              IntStream.range(0, pixels.length)
                  .filter(i -> pixels[i] >>> 24 == alpha)
                  .map(i -> drawn[i] >>> 24)
                  .distinct())
          .containsExactly(alpha);
    }
  }

  @Test
  void etc2KeepsEveryEvenAlphaAndLeavesClearBlocksBlack() {
    Pixels source = paint(1024, 4, (x, y) -> premultiplied(0xFFFFFF, x / 4));

    int[] drawn = drawn(Encoder.etc2Rgba(), ETC2_RGBA, source);

    assertThat(Arrays.stream(drawn).map(pixel -> pixel >>> 24).toArray())
        .isEqualTo(Arrays.stream(source.toArray()).map(pixel -> pixel >>> 24).toArray());
    assertThat(drawn[0]).isZero();
  }

  @Test
  void etc2KeepsSolidColoursClose() {
    Pixels source = paint(256, 256, (x, y) -> (x / 4 * 64 + y / 4) * 0x9E3779B1 | 0xFF000000);

    assertThat(psnr(source, drawn(Encoder.etc2Rgb(), ETC2_RGB, source))).isGreaterThan(47);
  }

  @Test
  void etc2ChoosesEachModeWhereItFits() {
    Random random = new Random(2);
    for (int round = 0; round < 200; round++) {
      // Two hues that four bits hold exactly, with room for their shades.
      int red = 17 * opaque(10 + random.nextInt(3), 3 + random.nextInt(3), 3 + random.nextInt(9));
      int green = 17 * opaque(3 + random.nextInt(3), 10 + random.nextInt(3), 3 + random.nextInt(9));
      int one = (round % 2 == 0 ? red : green) | 0xFF000000;
      int other = (round % 2 == 0 ? green : red) | 0xFF000000;
      int step = 0x010101 * new int[] {11, 16, 23, 32, 41}[round % 5];
      boolean flip = round % 4 < 2;

      int[] shadesT = {one, other + step, other, other - step};
      assertMode(Mode.T, 99, paint(4, 4, (x, y) -> shadesT[(x + y) % 4]));
      int[] shadesH = {one + step, other + step, one - step, other - step};
      assertMode(Mode.H, 99, paint(4, 4, (x, y) -> shadesH[(x + y) % 4]));
      int[] shades = {0x090909, 0x1D1D1D, -0x090909, -0x1D1D1D};
      assertMode(
          Mode.INDIVIDUAL,
          99,
          paint(4, 4, (x, y) -> ((flip ? y : x) < 2 ? one : other) + shades[(x + y) % 4]));
      int near = opaque(99, 132, 66);
      int far = opaque(115, 107, 82);
      assertMode(
          Mode.DIFFERENTIAL,
          99,
          paint(4, 4, (x, y) -> ((flip ? y : x) < 2 ? near : far) + shades[(x + y) % 4]));
      int corner = opaque(random.nextInt(190), 65 + random.nextInt(190), random.nextInt(190));
      assertMode(
          Mode.PLANAR, 44, paint(4, 4, (x, y) -> corner + 15 * x - (14 * y << 8) + (9 * y << 16)));
    }
  }

  private static void assertMode(Mode mode, double leastPsnr, Pixels block) {
    byte[] data = encode(Encoder.etc2Rgb(), block);
    assertThat(mode(data)).isEqualTo(mode);
    assertThat(psnr(block, mesa.decode(ETC2_RGB, data, 4, 4)))
        .as("%s", mode)
        .isGreaterThan(leastPsnr);
  }

  private static Mode mode(byte[] block) {
    if ((block[3] & 2) == 0) {
      return Mode.INDIVIDUAL;
    }
    Mode[] overflows = {Mode.T, Mode.H, Mode.PLANAR};
    for (int c = 0; c < 3; c++) {
      int second = ((block[c] & 0xFF) >> 3) + (block[c] << 29 >> 29);
      if (second < 0 || second > 31) {
        return overflows[c];
      }
    }
    return Mode.DIFFERENTIAL;
  }

  /** A wrong bit in any mode's header would show as a block far worse than its mean colour. */
  @Test
  void etc2IsNeverMuchWorseThanABlocksMeanColour() {
    Random random = new Random(3);
    int[] pixels = new int[16 * 2000];
    for (int at = 0; at < pixels.length; at += 16) {
      int base = random.nextInt();
      int varying = 0x010101 * ((1 << random.nextInt(9)) - 1);
      int[] palette = random.ints(1 + random.nextInt(6)).toArray();
      for (int i = 0; i < 16; i++) {
        pixels[at + i] = (base ^ (palette[random.nextInt(palette.length)] & varying)) | 0xFF000000;
      }
    }

    int[] drawn = drawn(Encoder.etc2Rgb(), ETC2_RGB, Pixels.of(pixels, 4, pixels.length / 4));

    for (int at = 0; at < pixels.length; at += 16) {
      int[] block = Arrays.copyOfRange(pixels, at, at + 16);
      int mean = opaque((int) mean(block, 0), (int) mean(block, 1), (int) mean(block, 2));
      int flat = 0;
      int error = 0;
      for (int i = 0; i < 16; i++) {
        flat += Pictures.squaredError(block[i], mean);
        error += Pictures.squaredError(block[i], drawn[at + i]);
      }
      assertThat(error).isLessThanOrEqualTo(flat + 16 * 3 * 9);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0x9278, 36", "4, 0x93B0, 40", "6, 0x93B4, 30", "8, 0x93B7, 26"})
  void spritesComeBackRecognisably(int astcSide, int glFormat, double leastPsnr) {
    Pixels source = Pictures.sprites(203, 117);
    Encoder encoder = astcSide == 0 ? Encoder.etc2Rgba() : Encoder.astc(astcSide);

    assertThat(psnr(source, drawn(encoder, glFormat, source))).isGreaterThan(leastPsnr);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void rgba4444KeepsClearAndOpaqueAndColourWithinAlpha(boolean dither) {
    Pixels source = Pictures.noise(101, 67);

    int[] drawn = drawn4444(dither, source);

    assertExtremesKept(source.toArray(), drawn);
    assertThat(Arrays.stream(drawn).allMatch(Pictures::isPremultiplied)).isTrue();
    assertThat(largestError(source, drawn)).isEqualTo(dither ? 16 : 8);
  }

  @Test
  void rgb565TakesTheNearestLevel() {
    Pixels source = paint(255, 3, (x, y) -> opaque(x + 1, 255 - x, (7 * x + y) % 256));

    assertThat(largestError(source, drawn565(false, source))).isLessThanOrEqualTo(5);
  }

  @Test
  void ditheringKeepsTheMeanOfAnArea() {
    for (int value = 0; value < 256; value += 5) {
      int grey = opaque(value, value, value);
      Pixels source = paint(4, 4, (x, y) -> grey);
      for (int c = 0; c < 3; c++) {
        assertThat(mean(drawn4444(true, source), c)).isCloseTo(value, within(0.6));
        assertThat(mean(drawn565(true, source), c)).isCloseTo(value, within(1.3));
      }
    }
  }

  private static int[] drawn4444(boolean dither, Pixels source) {
    byte[] data = encode(Encoder.rgba4444(dither), source);
    int type = GLES20.GL_UNSIGNED_SHORT_4_4_4_4;
    return mesa.decode(GLES20.GL_RGBA, type, data, source.width(), source.height());
  }

  private static int[] drawn565(boolean dither, Pixels source) {
    byte[] data = encode(Encoder.rgb565(dither), source);
    int type = GLES20.GL_UNSIGNED_SHORT_5_6_5;
    return mesa.decode(GLES20.GL_RGB, type, data, source.width(), source.height());
  }

  private static double mean(int[] pixels, int c) {
    return Arrays.stream(pixels).map(pixel -> channel(pixel, c)).average().orElseThrow();
  }

  private static int largestError(Pixels source, int[] drawn) {
    int[] pixels = source.toArray();
    return IntStream.range(0, 4 * pixels.length)
        .map(i -> Math.abs(channel(pixels[i / 4], i % 4) - channel(drawn[i / 4], i % 4)))
        .max()
        .orElseThrow();
  }
}
