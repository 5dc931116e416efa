package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Decoding.RED;
import static dev.saggar.importers.internal.image.Samples.LOSSLESS_WEBP;
import static dev.saggar.importers.internal.image.Samples.riffChunk;
import static dev.saggar.importers.internal.image.Samples.webp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.pipeline.Bitmap;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebpTest {
  private static final String GREY_2_BY_2 = "5001009d012a0200020000000025a40004740000fec3e000";
  private static final String GREY_16_BY_16 = "5001009d012a1000100000000025a40004740000fec3e000";

  /** 255 in the left half of 16 by 16 pixels, and 64 in the right. */
  private static final String COMPRESSED_ALPHA = "010ff0a0ff888820164ce62fdd9d4144ff4317";

  private final Decoding decoding = new Decoding();

  private static byte[] chunk(String type, String digits) {
    return riffChunk(type, new Binary().hex(digits));
  }

  private static byte[] canvas(int width, int height) {
    return riffChunk("VP8X", new Binary().zeros(4).u8(width - 1, 0, 0, height - 1, 0, 0));
  }

  @Test
  void oneColourMayFillALargePicture() {
    Binary file =
        webp(chunk("VP8L", "2f088246000750e4a234a1ff010149d2ffff6444ff33fef39ffffc1f1f00"));

    assertThat(decoding.pixels(file)).hasSize(521 * 283).containsOnly(0xFF09C828);
  }

  @Test
  void losslessIsExact() {
    assertThat(decoding.pixels(webp(chunk("VP8L", LOSSLESS_WEBP))))
        .containsExactly(RED, 0x80FF0000);
  }

  @ParameterizedTest
  @CsvSource({
    "00, 10, 20, 30, 40",
    "04, 10, 30, 40, 80",
    "08, 10, 30, 40, 70",
    "0C, 10, 30, 40, 100"
  })
  void uncompressedAlphaIsUnfiltered(String flags, int first, int second, int third, int fourth) {
    Binary file = webp(canvas(2, 2), chunk("ALPH", flags + "0A141E28"), chunk("VP8 ", GREY_2_BY_2));

    assertThat(Arrays.stream(decoding.pixels(file)).map(pixel -> pixel >>> 24))
        .containsExactly(first, second, third, fourth);
  }

  @Test
  void compressedAlphaJoinsLossyColour() {
    int[] pixels =
        decoding.pixels(
            webp(canvas(16, 16), chunk("ALPH", COMPRESSED_ALPHA), chunk("VP8 ", GREY_16_BY_16)));

    assertThat(pixels[7] >>> 24).isEqualTo(255);
    assertThat(pixels[8] >>> 24).isEqualTo(64);
    assertThat(pixels[8] & 0xFF).isCloseTo(128, within(1));
  }

  @Test
  void firstFrameTakesItsPlaceOnTheCanvas() {
    Binary frame = new Binary().hex("010000 000000 010000 000000 000000 00");
    byte[] chunk = riffChunk("ANMF", frame.add(chunk("VP8L", LOSSLESS_WEBP)));

    assertThat(decoding.pixels(webp(canvas(4, 1), chunk, chunk)))
        .containsExactly(0, 0, RED, 0x80FF0000);
    assertThat(decoding.warnings()).containsExactly("first-frame-only");
  }

  @Test
  void hueBlendsBetweenNeighbouringCells() {
    // A red and a grey that are equally bright.
    int[] pixels = {0xFF4444AF, 0xFF4444AF, 0xFF646464, 0xFF646464};

    Chroma.interpolate(new Bitmap(4, 1, pixels, false));

    assertThat(pixels).containsExactly(0xFF4444AF, 0xFF4C4C9C, 0xFF5C5C77, 0xFF646464);
  }
}
