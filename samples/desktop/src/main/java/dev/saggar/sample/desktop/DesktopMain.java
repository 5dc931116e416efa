package dev.saggar.sample.desktop;

import dev.saggar.desktop.GameTester;
import dev.saggar.desktop.GameWindow;
import dev.saggar.engine.graphics.GraphicsException;
import dev.saggar.sample.KilnRun;
import dev.saggar.sample.SelfCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays Kiln Run on a pack: in a window, or by a script with no display. */
public final class DesktopMain {
  private DesktopMain() {}

  public static void main(String[] args) throws IOException {
    String options =
        String.join("\n", Arrays.copyOfRange(args, Math.min(1, args.length), args.length));
    Matcher demo =
        Pattern.compile("--demo\n(.+)(?:\n([1-9]\\d{1,3})x([1-9]\\d{1,3}))?(?:\n([a-zA-Z-]+))?")
            .matcher(options);
    boolean checks = args.length == 3 && args[1].equals("--check");
    if (args.length != 1 && !checks && !demo.matches()) {
      System.err.println("usage: scripts/play [--check | --demo DIR [WIDTHxHEIGHT] [LANGUAGE]]");
      System.exit(2);
    }
    try {
      if (checks) {
        new GameWindow("Saggar check", 900, 660)
            .pack(Path.of(args[0]))
            .pack(Path.of(args[2]))
            .run(new SelfCheck(System.out::println));
      } else if (args.length == 1) {
        new GameWindow("Kiln Run", 3 * KilnRun.WIDTH, 3 * KilnRun.HEIGHT)
            .pack(Path.of(args[0]))
            .run(new KilnRun());
      } else {
        GameTester tester =
            demo.group(2) == null
                ? new GameTester(2 * KilnRun.WIDTH, 2 * KilnRun.HEIGHT)
                : new GameTester(Integer.parseInt(demo.group(2)), Integer.parseInt(demo.group(3)));
        tester
            .pack(Path.of(args[0]))
            .locale(Locale.forLanguageTag(Objects.requireNonNullElse(demo.group(4), "en")));
        demo(tester, Path.of(demo.group(1)));
      }
    } catch (GraphicsException e) {
      System.err.println("error: " + e.getMessage());
      System.exit(1);
    }
  }

  /**
   * It saves in a folder of its own, so that it starts afresh and leaves the player's score alone.
   */
  private static void demo(GameTester tester, Path pictures) throws IOException {
    Path saves = Files.createTempDirectory("kiln-run");
    KilnRun game = new KilnRun();
    try (tester) {
      new Demo(game, new DemoPlayer(tester.saveIn(saves).start(game), pictures)).play();
    } finally {
      Files.deleteIfExists(saves.resolve("values"));
      Files.delete(saves);
    }
    System.out.println("Wrote a picture of each screen to " + pictures);
  }
}
