package dev.saggar.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Compression;
import dev.saggar.pack.Pack;
import dev.saggar.testing.Art;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What makes a compressed pack small loses nothing, but for the quality that a floor lets it trade.
 */
class SmallPacksTest {
  @TempDir Path directory;

  private static List<ByteBuffer> pages(Pack pack) {
    return IntStream.range(0, pack.pageCount()).mapToObj(page -> pack.page(page).pixels()).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "mipmaps = true",
        "padding = 0",
        "texture-format = 'etc2'",
        "texture-format = 'etc2'\nmipmaps = true\nmin-psnr = 30",
        "texture-format = 'rgba4444'"
      })
  void compressedPagesHaveTheBytesOfMappedOnes(String settings) {
    Random random = new Random(settings.hashCode());
    AssetFolder folder =
        new AssetFolder(directory)
            .text("saggar.toml", settings + "\n[[rule]]\nmatch = '1?.png'\nstandalone = true");
    for (int i = 0; i < 40; i++) {
      folder.png(
          i + ".png",
          1 + random.nextInt(90),
          1 + random.nextInt(90),
          Art.values()[i % 4].paint(i / 8));
    }
    // It takes several chunks, and its palette changes on the way down.
    folder.png("large.png", 900, 700, (x, y) -> 0xff000000 | y / 3 << 12 | (x / 5 + y) % 9);

    Pack mapped = folder.build().pack();
    Pack small = folder.build(options -> options.compression(Compression.DEFLATE)).pack();

    assertThat(pages(small)).isEqualTo(pages(mapped));
    assertThat(small.size()).isLessThan(mapped.size() / 3);
  }

  @ParameterizedTest
  @EnumSource
  void aLosslessPageIsNoLargerThanItsPng(Art art) {
    byte[] png = AssetFolder.pngBytes(200, 200, art.paint(1));
    Pack pack =
        new AssetFolder(directory)
            .bytes("a.png", png)
            .build(options -> options.compression(Compression.DEFLATE))
            .pack();

    assertThat(pack.page(0).storedSize()).isLessThan(png.length);
  }

  @Test
  void tradedQualityMakesThePackSmallerAndKeepsEachRegionAboveItsFloor() {
    AssetFolder folder = new AssetFolder(directory);
    for (int grain = 1; grain <= 24; grain++) {
      int[] noise = new Random(grain).ints(64 * 64, 0, grain + 1).toArray();
      folder.png(
          grain + "/a.png",
          64,
          64,
          (x, y) -> 0xff000000 | x * 0x020001 + y * 0x000201 + noise[64 * y + x] * 0x010101);
    }
    String settings = "edition = 2\ntexture-format = 'etc2'\nmin-psnr = 40\ncompress = 'deflate'\n";

    Pack plain = folder.text("saggar.toml", settings + "trade-quality = false").build().pack();
    Pack traded = folder.text("saggar.toml", settings).build().pack();

    assertThat(traded.size()).isLessThan(plain.size());
    for (int page = 0; page < traded.pageCount(); page++) {
      assertThat(traded.page(page).psnr()).isGreaterThanOrEqualTo(40);
      assertThat(traded.page(page).format()).isEqualTo(plain.page(page).format());
    }
  }

  @Test
  void edition2CompressesRawFilesUnlessARuleKeepsThemMapped() {
    String text = "a line of a script\n".repeat(500);
    byte[] video = new byte[3 << 20];
    new Random(1).nextBytes(video);
    AssetFolder folder =
        new AssetFolder(directory)
            .text("a.lua", text)
            .text("kept.lua", text)
            .bytes("intro.mp4", video)
            .text(
                "saggar.toml",
                "compress = 'deflate'\n[[rule]]\nmatch = 'kept.lua'\ncompress-raw = false");

    Pack first = folder.build().pack();
    Built second = folder.build(options -> options.edition(2));

    assertThat(first.raw("a.lua").offsetInPack()).isPositive();
    assertThat(second.pack().raw("a.lua").offsetInPack()).isEqualTo(-1);
    assertThat(second.pack().entry("a.lua").storedSize()).isLessThan(200);
    assertThat(UTF_8.decode(second.pack().raw("a.lua").bytes()).toString()).isEqualTo(text);
    assertThat(second.pack().raw("intro.mp4").offsetInPack()).isPositive();
    assertThat(
            new String(
                second.bytes(),
                (int) second.pack().raw("kept.lua").offsetInPack(),
                text.length(),
                UTF_8))
        .isEqualTo(text);
  }

  @Test
  void aPackHasFormat2OnlyIfItNeedsThat() {
    AssetFolder folder = new AssetFolder(directory).png("a.png", 40, 40, Art.PHOTO.paint(1));

    assertThat(
            Stream.of(Compression.values())
                .map(how -> folder.build(options -> options.compression(how)).bytes()[8]))
        .containsExactly((byte) 1, (byte) 2, (byte) 1);
  }
}
