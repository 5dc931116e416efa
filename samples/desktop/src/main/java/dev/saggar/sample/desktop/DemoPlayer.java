package dev.saggar.sample.desktop;

import dev.saggar.desktop.GameTester;
import dev.saggar.engine.input.Key;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays the demo with no display, and writes a numbered picture of each screen. */
public class DemoPlayer implements Demo.Player {
  private final GameTester tester;
  private final Path folder;
  private int pictures;

  public DemoPlayer(GameTester tester, Path folder) {
    this.tester = tester;
    this.folder = folder;
  }

  @Override
  public void pass(float seconds) {
    tester.pass(seconds);
  }

  @Override
  public void key(Key key, boolean down) {
    tester.input().key(key, down);
  }

  @Override
  public void tap(float x, float y) {
    tester.tap(x, y);
  }

  @Override
  public void see(String name) {
    try {
      tester.writePng(Files.createDirectories(folder).resolve(++pictures + "-" + name + ".png"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
