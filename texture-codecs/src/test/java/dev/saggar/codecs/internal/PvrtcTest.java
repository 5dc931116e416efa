package dev.saggar.codecs.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

/** Mesa cannot decode PVRTC, so these values are worked out from the specification. */
class PvrtcTest {
  private static final long A_RED = 0xFC00L << 32;
  private static final long A_BLACK = 0x8000L << 32;
  private static final long B_BLUE = 0x801FL << 48;
  private static final long MODE = 1L << 32;

  private static final int RED = 0xFF0000FF;
  private static final int BLUE = 0xFFFF0000;
  private static final int BLACK = 0xFF000000;

  private static byte[] words(long... words) {
    ByteBuffer data = ByteBuffer.allocate(8 * words.length).order(ByteOrder.LITTLE_ENDIAN);
    data.asLongBuffer().put(words);
    return data.array();
  }

  private static int[] firstRow(Compressed format, long word, int width) {
    return format.decode(words(word, word, word, word), 0, width, 1);
  }

  @Test
  void codesMixTheTwoColoursInEighths() {
    assertThat(firstRow(Compressed.PVRTC_4BPP_RGBA, A_RED | B_BLUE | 0b11_10_01_00, 4))
        .containsExactly(RED, 0xFF5F009F, 0xFF9F005F, BLUE);
  }

  @Test
  void punchThroughClearsAlphaUnlessTheFormatIsOpaque() {
    long word = A_RED | B_BLUE | MODE | 0b10_01;

    assertThat(firstRow(Compressed.PVRTC_4BPP_RGBA, word, 2)).containsExactly(0xFF7F007F, 0x7F007F);
    assertThat(firstRow(Compressed.PVRTC_4BPP_RGB, word, 2)).containsOnly(0xFF7F007F);
  }

  @Test
  void blocksGoDownFirstAndBlendBetweenTheirCentres() {
    byte[] data = words(A_BLACK, A_RED, A_BLACK, A_BLACK);

    int[] pixels = Compressed.PVRTC_4BPP_RGBA.decode(data, 0, 8, 8);

    assertThat(pixels[6 * 8 + 2]).isEqualTo(RED);
    assertThat(pixels[2 * 8 + 6]).isEqualTo(BLACK);
    assertThat(pixels[4 * 8 + 2]).isEqualTo(0xFF00007F);
    assertThat(pixels[2]).as("wrapped round from the bottom").isEqualTo(0xFF00007F);
  }

  @Test
  void twoBitModeAveragesThePixelsThatItLeavesOut() {
    // Bit 0 asks for averaging along rows. The stored pixels are A at x = 0 and B at x = 2.
    assertThat(firstRow(Compressed.PVRTC_2BPP_RGBA, A_RED | B_BLUE | MODE | 0b11_01, 3))
        .containsExactly(RED, 0xFF7F007F, BLUE);
  }

  @Test
  void versionTwoKeepsHardEdgesAtAnySize() {
    // The top bit of colour A is the hard edge flag here.
    byte[] data = words(A_RED | B_BLUE, A_BLACK | B_BLUE);

    assertThat(Compressed.PVRTC2_4BPP.decode(data, 0, 6, 1))
        .containsExactly(RED, RED, RED, RED, BLACK, BLACK);
  }

  @Test
  void versionOneRefusesOtherSidesThanPowersOfTwo() {
    assertThatThrownBy(() -> Compressed.PVRTC_4BPP_RGB.decode(new byte[48], 0, 12, 8))
        .isInstanceOf(CodecException.class)
        .hasMessageContaining("12 by 8");
  }
}
