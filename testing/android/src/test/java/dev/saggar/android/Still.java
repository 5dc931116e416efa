package dev.saggar.android;

import dev.saggar.desktop.Headless;
import dev.saggar.engine.game.Game;
import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.game.GameLoop;
import dev.saggar.engine.game.Host;
import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.Pack;
import dev.saggar.sample.KilnRun;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The sample game, held one second into its title so that every frame is the same. */
final class Still implements Game {
  private final KilnRun game = new KilnRun();
  private boolean aged;

  /** The frame as the desktop's GL draws it, with nothing of Android's. */
  static int[] onTheDesktop(int width, int height) throws IOException {
    Desktop desktop = new Desktop(Apk.read("assets/main.pack"), width, height);
    desktop.loop.setVisible(true);
    desktop.loop.setWindow("window", width, height);
    desktop.loop.start();
    return desktop.end.join();
  }

  @Override
  public void start(GameContext context) {
    game.start(context);
  }

  @Override
  public void update(float seconds) {
    for (int step = 0; step < 60 && !aged; step++) {
      game.update(1 / 60f);
    }
    aged = true;
    game.update(0);
  }

  @Override
  public void draw() {
    game.draw();
  }

  private static final class Desktop implements Host<String> {
    final GameLoop<String> loop = new GameLoop<>(new Still(), this, null);
    final CompletableFuture<int[]> end = new CompletableFuture<>();
    private final byte[] pack;
    private final int width;
    private final int height;
    private Headless headless;
    private int[] frame;

    Desktop(byte[] pack, int width, int height) {
      this.pack = pack;
      this.width = width;
      this.height = height;
    }

    @Override
    public List<Pack> openPacks() {
      return List.of(Pack.open(ByteBuffer.allocateDirect(pack.length).put(pack).flip(), "main"));
    }

    @Override
    public Gl createContext() {
      headless = Headless.open(width, height);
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
      frame = headless.graphics().readPixels();
      loop.quit();
      return Status.OK;
    }

    @Override
    public void detach() {}

    @Override
    public void ended(Throwable failure) {
      if (failure == null) {
        end.complete(frame);
      } else {
        end.completeExceptionally(failure);
      }
    }
  }
}
