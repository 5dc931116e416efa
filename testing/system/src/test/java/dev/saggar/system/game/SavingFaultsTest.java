package dev.saggar.system.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.engine.storage.Storage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real process that is killed, or refused room, while it saves. */
@Tag("slow")
class SavingFaultsTest {
  private static final int SIZE = 1 << 20;

  @TempDir Path folder;

  /** Saves ever later states, and says each one's number once it is saved. */
  public static final class Saver {
    public static void main(String[] args) throws IOException {
      Storage storage = new Storage(() -> new File(args[0]));
      for (int number = storage.getInt("number", 0) + 1; ; number++) {
        byte[] state = new byte[SIZE];
        Arrays.fill(state, (byte) number);
        storage.writeFile("slot", state);
        storage.putInt("number", number);
        storage.save();
        System.out.println(number);
      }
    }
  }

  @Test
  void whatWasSavedIsWholeAfterEachKillAndAfterAWriteThatDoesNotFit() throws Exception {
    Random random = new Random(17);
    for (int kill = 0; kill < 8; kill++) {
      Process saver = start("");
      int said = Integer.parseInt(saver.inputReader().readLine());
      Thread.sleep(random.nextInt(25));
      saver.destroyForcibly().waitFor();
      assertThat(check()).isGreaterThanOrEqualTo(said);
    }
    int before = check();

    Process cramped = start("ulimit -f 100; ");

    assertThat(new String(cramped.getErrorStream().readAllBytes(), UTF_8)).contains("IOException");
    assertThat(check()).isEqualTo(before);
  }

  private int check() throws IOException {
    Storage storage = new Storage(folder::toFile);
    int number = storage.getInt("number", 0);
    byte[] state = storage.readFile("slot");
    assertThat(state).hasSize(SIZE);
    assertThat(IntStream.range(0, SIZE).map(i -> state[i]).distinct())
        .singleElement()
        .isIn((int) (byte) number, (int) (byte) (number + 1));
    return number;
  }

  private Process start(String limit) throws IOException {
    return new ProcessBuilder(
            "sh",
            "-c",
            limit + "exec \"$@\"",
            "sh",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Saver.class.getName(),
            folder.toString())
        .start();
  }
}
