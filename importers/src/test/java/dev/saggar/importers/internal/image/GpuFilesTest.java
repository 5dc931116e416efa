package dev.saggar.importers.internal.image;

import static dev.saggar.importers.internal.image.Decoding.BLUE;
import static dev.saggar.importers.internal.image.Decoding.RED;
import static dev.saggar.importers.internal.image.Samples.GREY_ETC;
import static dev.saggar.importers.internal.image.Samples.RED_ASTC;
import static dev.saggar.importers.internal.image.Samples.RED_DXT;
import static dev.saggar.importers.internal.image.Samples.astc;
import static dev.saggar.importers.internal.image.Samples.dds;
import static dev.saggar.importers.internal.image.Samples.ktx;
import static dev.saggar.importers.internal.image.Samples.pkm;
import static dev.saggar.importers.internal.image.Samples.pvr2;
import static dev.saggar.importers.internal.image.Samples.pvr3;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pipeline.Bitmap;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuFilesTest {
  private static final int GREY = 0xFF8A8A8A;

  private final Decoding decoding = new Decoding();

  @ParameterizedTest
  @CsvSource({
    "0x10, 4812, 88442211",
    "0x11, 01F8, FF0000FF",
    "0x12, 10203040, 40302010",
    "0x13, E007, FF00FF00",
    "0x14, 007C, FF0000FF",
    "0x15, 102030, FF302010",
    "0x16, 10, FF101010",
    "0x17, 1020, 20101010",
    "0x1A, 10203040, 40102030",
    "0x1B, 10, 10000000"
  })
  void pvr2ReadsEachUncompressedType(int type, String stored, String expected) {
    assertThat(decoding.pixels(pvr2(type, 1, 1).hex(stored)))
        .containsExactly(HexFormat.fromHexDigits(expected));
  }

  @Test
  void pvr3SpellsOutItsChannels() {
    assertThat(decoding.pixels(pvr3(0, "bgra\b\b\b\b", 1, 1).le32(0).hex("10203040")))
        .containsExactly(0x40102030);
    assertThat(decoding.pixels(pvr3(0, "rgb\0\5\6\5\0", 1, 1).le32(0).le16(0xF800)))
        .containsExactly(RED);
  }

  @Test
  void pvr3RecordsPremultiplication() {
    Bitmap bitmap = decoding.decode(pvr3(2, "\6\0\0\0\0\0\0\0", 1, 1).le32(0).hex(GREY_ETC));

    assertThat(bitmap.pixels()).containsExactly(GREY);
    assertThat(bitmap.premultiplied()).isTrue();
  }

  @Test
  void filesThatSayTheyAreUpsideDownAreTurned() {
    String rows = "FF0000FF 0000FFFF";
    Binary pvr = pvr3(0, "rgba\b\b\b\b", 1, 2).le32(15).text("PVR\3").le32(3, 3).u8(0, 1, 0);
    Binary ktx = ktx(0x1401, 0x1908, 1, 2).le32(28, 23).text("KTXorientation\0S=r,T=u\0\0").le32(8);

    for (Binary header : List.of(pvr2(0x10012, 1, 2), pvr, ktx)) {
      assertThat(decoding.pixels(header.hex(rows))).containsExactly(BLUE, RED);
    }
  }

  @Test
  void ktxRowsArePaddedOnlyIfTheLevelHasRoom() {
    assertThat(decoding.pixels(ktx(0x1401, 0x1907, 1, 2).le32(0, 8).hex("FF000000 0000FF00")))
        .containsExactly(RED, BLUE);
    assertThat(decoding.pixels(ktx(0x1401, 0x1907, 1, 2).le32(0, 6).hex("FF0000 0000FF")))
        .containsExactly(RED, BLUE);
  }

  @Test
  void blocksAreCroppedToTheTrueSize() {
    assertThat(decoding.pixels(pkm(3, 1).hex(GREY_ETC))).containsExactly(GREY, GREY, GREY);
    assertThat(decoding.pixels(astc(1, 2).hex(RED_ASTC))).containsExactly(RED, RED);
    assertThat(decoding.pixels(ktx(0, 0x93B0, 1, 1).le32(0, 16).hex(RED_ASTC)))
        .containsExactly(RED);
  }

  @Test
  void ddsNamesItsFormatInThreeWays() {
    Binary extended = dds(4, "DX10", 0, 0, 0, 0, 0).le32(71, 3, 0, 1, 0);

    assertThat(decoding.pixels(dds(4, "DXT1", 0, 0, 0, 0, 0).hex(RED_DXT))).containsExactly(RED);
    assertThat(decoding.pixels(extended.hex(RED_DXT))).containsExactly(RED);
    assertThat(decoding.pixels(dds(0x41, "\0\0\0\0", 16, 0xF00, 0xF0, 0xF, 0xF000).le16(0x8F00)))
        .containsExactly(0x880000FF);
  }

  @Test
  void formatsOfThreeDimensionalGamesAreRefusedByName() {
    assertThat(decoding.refusal(ktx(0, 0x8C92, 4, 4).le32(0, 8)))
        .isEqualTo("unsupported-picture: the GPU format ATC is not supported");
    assertThat(decoding.refusal(dds(4, "DX10", 0, 0, 0, 0, 0).le32(98))).contains("BC7");
    assertThat(decoding.refusal(pvr3(0, "rgba\20\20\20\20", 1, 1).le32(0)))
        .contains("r16g16b16a16");
  }

  @Test
  void invalidAstcBlockIsAnErrorAndNotMagenta() {
    assertThat(decoding.refusal(astc(8, 4).hex(RED_ASTC).zeros(16)))
        .endsWith("the ASTC block at byte 32 is invalid");
  }
}
