package dev.saggar.codecs.internal;

import static dev.saggar.codecs.internal.Pictures.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Named.named;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The contract that every encoder keeps. */
class EncoderTest {
  static List<Named<Encoder>> encoders() {
    return List.of(
        named("rgba8888", Encoder.rgba8888()),
        named("rgba4444", Encoder.rgba4444(true)),
        named("rgb565", Encoder.rgb565(true)),
        named("etc2 rgb", Encoder.etc2Rgb()),
        named("etc2 rgba", Encoder.etc2Rgba()),
        named("astc 4", Encoder.astc(4)),
        named("astc 6", Encoder.astc(6)),
        named("astc 8", Encoder.astc(8)));
  }

  @ParameterizedTest
  @MethodSource("encoders")
  void bandsOnManyThreadsGiveTheBytesOfOnePass(Encoder encoder) {
    for (Pixels source : List.of(Pictures.sprites(131, 77), Pictures.noise(37, 29))) {
      byte[] whole = encode(encoder, source);
      int height = source.height();
      for (int rows : new int[] {encoder.blockSide(), 3 * encoder.blockSide()}) {
        ByteBuffer target = ByteBuffer.allocate(whole.length);

        IntStream.range(0, (height + rows - 1) / rows)
            .parallel()
            .forEach(
                i -> encoder.encode(source, i * rows, Math.min(rows, height - i * rows), target));

        assertThat(target.array()).isEqualTo(whole);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("encoders")
  void directBuffersAreUsedFromTheirPositionsWhateverTheirOrder(Encoder encoder) {
    Pixels source = Pictures.noise(9, 7);
    ByteBuffer bytes = ByteBuffer.allocateDirect(3 + 4 * 9 * 7).position(3);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(source.toArray());
    byte[] expected = encode(encoder, source);
    ByteBuffer target = ByteBuffer.allocateDirect(5 + expected.length).position(5);

    encoder.encode(Pixels.of(bytes.order(ByteOrder.BIG_ENDIAN), 9, 7), target);

    assertThat(target.position()).isEqualTo(5);
    assertThat(target).isEqualTo(ByteBuffer.wrap(expected));
  }

  @ParameterizedTest
  @MethodSource("encoders")
  void picturesSmallerThanABlockKeepTheirColour(Encoder encoder) {
    for (int width = 1; width <= 3; width++) {
      Pixels source = Pictures.paint(width, 4 - width, (x, y) -> 0xFF00FFFF);

      assertThat(encoder.format().decode(encode(encoder, source), 0, width, 4 - width))
          .containsOnly(0xFF00FFFF);
    }
  }

  @ParameterizedTest
  @MethodSource("encoders")
  void lossIsThatOfTheDecodedRectangle(Encoder encoder) {
    Pixels source = Pictures.sprites(83, 45);
    int[] pixels = source.toArray();
    byte[] data = encode(encoder, source);
    int[] decoded = encoder.format().decode(data, 0, 83, 45);
    ByteBuffer encoded = ByteBuffer.allocate(7 + data.length).put(7, data).position(7);
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      int left = random.nextInt(83);
      int top = random.nextInt(45);
      int width = round % 4 == 0 ? 83 - left : random.nextInt(84 - left);
      int height = round % 4 == 0 ? 45 - top : random.nextInt(46 - top);
      long expected = 0;
      long visible = 0;
      for (int i = 0; i < width * height; i++) {
        int at = (top + i / width) * 83 + left + i % width;
        expected += Pictures.squaredError(pixels[at], decoded[at]);
        visible += pixels[at] >>> 24 == 0 ? 0 : 1;
      }

      assertThat(Loss.measure(encoder, source, encoded, left, top, width, height))
          .isEqualTo(new Loss(expected, visible));
    }
  }

  @ParameterizedTest
  @MethodSource("encoders")
  void theLossThatEncodingGivesIsTheOneThatDecodingDoes(Encoder encoder) {
    Random random = new Random(2);
    for (Pixels source : List.of(Pictures.sprites(83, 45), Pictures.noise(83, 45))) {
      for (Encoder one : List.of(encoder, Encoder.etc2(true, 900))) {
        int left = random.nextInt(30);
        int top = random.nextInt(20);
        Window window =
            new Window(left, top, 1 + random.nextInt(83 - left), 1 + random.nextInt(45 - top));
        ByteBuffer target = ByteBuffer.allocate((int) one.format().byteCount(83, 45));
        Pixels pixels =
            one.format() == Compressed.ETC2_RGB
                ? Pixels.of(
                    IntStream.of(source.toArray()).map(pixel -> pixel | 0xff000000).toArray(),
                    83,
                    45)
                : source;

        Loss loss =
            one.encode(pixels, 0, 24, target, window)
                .plus(one.encode(pixels, 24, 21, target, window));

        assertThat(loss)
            .isEqualTo(
                Loss.measure(one, pixels, target, left, top, window.width(), window.height()));
      }
    }
  }

  @Test
  void etc2KeepsClearAndOpaqueExactWhateverLiesBesideThem() {
    Random random = new Random(3);
    int[] pixels = new int[4 * 4 * 4000];
    for (int block = 0; block < pixels.length; block += 16) {
      int low = block % 3 == 0 ? 0 : random.nextInt(256);
      int high = block % 5 < 2 ? 255 : low + random.nextInt(256 - low);
      for (int i = 0; i < 16; i++) {
        pixels[block + i] =
            (i == 0 ? low : i == 1 ? high : low + random.nextInt(high - low + 1)) << 24;
      }
    }
    Encoder encoder = Encoder.etc2Rgba();
    int[] decoded =
        encoder.format().decode(encode(encoder, Pixels.of(pixels, 4, 16_000)), 0, 4, 16_000);

    for (int i = 0; i < pixels.length; i++) {
      int alpha = pixels[i] >>> 24;
      assertThat(decoded[i] >>> 24).isCloseTo(alpha, within(alpha == 0 || alpha == 255 ? 0 : 48));
    }
  }

  @Test
  void lossesAddUpToAPsnr() {
    // An error of one level in every channel.
    assertThat(new Loss(30, 4).plus(new Loss(10, 6)).psnr()).isCloseTo(48.1308, within(0.0001));
    assertThat(Loss.NONE.psnr()).isInfinite();
  }

  @Test
  void refusesWhatDoesNotFit() {
    Pixels source = Pictures.noise(8, 10);
    Encoder encoder = Encoder.etc2Rgba();
    ByteBuffer target = ByteBuffer.allocate(96);

    for (int[] band : new int[][] {{2, 4}, {0, 6}, {8, 4}, {-4, 8}, {4, 0}}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> encoder.encode(source, band[0], band[1], target))
          .withMessage("%d rows from row %d of 10, in blocks of 4", band[1], band[0]);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> encoder.encode(source, ByteBuffer.allocate(95)))
        .withMessage("room for 95 of 96 bytes");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Loss.measure(encoder, source, target, 5, 0, 4, 4))
        .withMessage("4 by 4 at 5, 0 of 8 by 10");
    assertThatIllegalArgumentException().isThrownBy(() -> Pixels.of(target, 5, 5));
    assertThatIllegalArgumentException().isThrownBy(() -> Encoder.astc(5));
  }
}
