package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Samples.GREY_ETC;
import static dev.saggar.importers.internal.image.Samples.LOSSLESS_WEBP;
import static dev.saggar.importers.internal.image.Samples.RED_ASTC;
import static dev.saggar.importers.internal.image.Samples.RED_DXT;
import static dev.saggar.importers.internal.image.Samples.astc;
import static dev.saggar.importers.internal.image.Samples.ccz;
import static dev.saggar.importers.internal.image.Samples.dds;
import static dev.saggar.importers.internal.image.Samples.gzip;
import static dev.saggar.importers.internal.image.Samples.ktx;
import static dev.saggar.importers.internal.image.Samples.pkm;
import static dev.saggar.importers.internal.image.Samples.pvr2;
import static dev.saggar.importers.internal.image.Samples.pvr3;
import static dev.saggar.importers.internal.image.Samples.riffChunk;
import static dev.saggar.importers.internal.image.Samples.tga;
import static dev.saggar.importers.internal.image.Samples.webp;
import static dev.saggar.importers.internal.image.Samples.written;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Source;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandardDecoderTest {
  private final Decoding decoding = new Decoding();

  private static boolean recognised(Binary file) {
    return new StandardDecoder().recognises(new Source("file.bin", file.bytes()));
  }

  static Stream<byte[]> pictures() {
    Stream<byte[]> encoded =
        Stream.of("png", "jpeg", "gif", "bmp", "tiff")
            .map(kind -> written(kind, BufferedImage.TYPE_INT_RGB, 9, 9, (x, y) -> x * y * 999));
    Stream<Binary> spelled =
        Stream.of(
            webp(riffChunk("VP8L", new Binary().hex(LOSSLESS_WEBP))),
            tga(10, 2, 1, 24, 0).hex("81 0000FF").zeros(8).text("TRUEVISION-XFILE.\0"),
            pvr2(0x19, 8, 8).zeros(32),
            pvr3(0, "rgba\4\4\4\4", 1, 1).le32(0).le16(0),
            pkm(4, 4).hex(GREY_ETC),
            ktx(0, 0x83F0, 4, 4).le32(0, 8).hex(RED_DXT),
            dds(0x40, "\0\0\0\0", 16, 0xF00, 0xF0, 0xF, 0).le16(0),
            astc(4, 4).hex(RED_ASTC));
    return Stream.concat(encoded, spelled.map(Binary::bytes));
  }

  @ParameterizedTest
  @MethodSource("pictures")
  void wrappingChangesNothing(byte[] bytes) {
    Binary bare = new Binary().add(bytes);

    for (Binary file : List.of(bare, gzip(bare), ccz(bare))) {
      assertThat(recognised(file)).isTrue();
      assertThat(decoding.pixels(file)).isEqualTo(decoding.pixels(bare));
    }
  }

  @ParameterizedTest
  @MethodSource("pictures")
  void damageGivesPixelsOrAContentError(byte[] bytes) {
    Random random = new Random(bytes.length);
    int refused = 0;
    for (int i = 0; i < 100; i++) {
      byte[] damaged =
          Arrays.copyOf(bytes, i % 4 == 0 ? 1 + random.nextInt(bytes.length) : bytes.length);
      damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
      recognised(new Binary().add(damaged));
      try {
        decoding.decode(new Binary().add(damaged));
      } catch (ContentException e) {
        assertThat(e.diagnostic().code()).contains("picture");
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "BM",
        "BMF\3 is how a binary font starts",
        "GIF89a is the format that we export",
        "PKM 10 files go here",
        "DDS files go here",
        "RIFF\0\0\0\0WAVEfmt ",
        "CCZ!",
        "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\30\0abc",
        "{\"lives\": 3}"
      })
  void otherFilesAreNotRecognised(String content) {
    assertThat(recognised(new Binary().text(content))).isFalse();
    assertThat(recognised(gzip(new Binary().text(content)))).isFalse();
  }
}
