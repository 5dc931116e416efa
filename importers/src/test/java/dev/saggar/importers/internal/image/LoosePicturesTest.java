package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Samples.GREY_ETC;
import static dev.saggar.importers.internal.image.Samples.gzip;
import static dev.saggar.importers.internal.image.Samples.pkm;
import static dev.saggar.importers.internal.image.Samples.pvr2;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs the whole pipeline: names, settings and second files. */
class LoosePicturesTest {
  /** A PVR of one red pixel, encrypted with {@link #KEY}. */
  private static final byte[] ENCRYPTED =
      new Binary()
          .hex(
              "43435a7000000000a342a06c372e81deb1e97327c5016c613db004cc8458685796b0a26d7815113556075d7c36d4ebec85")
          .bytes();

  private static final String KEY = "0123456789abcdef02468ace13579bdf";

  @TempDir Path directory;

  private static int firstPixel(Built built, String name) {
    return built.pixels(built.pack().sprite(name).region())[0][0];
  }

  private Built buildWithKey(String key) {
    return new AssetFolder(directory)
        .text("saggar.toml", "[[rule]]\nmatch = \"*.ccz\"\nccz-key = \"" + key + "\"\n")
        .bytes("a.pvr.ccz", ENCRYPTED)
        .build();
  }

  @Test
  void wrappedPictureIsASpriteAndOtherWrappedFilesStayRaw() {
    Built built =
        new AssetFolder(directory)
            .bytes("picture.gz", gzip(pvr2(0x12, 1, 1).hex("FF0000FF")).bytes())
            .bytes("data.json.gz", gzip(new Binary().text("{}")).bytes())
            .build();

    assertThat(built.diagnostics()).isEmpty();
    assertThat(firstPixel(built, "picture.gz")).isEqualTo(0xFFFF0000);
    assertThat(built.pack().raw("data.json.gz")).isNotNull();
  }

  @Test
  void pkmTakesAlphaFromItsSibling() {
    byte[] grey = pkm(4, 4).hex(GREY_ETC).bytes();

    Built built =
        new AssetFolder(directory).bytes("a.pkm", grey).bytes("a.pkm@alpha", grey).build();

    assertThat(firstPixel(built, "a.pkm")).isEqualTo(0x8A4B4B4B);
  }

  @Test
  void rightKeyOpensAnEncryptedPicture() {
    assertThat(firstPixel(buildWithKey(KEY), "a.pvr.ccz")).isEqualTo(0xFFFF0000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1123456789abcdef02468ace13579bdf", "secret"})
  void wrongKeyIsNamedAsTheCause(String key) {
    assertThat(buildWithKey(key).codes()).containsExactly("encrypted-picture");
  }

  @Test
  void missingKeyIsNamedAsTheCause() {
    assertThat(new AssetFolder(directory).bytes("a.pvr.ccz", ENCRYPTED).build().codes())
        .containsExactly("encrypted-picture");
  }
}
