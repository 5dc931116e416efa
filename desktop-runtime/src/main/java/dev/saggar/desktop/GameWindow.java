package dev.saggar.desktop;

import dev.saggar.engine.game.Game;
import dev.saggar.engine.game.GameLoop;
import dev.saggar.engine.graphics.GraphicsException;
import dev.saggar.pack.internal.ControlCharacters;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game in a desktop window.
 *
 * <pre>{@code
 * new GameWindow("Kiln Run", 800, 480).pack(Path.of("build/main.pack")).run(new KilnRun());
 * }</pre>
 */
public final class GameWindow {
  private final String title;
  private final int width;
  private final int height;
  private final List<Path> packs = new ArrayList<>();
  private @Nullable UserFolder saves;

  /** A window of this size at first. The player can resize it. */
  public GameWindow(String title, int width, int height) {
    if (width <= 0 || height <= 0) {
      throw new IllegalArgumentException("a window cannot be " + width + " by " + height);
    }
    this.title = title;
    this.width = width;
    this.height = height;
  }

  /**
   * Adds a pack, which overrides those added before. When an undamaged pack takes the file's place,
   * the running game gets the new content.
   */
  public GameWindow pack(Path file) {
    packs.add(file);
    return this;
  }

  /**
   * Adds the packs that the Gradle plug-in builds: those in the folder that the property {@code
   * saggar.packs} names, or else in a distribution's {@code packs}.
   *
   * @throws IOException if that has no {@code main.pack}
   */
  public GameWindow builtPacks() throws IOException {
    packs.addAll(BuiltPacks.find());
    return this;
  }

  /**
   * Names the game's folder among the user's data. Without this it is named by the title, so a new
   * title would lose what was saved.
   */
  public GameWindow saveAs(String name) {
    saves = UserFolder.named(name);
    return this;
  }

  /** Keeps what the game saves in a folder of your choice. */
  public GameWindow saveIn(Path folder) {
    saves = new UserFolder(folder);
    return this;
  }

  /**
   * Returns when the game exits or the player closes the window, and throws what the game throws.
   * Call it on the main thread; on macOS, start Java with {@code -XstartOnFirstThread}.
   *
   * @throws IOException if a pack cannot be read
   * @throws GraphicsException if there is no display or no OpenGL; its message says what to install
   */
  public void run(Game game) throws IOException {
    Consumer<String> warnings = warning -> System.err.println(ControlCharacters.escape(warning));
    try (PackWatcher watcher = new PackWatcher(packs, warnings);
        DesktopServices services =
            new DesktopServices(warnings, saves == null ? UserFolder.named(title) : saves);
        GlfwWindow window = GlfwWindow.open(title, width, height)) {
      GlfwHost host = new GlfwHost(window, watcher.packs(), services);
      GameLoop<GlfwWindow> loop = new GameLoop<>(game, host, null);
      WindowEvents events = new WindowEvents(window, loop, services);
      loop.start();
      try {
        watcher.start(loop::replacePack);
        while (!host.hasEnded()) {
          events.pump();
        }
      } finally {
        loop.quit();
        host.awaitEnd();
      }
      host.rethrowFailure();
    }
  }
}
