package dev.saggar.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.Cache;
import dev.saggar.build.Pipeline;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Regions;
import dev.saggar.testing.Art;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A build with a base keeps the places of the release before it. */
class BaseTest {
  @TempDir Path directory;
  private AssetFolder folder;
  private Path base;

  @BeforeEach
  void draw() {
    folder = new AssetFolder(directory);
    base = directory.resolve("released");
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      folder.png(
          i + ".png",
          20 + random.nextInt(50),
          20 + random.nextInt(50),
          Art.values()[i % 4].paint(i));
    }
  }

  private Built release() throws IOException {
    Built built = folder.build();
    Files.move(folder.output(), base);
    return built;
  }

  private Built update() {
    return folder.build(options -> options.base(base));
  }

  private static List<Object> place(Pack pack, int region) {
    Regions all = pack.regions();
    return List.of(all.page(region), all.x(region), all.y(region), all.isRotated(region));
  }

  private static Map<String, List<Object>> places(Pack pack) {
    return pack.entries().stream()
        .collect(Collectors.toMap(Entry::name, entry -> place(pack, entry.region(0))));
  }

  /** The bytes of a file that lie in no run of 32 which another file has. */
  private static int novelBytes(byte[] old, byte[] fresh) {
    Set<ByteBuffer> runs = new HashSet<>();
    for (int at = 0; at + 32 <= old.length; at++) {
      runs.add(ByteBuffer.wrap(old, at, 32));
    }
    int novel = 0;
    for (int at = 0; at + 32 <= fresh.length; at += 32) {
      novel += runs.contains(ByteBuffer.wrap(fresh, at, 32)) ? 0 : 32;
    }
    return novel;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "mipmaps = true\nmax-page-size = 256",
        "texture-format = 'etc2'",
        "texture-format = 'etc2'\nmin-psnr = 39\ncompress = 'deflate'"
      })
  void whatRemainsStaysInItsPlace(String settings) throws IOException {
    folder.text("saggar.toml", settings);
    Built old = release();
    assertThat(update().bytes()).isEqualTo(old.bytes());

    Files.delete(folder.root().resolve("7.png"));
    Files.move(folder.root().resolve("8.png"), folder.root().resolve("renamed.png"));
    folder
        .png("0 first.png", 33, 21, Art.GLOW.paint(-1))
        .png("9.png", 71, 15, Art.PATCHES.paint(-2));
    Built updated = update();

    Map<String, List<Object>> expected = places(old.pack());
    expected.put("renamed.png", expected.get("8.png"));
    expected.keySet().removeAll(Set.of("7.png", "8.png", "9.png"));
    assertThat(places(updated.pack())).containsAllEntriesOf(expected).hasSize(200);
    assertThat(places(folder.build().pack()))
        .as("with no base")
        .isNotEqualTo(places(updated.pack()));
  }

  @Test
  void manyNewRegionsFillTheRoomAndOverlapNothing() throws IOException {
    folder.text("saggar.toml", "max-page-size = 512");
    release();
    for (int i = 0; i < 120; i++) {
      folder.png(i * 3 + ".png", 10 + i % 70, 60 - i % 47, Art.PATCHES.paint(-i));
    }

    Built updated = update();
    Built fresh = folder.build();

    for (String name : fresh.names()) {
      assertThat(updated.pixels(updated.pack().sprite(name).region()))
          .as(name)
          .isDeepEqualTo(fresh.pixels(fresh.pack().sprite(name).region()));
    }
  }

  @Test
  void otherPaddingThanTheBaseHadStillGivesTheRightPixels() throws IOException {
    Built old = release();
    folder.text("saggar.toml", "padding = 3");

    Built updated = update();

    for (String name : old.names()) {
      assertThat(updated.pixels(updated.pack().sprite(name).region()))
          .as(name)
          .isDeepEqualTo(old.pixels(old.pack().sprite(name).region()));
    }
  }

  @Test
  void aSheetsFramesAreKnownByName() throws IOException {
    String frame = "%s={x=%d;y=0;width=8;height=8;};";
    folder
        .png("sheet.png", 32, 8, Art.PATCHES.paint(1))
        .text(
            "sheet.plist", "{frames={" + frame.formatted("b", 0) + frame.formatted("c", 8) + "};}");
    Pack old = release().pack();
    folder.text(
        "sheet.plist",
        "{frames={"
            + frame.formatted("a", 16)
            + frame.formatted("b", 0)
            + frame.formatted("c", 8)
            + "};}");

    Pack updated = update().pack();

    for (String name : List.of("b", "c")) {
      assertThat(place(updated, updated.frame(name).region()))
          .isEqualTo(place(old, old.frame(name).region()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"rgba8", "etc2"})
  void aRepaintedSpriteChangesLittleOfACompressedPack(String format) throws IOException {
    for (int i = 0; i < 100; i++) {
      folder.png("more" + i + ".png", 100, 100, Art.PATCHES.paint(i));
    }
    folder.text("saggar.toml", "compress = 'deflate'\ntexture-format = '" + format + "'");
    byte[] old = release().bytes();
    folder.png("more50.png", 100, 100, Art.PATCHES.paint(-1));

    assertThat(novelBytes(old, update().bytes())).isBetween(1000, old.length / 8);
  }

  @Test
  void aLayoutThatHasEmptiedGetsANote() throws IOException {
    release();
    assertThat(update().codes()).isEmpty();
    for (int i = 0; i < 150; i++) {
      Files.delete(folder.root().resolve(i + ".png"));
    }

    assertThat(update().codes()).containsExactly("loose-layout");
  }

  @Test
  void aChangedBaseIsAChangedInput() throws IOException {
    Cache cache = new Cache(directory.resolve("cache"), Cache.DEFAULT_LIMIT);
    release();
    byte[] first = folder.build(options -> options.base(base).cache(cache)).bytes();
    Path other = directory.resolve("other");
    Pipeline.build(new BuildOptions(folder.root()).maxPageSize(256).cache(null), other);
    Files.move(
        other.resolve("main.pack"), base.resolve("main.pack"), StandardCopyOption.REPLACE_EXISTING);

    assertThat(folder.build(options -> options.base(base).cache(cache)).bytes())
        .isNotEqualTo(first)
        .isEqualTo(update().bytes());
  }

  @Test
  void aMissingOrDamagedBaseIsAnError() throws IOException {
    assertThat(update().diagnostics())
        .singleElement()
        .asString()
        .contains("bad-base", "no such file");
    byte[] pack = release().bytes();
    pack[pack.length / 2] ^= 1;
    Files.delete(base.resolve("main.pack"));
    assertThat(update().diagnostics()).singleElement().asString().contains("has no pack");
    Files.write(base.resolve("main.pack"), pack);

    assertThat(update().diagnostics()).singleElement().asString().contains("main.pack", "checksum");
    assertThat(folder.output()).doesNotExist();
  }
}
