package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Decoding.BLUE;
import static dev.saggar.importers.internal.image.Decoding.GREEN;
import static dev.saggar.importers.internal.image.Decoding.RED;
import static dev.saggar.importers.internal.image.Samples.bmp;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BmpTest {
  private final Decoding decoding = new Decoding();

  @Test
  void rowsArePaddedAndRunUpwardsUnlessTheHeightIsNegative() {
    String rows = "0000FF00 FF000000";

    assertThat(decoding.pixels(bmp(1, 2, 24, 0).hex(rows))).containsExactly(BLUE, RED);
    assertThat(decoding.pixels(bmp(1, -2, 24, 0).hex(rows))).containsExactly(RED, BLUE);
  }

  @Test
  void fourthByteIsAlphaUnlessAllAreZero() {
    assertThat(decoding.pixels(bmp(2, 1, 32, 0).hex("0000FF00 FF000000")))
        .containsExactly(RED, BLUE);
    assertThat(decoding.pixels(bmp(2, 1, 32, 0).hex("0000FF00 FF000080")))
        .containsExactly(0x000000FF, 0x80FF0000);
  }

  @Test
  void bitFieldsPlaceTheChannels() {
    assertThat(decoding.pixels(bmp(1, 1, 16, 3, 0xF800, 0x7E0, 0x1F).le16(0x7E0)))
        .containsExactly(GREEN);
  }

  @Test
  void indicesStartAtTheHighBits() {
    assertThat(decoding.pixels(bmp(3, 1, 1, 0, 0xFF0000, 0xFF).u8(0b0100_0000)))
        .containsExactly(RED, BLUE, RED);
  }

  @Test
  void runsRepeatSkipAndCopy() {
    Binary file = bmp(7, 1, 4, 2, 0xFF0000, 0xFF).hex("0301 00020100 00031100 0001");

    assertThat(decoding.pixels(file)).containsExactly(RED, BLUE, RED, 0, BLUE, BLUE, RED);
  }
}
