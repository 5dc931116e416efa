package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Decoding.RED;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GifTest {
  private final Decoding decoding = new Decoding();

  /** Two pixels wide, with red, and blue as the background, for its colours. */
  private static Binary canvas() {
    return new Binary().text("GIF89a").le16(2, 1).u8(0x80, 1, 0).hex("FF0000 0000FF");
  }

  private static byte[] redPixelAt(int x) {
    return new Binary().text(",").le16(x, 0, 1, 1).hex("00 02 024401 00").bytes();
  }

  @Test
  void uncoveredCanvasIsTransparent() {
    assertThat(decoding.pixels(canvas().add(redPixelAt(1)).text(";"))).containsExactly(0, RED);
    assertThat(decoding.warnings()).isEmpty();
  }

  @Test
  void canvasGrowsToHoldTheFrame() {
    assertThat(decoding.pixels(canvas().add(redPixelAt(2)))).containsExactly(0, 0, RED);
  }

  @Test
  void animationKeepsItsFirstFrameWithAWarning() {
    Binary file = canvas().add(redPixelAt(0)).hex("21F9 0400000000 00").add(redPixelAt(1));

    assertThat(decoding.pixels(file)).containsExactly(RED, 0);
    assertThat(decoding.warnings()).containsExactly("first-frame-only");
  }
}
