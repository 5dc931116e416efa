package dev.saggar.system.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.desktop.HiddenWindowProbe;
import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class GameWindowTest {
  @RegisterExtension final Desk desk = new Desk();
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"es", "core"})
  void aGameDrawsGetsInputFollowsItsWindowAndExits(String flavor) throws IOException {
    desk.start("-Dsaggar.gl=" + flavor, ProbeGame.class.getName(), build(0xff0000).toString());
    desk.awaitPixel(199, 99, 0xff0000);

    desk.xdotool("search --name probe windowsize 300 150");
    desk.awaitPixel(299, 149, 0xff0000);
    desk.xdotool("mousemove 250 120 click 3 click 4 click 7 key w keydown Escape");

    assertThat(desk.awaitExit()).isZero();
    assertThat(desk.output().lines())
        .containsSequence(
            "POINTER_DOWN 1 at 250.0 120.0",
            "POINTER_UP 1 at 250.0 120.0",
            "WHEEL 0.0 1.0",
            "WHEEL 1.0 0.0",
            "KEY_DOWN W",
            "TEXT w",
            "KEY_UP W",
            "KEY_DOWN BACK",
            "stop");
  }

  @Test
  void aReplacedPackIsSwappedInUnlessItIsDamaged() throws IOException {
    directory = directory.resolve("a\u001b[2J");
    Path pack = build(0xff0000);
    desk.start(ProbeGame.class.getName(), pack.toString());
    desk.awaitPixel(50, 50, 0xff0000);

    byte[] damaged = Files.readAllBytes(pack);
    Files.move(
        Files.write(directory.resolve("half"), Arrays.copyOf(damaged, damaged.length / 2)),
        pack,
        StandardCopyOption.ATOMIC_MOVE);
    desk.awaitOutput(
        "warning: keeping the previous " + pack.toString().replace("\u001b", "\\u001b"));
    desk.xdotool("search --name probe windowsize 300 150");
    desk.awaitPixel(299, 149, 0xff0000);

    build(0x00ff00);
    desk.awaitPixel(50, 50, 0x00ff00);
  }

  @Test
  void aGamesExceptionIsThrownFromRun() throws IOException {
    desk.start(ProbeGame.class.getName(), build(0xff0000).toString());
    desk.awaitPixel(50, 50, 0xff0000);
    desk.xdotool("key F9");

    assertThat(desk.awaitExit()).isZero();
    assertThat(desk.output()).endsWith("KEY_DOWN F9\nmain caught the game's fault\n");
  }

  private Path build(int rgb) {
    return new AssetFolder(directory)
        .png("wall.png", 2, 2, (x, y) -> 0xff000000 | rgb)
        .build()
        .result()
        .packs()
        .get(0)
        .file();
  }

  @Test
  void aHiddenWindowsSurfaceHasDepthForModels() throws IOException {
    desk.start(HiddenWindowProbe.class.getName());

    assertThat(desk.awaitExit()).as(desk.output()).isZero();
    assertThat(desk.output()).containsPattern("depth (16|24|32)");
  }
}
