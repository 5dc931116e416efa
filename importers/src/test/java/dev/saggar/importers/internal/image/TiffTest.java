package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Decoding.BLACK;
import static dev.saggar.importers.internal.image.Decoding.BLUE;
import static dev.saggar.importers.internal.image.Decoding.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pipeline.Bitmap;
import org.junit.jupiter.api.Test;

class TiffTest {
  private final Decoding decoding = new Decoding();

  /** Two uncompressed pixels side by side, and one more tag, whose number must be above 279. */
  private static Binary tiff(int photometric, int channels, String pixels, int tag, int value) {
    byte[] strip = new Binary().hex(pixels).bytes();
    int[] tags = {
      256, 2, 257, 1, 258, 8, 262, photometric, 273, 8, 277, channels, 279, strip.length, tag, value
    };
    Binary file =
        new Binary().text("II*\0").le32(8 + strip.length).add(strip).le16(tags.length / 2);
    for (int i = 0; i < tags.length; i += 2) {
      file.le16(tags[i], 3).le32(1, tags[i + 1]);
    }
    return file.le32(0);
  }

  @Test
  void greyIsNotBrightened() {
    assertThat(decoding.pixels(tiff(1, 1, "4080", 284, 1))).containsExactly(0xFF404040, 0xFF808080);
  }

  @Test
  void associatedAlphaStaysPremultiplied() {
    Bitmap bitmap = decoding.decode(tiff(2, 4, "40000080 0000FFFF", 338, 1));

    assertThat(bitmap.pixels()).containsExactly(0x80000040, BLUE);
    assertThat(bitmap.premultiplied()).isTrue();
  }

  @Test
  void inksAreTakenFromWhite() {
    assertThat(decoding.pixels(tiff(5, 4, "00FFFF00 000000FF", 284, 1)))
        .containsExactly(RED, BLACK);
  }
}
