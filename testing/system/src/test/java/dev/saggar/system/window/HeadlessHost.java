package dev.saggar.system.window;

import dev.saggar.desktop.Headless;
import dev.saggar.engine.game.GameLoop;
import dev.saggar.engine.game.Host;
import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.Pack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Runs a game on real GL with no window, as fast as it goes. */
final class HeadlessHost implements Host<String> {
  private static final int WIDTH = 800;
  private static final int HEIGHT = 480;

  private final CompletableFuture<Optional<Throwable>> end = new CompletableFuture<>();
  private final Path pack;
  private Headless headless;

  HeadlessHost(Path pack) {
    this.pack = pack;
  }

  /** Returns when the loop's game has exited, and fails if it threw. */
  void run(GameLoop<String> loop) {
    loop.setVisible(true);
    loop.setWindow("headless", WIDTH, HEIGHT);
    loop.start();
    end.join()
        .ifPresent(
            failure -> {
              throw new AssertionError(failure);
            });
  }

  @Override
  public List<Pack> openPacks() throws IOException {
    return pack == null ? List.of() : List.of(Pack.open(pack.toFile()));
  }

  @Override
  public Gl createContext() {
    headless = Headless.open(WIDTH, HEIGHT);
    return headless.gl();
  }

  @Override
  public void destroyContext() {
    headless.close();
  }

  @Override
  public Status attach(String window) {
    return Status.OK;
  }

  @Override
  public Status present() {
    return Status.OK;
  }

  @Override
  public void detach() {}

  @Override
  public void ended(Throwable failure) {
    end.complete(Optional.ofNullable(failure));
  }
}
