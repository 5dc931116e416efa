package dev.saggar.system.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.sample.desktop.DesktopMain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class KilnRunWindowTest {
  @RegisterExtension final Desk desk = new Desk();
  @TempDir Path directory;

  @Test
  void thePlayerStartsARoundPicksUpAPotAndLeaves() throws IOException {
    Path pack = Samples.build(directory);
    int panel = colorOf("ui/panel.9.png", 13, 13);
    int clay = colorOf("characters/potter.png", 6, 72);
    desk.start(DesktopMain.class.getName(), pack.toString());

    // The window shows the art at three times its size.
    desk.awaitPixel(3 * 110, 3 * 215, panel);
    desk.xdotool("mousemove 600 520 click 1");
    desk.await("the HUD", () -> count(panel, 268, 4, 128, 26) > 500);
    assertThat(count(clay, 268, 4, 128, 26)).isZero();

    desk.xdotool("keydown Right");
    desk.await("a pot in the HUD", () -> count(clay, 268, 4, 128, 26) > 0);
    desk.xdotool("keyup Right key Escape");
    desk.awaitPixel(3 * 200, 3 * 66, panel);
    // Each press waits for the scene before it to have arrived.
    desk.xdotool("sleep 0.5 key Up key Return");
    desk.awaitPixel(3 * 110, 3 * 215, panel);
    desk.xdotool("sleep 0.5 key Escape");
    assertThat(desk.awaitExit()).as(desk.output()).isZero();
  }

  /** How many of the art's pixels in a rectangle have a colour. */
  private long count(int rgb, int x, int y, int width, int height) {
    IntBinaryOperator screen = desk.screen();
    return IntStream.range(0, width * height)
        .filter(i -> screen.applyAsInt(3 * (x + i % width), 3 * (y + i / width)) == rgb)
        .count();
  }

  private static int colorOf(String picture, int x, int y) throws IOException {
    return ImageIO.read(Samples.ASSETS.resolve(picture).toFile()).getRGB(x, y) & 0xffffff;
  }
}
