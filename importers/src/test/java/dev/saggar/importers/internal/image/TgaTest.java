package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Decoding.BLACK;
import static dev.saggar.importers.internal.image.Decoding.BLUE;
import static dev.saggar.importers.internal.image.Decoding.GREEN;
import static dev.saggar.importers.internal.image.Decoding.RED;
import static dev.saggar.importers.internal.image.Samples.tga;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TgaTest {
  private final Decoding decoding = new Decoding();

  @Test
  void firstPixelMayBeInAnyCorner() {
    String pixels = "0000FF 00FF00 FF0000 000000";

    assertThat(decoding.pixels(tga(2, 2, 2, 24, 0).hex(pixels)))
        .containsExactly(BLUE, BLACK, RED, GREEN);
    assertThat(decoding.pixels(tga(2, 2, 2, 24, 0x30).hex(pixels)))
        .containsExactly(GREEN, RED, BLACK, BLUE);
  }

  @Test
  void runsCrossRowsAndZeroAlphaIsOpaque() {
    assertThat(decoding.pixels(tga(10, 2, 2, 32, 0x28).hex("82 0000FF00 00 FF000000")))
        .containsExactly(RED, RED, RED, BLUE);
  }

  @Test
  void paletteMayStartAtAnyIndex() {
    Binary file = new Binary().u8(0, 1, 1).le16(5, 2).u8(24).le16(0, 0, 2, 1).u8(8, 0);

    assertThat(decoding.pixels(file.hex("0000FF FF0000 06 05"))).containsExactly(BLUE, RED);
  }

  @Test
  void extensionAreaSaysWhatAlphaMeans() {
    assertThat(decoding.decode(withAlphaKind(4)).premultiplied()).isTrue();
    assertThat(decoding.pixels(withAlphaKind(3))).containsExactly(0x80000040);
    assertThat(decoding.pixels(withAlphaKind(2))).containsExactly(0xFF000040);
  }

  private static Binary withAlphaKind(int kind) {
    Binary file = tga(2, 1, 1, 32, 8).hex("00004080").le16(495).zeros(492).u8(kind);
    return file.le32(22, 0).text("TRUEVISION-XFILE.\0");
  }
}
