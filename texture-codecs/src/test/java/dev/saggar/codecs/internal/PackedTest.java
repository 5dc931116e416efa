package dev.saggar.codecs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PackedTest {
  @Test
  void narrowChannelsSpreadOverTheWholeByte() {
    // Red 31 of 31, green 32 of 63, blue 1 of 31.
    byte[] word = {0x01, (byte) 0xFC};

    assertThat(Packed.RGB565.decode(word, 0, 1, 1)).containsExactly(0xFF0882FF);
  }

  @Test
  void alphaAloneIsBlackAndGreyAloneIsOpaque() {
    byte[] data = {0x40};

    assertThat(Packed.A8.decode(data, 0, 1, 1)).containsExactly(0x40000000);
    assertThat(Packed.L8.decode(data, 0, 1, 1)).containsExactly(0xFF404040);
  }

  @Test
  void paddingFollowsEveryRowButTheLast() {
    Packed padded = Packed.BGR888.withRowAlignment(4);
    byte[] data = {9, 1, 2, 3, 9, 4, 5, 6};

    assertThat(padded.byteCount(1, 2)).isEqualTo(7);
    assertThat(padded.decode(data, 1, 1, 2)).containsExactly(0xFF010203, 0xFF040506);
  }
}
