package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Samples.png;
import static dev.saggar.importers.internal.image.Samples.pngChunk;
import static dev.saggar.importers.internal.image.Samples.pngHeader;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Data of over 128 KiB takes another way to stb than the small files of the other tests. */
class PngRowsTest {
  private static final int SIDE = 300;

  private final byte[] rows = new byte[SIDE * (1 + 4 * SIDE)];
  private final int[] pixels =
      new Random(1).ints(SIDE * SIDE).map(pixel -> pixel | 0xFF000000).toArray();

  @BeforeEach
  void fillRows() {
    ByteBuffer out = ByteBuffer.wrap(rows).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < pixels.length; i++) {
      (i % SIDE == 0 ? out.put((byte) 0) : out).putInt(pixels[i]);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1000})
  void largePictureDecodesWithOrWithoutSurplus(int surplus) {
    assertThat(new Decoding().pixels(png(pngHeader(SIDE, SIDE, 8, 6), data(surplus, false))))
        .isEqualTo(pixels);
  }

  @Test
  void xcodesFormDecodes() {
    Binary file = png(pngChunk("CgBI", new byte[4]), pngHeader(SIDE, SIDE, 8, 6), data(0, true));

    assertThat(new Decoding().pixels(file))
        .isEqualTo(IntStream.of(pixels).map(Pixels::swapRedAndBlue).toArray());
  }

  @Test
  void missingRowsAreDamage() {
    assertThat(new Decoding().refusal(png(pngHeader(SIDE, SIDE, 8, 6), data(-1, false))))
        .startsWith("bad-picture");
  }

  private byte[] data(int surplus, boolean bare) {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED, bare);
    deflater.setInput(Arrays.copyOf(rows, rows.length + surplus));
    deflater.finish();
    byte[] packed = new byte[2 * rows.length];
    int size = deflater.deflate(packed);
    deflater.end();
    return pngChunk("IDAT", Arrays.copyOf(packed, size));
  }
}
