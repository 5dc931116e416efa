package dev.saggar.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.engine.game.Game;
import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.game.GameLoop;
import dev.saggar.engine.game.Host;
import dev.saggar.engine.gl.Gl;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.InputQueue;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.input.PadAxis;
import dev.saggar.pack.Pack;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class GameLoopGarbageTest {
  private static final int WARM = 1000;
  private static final int FRAMES = 3000;

  @Test
  @Timeout(60)
  void framesAndInputAllocateNothing() {
    Counter counter = new Counter();
    GameLoop<String> loop = new GameLoop<>(counter, counter, null);
    counter.loop = loop;
    loop.setVisible(true);
    loop.setWindow("window", 8, 8);
    loop.start();

    assertThat(counter.end.join()).isEmpty();
    assertThat(counter.events).isEqualTo(5 * (FRAMES - 1));
    assertThat(counter.bytes).as("under a byte a frame").isLessThan(FRAMES - WARM);
  }

  /** Sends input from the game thread itself, so that one count covers both ends of the queue. */
  private static final class Counter implements Game, Host<String> {
    final CompletableFuture<Optional<Throwable>> end = new CompletableFuture<>();
    final com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    GameLoop<String> loop;
    int frames;
    int events;
    long bytes;

    @Override
    public void start(GameContext context) {}

    @Override
    public void input(InputEvent event) {
      events++;
    }

    @Override
    public void update(float seconds) {
      InputQueue input = loop.input();
      input.pointer(frames % 10, 0, frames / 10 % 2 == 0, 1, 1);
      input.pointerMoved(frames % 10, 2, 2);
      input.key(Key.A, frames % 2 == 0);
      input.padAxis(frames % 4, PadAxis.LEFT_X, 1);
      input.text('a');
    }

    @Override
    public void draw() {
      if (++frames == WARM) {
        bytes = threads.getCurrentThreadAllocatedBytes();
      } else if (frames == FRAMES) {
        bytes = threads.getCurrentThreadAllocatedBytes() - bytes;
        loop.quit();
      }
    }

    @Override
    public List<Pack> openPacks() {
      return List.of();
    }

    @Override
    public Gl createContext() {
      return (Gl)
          Proxy.newProxyInstance(
              Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (proxy, method, args) -> null);
    }

    @Override
    public void destroyContext() {}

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
}
