package dev.saggar.system.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Page;
import dev.saggar.pack.internal.CellLayout;
import dev.saggar.pack.internal.CellSection;
import dev.saggar.pack.internal.FileLayout;
import dev.saggar.testing.Art;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.damage.Checksums;
import dev.saggar.testing.damage.Damage;
import dev.saggar.testing.damage.Trial;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage to what format 2 has: pages in cells, and pages that another pack holds. */
@Tag("slow")
class DamagedFormat2Test {
  @TempDir Path directory;
  private final Random random = new Random(Damage.ROUNDS);

  /** Damage to a chunk's stored bytes only fails its checksum, so this damages what is inside. */
  @ParameterizedTest
  @CsvSource({"rgba8, PIXELS", "rgba8, PATCHES", "rgba8, GLOW", "etc2, PHOTO", "etc2, GLOW"})
  void damagedStreamsFillTheirPageOrAreRefused(String format, Art art) throws DataFormatException {
    Built built =
        new AssetFolder(directory)
            .text("saggar.toml", "compress = 'deflate'\ntexture-format = '" + format + "'")
            .png("a.png", 50, 40, art.paint(1))
            .png("b.png", 30, 9, art.paint(1))
            .build();
    Page page = built.pack().page(0);
    int size = (int) page.byteSize();
    byte[] section =
        Arrays.copyOfRange(
            built.bytes(),
            (int) page.offsetInPack(),
            (int) page.offsetInPack() + page.storedSize());
    int start = CellLayout.HEADER + CellLayout.CHUNK_HEADER;
    byte[] streams = new byte[Damage.field(section, start - 4)];
    Inflater inflater = new Inflater();
    inflater.setInput(section, start, section.length - start);
    inflater.inflate(streams);
    inflater.end();
    assertThat(CellSection.inflate(withStreams(section, streams), size)).isEqualTo(page.pixels());

    List<ByteBuffer> results = new ArrayList<>();
    for (int i = 0; i < 1500 * Damage.ROUNDS; i++) {
      byte[] damaged = streams.clone();
      // The cells' records and the streams' lengths come last, and matter most.
      damaged[damaged.length - 1 - random.nextInt(i % 2 == 0 ? 60 : damaged.length)] =
          (byte) (i % 3 == 0 ? random.nextInt(3) - 1 : random.nextInt());
      results.add(CellSection.inflate(withStreams(section, damaged), size));
    }
    for (int at = 0; at < start; at += 4) {
      for (Damage damage : Damage.edges(section, at)) {
        results.add(
            CellSection.inflate(ByteBuffer.wrap(Damage.apply(section, List.of(damage))), size));
      }
    }
    for (int length = 0; length < section.length; length++) {
      results.add(CellSection.inflate(ByteBuffer.wrap(section, 0, length), size));
    }

    assertThat(results.stream().map(result -> result == null ? 0 : result.remaining()).distinct())
        .containsExactlyInAnyOrder(0, size);
    assertThat(CellSection.inflate(ByteBuffer.wrap(section), 1 << 30))
        .as("a page far larger than its bytes")
        .isNull();
  }

  private static ByteBuffer withStreams(byte[] section, byte[] streams) {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    deflater.setInput(streams);
    deflater.finish();
    byte[] packed = new byte[streams.length + 100];
    int length = deflater.deflate(packed);
    deflater.end();
    ByteBuffer whole = ByteBuffer.allocate(packed.length + 100).order(ByteOrder.LITTLE_ENDIAN);
    return whole
        .put(section, 0, CellLayout.HEADER)
        .putInt(length)
        .putInt(streams.length)
        .put(packed, 0, length)
        .flip();
  }

  @ParameterizedTest
  @ValueSource(strings = {"one", "shared"})
  void anyFieldOfEitherPacksIndexMayHoldAnyEdgeValue(String victim) throws IOException {
    AssetFolder folder = SharedArtTest.levels(directory, "", "art");
    folder.build();
    byte[] level = Files.readAllBytes(folder.output().resolve("one.pack"));
    byte[] shared = Files.readAllBytes(folder.output().resolve("shared.pack"));
    byte[] sound = victim.equals("one") ? level : shared;
    int end = Damage.field(sound, (int) FileLayout.entry(1) + FileLayout.OFFSET);
    Trial trial = new Trial();
    assertThat(trial.beside(shared).run(level).quads()).isPositive();

    Set<Boolean> verified = new HashSet<>();
    for (int at = 0; at < end; at += 4) {
      for (Damage damage : Damage.edges(sound, at)) {
        byte[] damaged = Checksums.recompute(Damage.apply(sound, List.of(damage)));
        verified.add(
            (victim.equals("one")
                    ? trial.beside(shared).run(damaged)
                    : trial.beside(damaged).run(level))
                .verified());
      }
    }

    assertThat(verified).containsExactlyInAnyOrder(true, false);
  }
}
