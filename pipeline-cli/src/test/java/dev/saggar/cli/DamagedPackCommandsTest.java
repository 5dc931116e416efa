package dev.saggar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Compression;
import dev.saggar.testing.damage.Checksums;
import dev.saggar.testing.damage.Damage;
import dev.saggar.testing.damage.Specimen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedPackCommandsTest {
  @TempDir Path directory;
  private final Random random = new Random(Damage.ROUNDS);

  @Test
  void everyCommandRefusesADamagedPackInOneLine() throws IOException {
    byte[] sound = Specimen.whole(directory, Compression.DEFLATE);
    for (int i = 0; i < 10 * Damage.ROUNDS; i++) {
      byte[] bytes =
          i % 3 == 0 ? Arrays.copyOf(sound, random.nextInt(sound.length)) : sound.clone();
      bytes[random.nextInt(bytes.length)] ^= 1;
      Path pack = Files.write(directory.resolve("damaged.pack"), bytes);

      for (List<Object> command : commands(pack, "font.fnt")) {
        Run run = Run.of(command.toArray());
        assertThat(run.status()).as("%s", command).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).startsWith("error: ").contains(pack + " is ");
      }
      assertThat(directory.resolve("files")).doesNotExist();
    }
  }

  @Test
  void damageUnderRightChecksumsGivesAResultOrAnError() throws IOException {
    List<Integer> statuses = new ArrayList<>();
    for (String asset : Specimen.PARTS) {
      byte[] sound = Specimen.part(directory, asset, Compression.NONE);
      for (int i = 0; i < 3 * Damage.ROUNDS; i++) {
        List<Damage> damage = Damage.random(sound, random);
        Path pack = directory.resolve("damaged.pack");
        Files.write(pack, Checksums.recompute(Damage.apply(sound, damage)));

        for (List<Object> command : commands(pack, asset)) {
          Run run = Run.of(command.toArray());
          statuses.add(run.status());
          assertThat(run.err().lines().filter(line -> line.startsWith("error: ")))
              .as("%s of %s after %s", command, asset, damage)
              .hasSize(run.status());
          if (command.contains("--json")) {
            assertThat(run.json()).isNotEmpty();
          }
        }
      }
    }
    assertThat(statuses).containsOnly(0, 1);
  }

  private List<List<Object>> commands(Path pack, String asset) {
    Path files = directory.resolve("files");
    return List.of(
        List.of("verify", pack),
        List.of("inspect", pack),
        List.of("inspect", pack, asset),
        List.of("inspect", pack, asset, "--json"),
        List.of("report", pack, "-o", files.resolve("report.html")),
        List.of("diff", directory.resolve("out"), pack),
        List.of("diff", pack, directory.resolve("out"), "--json"),
        List.of("extract", pack, "-o", files),
        List.of("render", pack, "-o", files));
  }
}
