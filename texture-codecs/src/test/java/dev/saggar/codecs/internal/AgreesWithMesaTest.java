package dev.saggar.codecs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Random blocks reach every mode of a format, including those that encoders seldom choose. */
@EnabledOnOs(OS.LINUX)
class AgreesWithMesaTest {
  private static final int FIRST_ASTC = 0x93B0;
  private static final int ERROR_COLOUR = 0xFFFF00FF;

  private static Mesa mesa;

  @BeforeAll
  static void start() {
    mesa = new Mesa();
  }

  @AfterAll
  static void stop() {
    mesa.close();
  }

  // DXT leaves rounding to the GPU. ETC2 is exact.
  @ParameterizedTest
  @CsvSource({
    "ETC2_RGB, 0x9274, 0",
    "ETC2_RGB_A1, 0x9276, 0",
    "ETC2_RGBA, 0x9278, 0",
    "DXT1_RGB, 0x83F0, 1",
    "DXT1_RGBA, 0x83F1, 1",
    "DXT3, 0x83F2, 1",
    "DXT5, 0x83F3, 2"
  })
  void randomBlocksDecodeAlike(Compressed format, int glFormat, int tolerance) {
    int width = 254;
    int height = 255;
    byte[] data = new byte[(int) format.byteCount(width, height)];
    new Random(glFormat).nextBytes(data);

    int[] theirs = mesa.decode(glFormat, data, width, height);

    assertThat(largestError(format.decode(data, 0, width, height), theirs))
        .isLessThanOrEqualTo(tolerance);
  }

  static List<Astc> footprints() {
    return Astc.FOOTPRINTS;
  }

  @ParameterizedTest
  @MethodSource("footprints")
  void randomAstcBlocksDecodeAlikeOrAreRefusedByBoth(Astc format) {
    int count = 1000;
    int width = format.blockWidth();
    int height = format.blockHeight();
    int glFormat = FIRST_ASTC + Astc.FOOTPRINTS.indexOf(format);
    Random random = new Random(glFormat);
    int decoded = 0;
    for (int round = 0; round < 8; round++) {
      byte[] data = randomAstc(random, count);
      int[] column = mesa.decode(glFormat, data, width, height * count);
      for (int i = 0; i < count; i++) {
        int[] theirs = Arrays.copyOfRange(column, i * width * height, (i + 1) * width * height);
        String block = HexFormat.of().formatHex(data, 16 * i, 16 * i + 16);
        try {
          int[] ours = format.decode(data, 16 * i, width, height);
          assertThat(largestError(ours, theirs)).as(block).isLessThanOrEqualTo(1);
          decoded++;
        } catch (CodecException refused) {
          assertThat(Arrays.stream(theirs).anyMatch(p -> p == ERROR_COLOUR)).as(block).isTrue();
        }
      }
    }
    assertThat(decoded).isGreaterThan(100);
  }

  private static byte[] randomAstc(Random random, int count) {
    byte[] data = new byte[16 * count];
    random.nextBytes(data);
    for (int at = 0; at < data.length; at += 16) {
      // A solid block's extent is not read, so it is set to "none", which is always valid.
      if (data[at] == (byte) 0xFC && (data[at + 1] & 1) == 1) {
        data[at + 1] |= (byte) 0xFC;
        Arrays.fill(data, at + 2, at + 8, (byte) 0xFF);
      }
    }
    return data;
  }

  private static int largestError(int[] ours, int[] theirs) {
    int largest = 0;
    for (int i = 0; i < ours.length; i++) {
      for (int shift = 0; shift < 32; shift += 8) {
        int error = ((ours[i] >> shift) & 0xFF) - ((theirs[i] >> shift) & 0xFF);
        largest = Math.max(largest, Math.abs(error));
      }
    }
    return largest;
  }
}
