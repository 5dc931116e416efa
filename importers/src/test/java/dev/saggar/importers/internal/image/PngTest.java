package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Decoding.BLACK;
import static dev.saggar.importers.internal.image.Decoding.RED;
import static dev.saggar.importers.internal.image.Samples.deflate;
import static dev.saggar.importers.internal.image.Samples.png;
import static dev.saggar.importers.internal.image.Samples.pngChunk;
import static dev.saggar.importers.internal.image.Samples.pngHeader;
import static dev.saggar.importers.internal.image.Samples.pngRow;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pipeline.Bitmap;
import org.junit.jupiter.api.Test;

class PngTest {
  private final Decoding decoding = new Decoding();

  @Test
  void greyIsNotBrightenedAndSixteenBitsKeepTheirHighByte() {
    assertThat(decoding.pixels(png(pngHeader(1, 1, 16, 0), pngRow("40FF"))))
        .containsExactly(0xFF404040);
  }

  @Test
  void colourKeyIsTransparent() {
    byte[] key = pngChunk("tRNS", new byte[] {0, 1});

    assertThat(decoding.pixels(png(pngHeader(2, 1, 1, 0), key, pngRow("40"))))
        .containsExactly(BLACK, 0x00FFFFFF);
  }

  @Test
  void indexBeyondThePaletteIsBlack() {
    byte[] palette = pngChunk("PLTE", new byte[] {-1, 0, 0});

    assertThat(decoding.pixels(png(pngHeader(2, 1, 8, 3), palette, pngRow("00C8"))))
        .containsExactly(RED, BLACK);
  }

  @Test
  void faultsThatViewersForgiveAreForgiven() {
    byte[] badChecksum = new Binary().be32(1).text("tEXt?").be32(0).bytes();
    byte[] needlessKey = pngChunk("tRNS", new byte[6]);
    Binary file = png(pngHeader(1, 1, 8, 6), badChecksum, needlessKey, pngRow("FF0000FF"));

    assertThat(decoding.pixels(file.text("bytes after the end of the file"))).containsExactly(RED);
  }

  @Test
  void applePictureIsPremultipliedBgra() {
    byte[] row = pngChunk("IDAT", deflate(new Binary().hex("00 10203080").bytes(), true));

    Bitmap bitmap = decoding.decode(png(pngChunk("CgBI", new byte[4]), pngHeader(1, 1, 8, 6), row));

    assertThat(bitmap.pixels()).containsExactly(0x80102030);
    assertThat(bitmap.premultiplied()).isTrue();
  }

  @Test
  void animationGivesAWarning() {
    byte[] control = pngChunk("acTL", new Binary().be32(2, 0).bytes());

    decoding.decode(png(pngHeader(1, 1, 8, 0), control, pngRow("00")));

    assertThat(decoding.warnings()).containsExactly("first-frame-only");
  }

  @Test
  void wrongChecksumIsNamedWithItsPlace() {
    byte[] row = pngRow("00");
    row[row.length - 1] ^= 1;

    assertThat(decoding.refusal(png(pngHeader(1, 1, 8, 0), row)))
        .isEqualTo(
            "bad-picture: the picture is damaged: the IDAT chunk at byte 33 fails its checksum");
  }

  @Test
  void declaredSizeIsCheckedBeforeDecoding() {
    assertThat(decoding.refusal(png(pngHeader(16385, 1, 8, 0), pngRow("00"))))
        .isEqualTo(
            "picture-too-large: the picture is 16385 by 1 pixels, and the limit is 16384 a side");
    assertThat(decoding.refusal(png(pngHeader(16000, 16000, 8, 6), pngRow("00"))))
        .endsWith("too little data for 16000 by 16000 pixels");
  }
}
