package dev.saggar.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.pack.Animation;
import dev.saggar.pack.Cells;
import dev.saggar.pack.Compression;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Font;
import dev.saggar.pack.Layer;
import dev.saggar.pack.LookupException;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import dev.saggar.pack.Raw;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.TileMap;
import dev.saggar.pack.Tileset;
import dev.saggar.testing.Allocation;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.Checkout;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LoaderTest {
  @TempDir static Path directory;
  private static Built samples;

  @BeforeAll
  static void build() {
    samples = Checkout.buildSamples(directory.resolve("plain"), Compression.NONE);
  }

  @Test
  void samplesHoldEveryCompiledTypeAndHaveNoProblems() {
    assertThat(samples.diagnostics()).isEmpty();
    assertThat(samples.pack().entries().stream().map(Entry::type).distinct())
        .containsExactlyInAnyOrder(
            "sprite",
            "sheet",
            "animations",
            "particles",
            "font",
            "tileset",
            "map",
            "data",
            "shader",
            "strings",
            "sound");
    assertThat(samples.pack().data("rules.plist").get("player").get("carries").asInt())
        .isEqualTo(3);
  }

  @Test
  void extensionMayBeLeftOutWhereTheTypeSettlesIt() {
    Pack pack = samples.pack();
    assertThat(pack.map("maps/yard")).isSameAs(pack.map("maps/yard.tmx"));
    assertThat(pack.tileset("maps/yard").tileWidth()).isEqualTo(16);
    assertThatThrownBy(() -> pack.entry("maps/yard"))
        .hasMessageContaining("\"maps/yard.tmx\" or \"maps/yard.tsx\"");
  }

  @Test
  void wrongNameGivesTheNearestOnes() {
    assertThatThrownBy(() -> samples.pack().sprite("ui/lgoo.png"))
        .isInstanceOf(LookupException.class)
        .hasMessageEndingWith("did you mean \"ui/logo.png\"?");
    assertThatThrownBy(() -> samples.pack().frame("poter_idle.png"))
        .hasMessageEndingWith("did you mean \"potter_idle.png\"?");
    assertThatThrownBy(() -> samples.pack().data("rules").get("plyer"))
        .hasMessageEndingWith("did you mean \"player\"?");
  }

  @Test
  void wrongTypeNamesBothTypes() {
    assertThatThrownBy(() -> samples.pack().font("maps/yard.tmx"))
        .isInstanceOf(LookupException.class)
        .hasMessageEndingWith("is of type map, not font");
  }

  @Test
  void frameInTwoSheetsListsThem(@TempDir Path temp) throws IOException {
    AssetFolder folder = new AssetFolder(temp);
    for (String name :
        List.of("a/potter.plist", "a/potter.png", "b/potter.plist", "b/potter.png")) {
      folder.bytes(
          name, Files.readAllBytes(Checkout.SAMPLES.resolve("characters" + name.substring(1))));
    }
    assertThat(samples.pack().frame("pot_0.png").width()).isEqualTo(12);
    assertThatThrownBy(() -> folder.build().pack().frame("pot_0.png"))
        .hasMessageContaining("\"a/potter.plist\" and \"b/potter.plist\"");
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFLATE", "ZSTD"})
  void compressedPackHoldsTheSameContent(Compression compression) {
    Built built = Checkout.buildSamples(directory.resolve(compression.name()), compression);
    Pack pack = Pack.open(ByteBuffer.wrap(built.bytes()), "heap");
    assertThat(pack.size()).isLessThan(samples.pack().size() / 2);
    for (Entry entry : samples.pack().entries()) {
      assertThat(pack.entry(entry.name()).bytes()).isEqualTo(entry.bytes());
    }
    for (int page = 0; page < pack.pageCount(); page++) {
      assertThat(pack.page(page).pixels()).isEqualTo(samples.pack().page(page).pixels());
    }
    Raw sound = pack.sound("sounds/fired.wav").file();
    assertThat(new String(built.bytes(), (int) sound.offsetInPack(), 4, UTF_8)).isEqualTo("RIFF");
  }

  @Test
  void withoutZstdJniOnlyAZstdPackFailsAndItNamesTheLibrary() throws Exception {
    URL loader = Pack.class.getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader alone = new URLClassLoader(new URL[] {loader}, null)) {
      Class<?> type = alone.loadClass(Pack.class.getName());
      Method open = type.getMethod("open", ByteBuffer.class, String.class);
      Method map = type.getMethod("map", String.class);
      byte[] deflate =
          Checkout.buildSamples(directory.resolve("alone"), Compression.DEFLATE).bytes();
      byte[] zstd = Checkout.buildSamples(directory.resolve("alone"), Compression.ZSTD).bytes();
      assertThat(map.invoke(open.invoke(null, ByteBuffer.wrap(deflate), "p"), "maps/yard"))
          .isNotNull();
      assertThatThrownBy(
              () -> map.invoke(open.invoke(null, ByteBuffer.wrap(zstd), "p"), "maps/yard"))
          .cause()
          .hasMessageContaining("zstd-jni");
    }
  }

  @Test
  void packOpensAtAnOffsetInsideALargerFile() throws IOException {
    byte[] pack = samples.bytes();
    Path apk =
        Files.write(
            directory.resolve("game.apk"),
            ByteBuffer.allocate(pack.length + 100).put(44, pack).array());
    Pack inner;
    try (FileChannel channel = FileChannel.open(apk)) {
      inner = Pack.open(channel, 44, pack.length, "inner");
    }
    inner.verify();
    assertThat(inner.map("maps/yard").width()).isEqualTo(30);
  }

  @Test
  void newerTruncatedAndForeignFilesEachSaySo() {
    ByteBuffer newer = ByteBuffer.wrap(samples.bytes()).order(ByteOrder.LITTLE_ENDIAN).putInt(8, 3);
    CRC32 crc = new CRC32();
    crc.update(newer.array(), 0, 28);
    newer.putInt(28, (int) crc.getValue());
    assertThatThrownBy(() -> Pack.open(newer, "p"))
        .isInstanceOf(PackException.class)
        .hasMessageContainingAll("format 3", "update");
    assertThatThrownBy(() -> Pack.open(ByteBuffer.wrap(samples.bytes(), 0, 5000), "p"))
        .isInstanceOf(PackException.class)
        .hasMessageContaining("but is 5000");
    assertThatThrownBy(() -> Pack.open(ByteBuffer.allocate(3), "p"))
        .isInstanceOf(PackException.class)
        .hasMessageContaining("not a Saggar pack");
  }

  @Test
  void readingFramesGlyphsAndCellsAllocatesNothing() {
    Pack pack = samples.pack();
    Sheet sheet = pack.sheet("characters/potter");
    Font font = pack.font("fonts/glaze");
    TileMap map = pack.map("maps/yard");
    Layer ground = map.layer("ground");
    Tileset tiles = map.tileset(0);
    Animation walk = pack.animations("characters/walk").get("up");
    int[] row = new int[30];
    long[] sum = new long[1];
    Runnable read =
        () -> {
          for (int i = 0; i < 2000; i++) {
            sum[0] += pack.regions().width(sheet.region(sheet.indexOf("potter_idle.png")));
            sum[0] += font.region(font.glyph('A' + i % 26)) + font.kerning('A', 'A' + i % 26);
            sum[0] +=
                tiles.region(Cells.gid(ground.cell(i % 30, i % 20)) - 1)
                    + walk.region(walk.frameAt(i * 0.001f));
            ground.cells(0, i % 20, row, 30);
          }
        };
    assertThat(Allocation.of(read)).isLessThan(1000);
    assertThat(sum[0]).isPositive();
  }

  @Test
  void threadsShareOnePackAndGetOneView() {
    Pack pack = Pack.open(ByteBuffer.wrap(samples.bytes()), "p");
    int expected = samples.pack().map("maps/yard").layer("ground").cell(7, 9);
    List<TileMap> maps =
        IntStream.range(0, 64)
            .parallel()
            .mapToObj(i -> pack.map(i % 2 == 0 ? "maps/yard" : "maps/yard.tmx"))
            .toList();
    assertThat(new HashSet<>(maps)).hasSize(1);
    assertThat(maps.parallelStream().map(map -> map.layer("ground").cell(7, 9)))
        .containsOnly(expected);
  }
}
