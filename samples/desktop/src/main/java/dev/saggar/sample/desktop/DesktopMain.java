package dev.saggar.sample.desktop;

import dev.saggar.desktop.GameWindow;
import dev.saggar.engine.graphics.GraphicsException;
import dev.saggar.sample.KilnRun;
import java.io.IOException;
import java.nio.file.Path;

/** Plays Kiln Run on the pack that the one argument names. */
public final class DesktopMain {
  private DesktopMain() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      System.err.println("usage: DesktopMain PACK");
      System.exit(2);
    }
    try {
      new GameWindow("Kiln Run", 3 * KilnRun.WIDTH, 3 * KilnRun.HEIGHT)
          .pack(Path.of(args[0]))
          .run(new KilnRun());
    } catch (GraphicsException e) {
      System.err.println("error: " + e.getMessage());
      System.exit(1);
    }
  }
}
