package dev.saggar.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.engine.game.FakeHost.Surface;
import dev.saggar.engine.game.Host.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The test's thread plays the platform's UI thread, and gives orders in no sensible sequence. */
@Timeout(120)
class LifecyclePropertyTest {
  private static final List<String> CALLS =
      List.of("start", "update", "draw", "resume", "pause", "save", "idle");

  @Test
  void noSequenceOfOrdersDeadlocksDrawsWithoutASurfaceOrLeaks() throws InterruptedException {
    for (int seed = 0; seed < 100; seed++) {
      new Life(new Random(seed)).check("seed " + seed);
    }
  }

  private static final class Life {
    private final Random random;
    private final FakeHost host = new FakeHost();
    private final ScriptedGame game = new ScriptedGame();
    private final GameLoop<Surface> loop = new GameLoop<>(game, host, null, GameLoopTest.PATIENT);
    private final RuntimeException crash = new IllegalStateException("the game's own fault");
    private final AtomicBoolean crashed = new AtomicBoolean();
    private final List<String> typed = new ArrayList<>();
    private Surface surface;

    Life(Random random) {
      this.random = random;
    }

    void check(String description) throws InterruptedException {
      if (random.nextBoolean()) {
        game.once.put("start", () -> LockSupport.parkNanos(3_000_000));
      }
      int crashAt = random.nextInt(400);
      loop.start();
      for (int order = 0; order < 150; order++) {
        if (order == crashAt) {
          game.once.put(anyCall(), this::crash);
        }
        giveOrder();
      }
      // Whatever went before, a visible game with a window runs again.
      loop.setVisible(true);
      giveWindow(8);
      int frames = host.frames.get();
      GameLoopTest.await(() -> host.frames.get() > frames + 1 || host.end.isDone());
      loop.quit();

      assertThat(loop.awaitEnd(60_000)).as(description).isTrue();
      assertThat(host.thread.isAlive()).as(description).isFalse();
      assertThat(host.violations).as(description).isEmpty();
      assertThat(host.end.join().orElse(null))
          .as(description)
          .isSameAs(crashed.get() ? crash : null);
      if (!crashed.get()) {
        assertThat(game.calls)
            .as(description)
            .filteredOn(call -> call.startsWith("text"))
            .isEqualTo(typed);
        assertThat(lifecycle())
            .as(description)
            .matches("start (resume (update |draw )*+pause |idle )*+stop ");
      }
    }

    private void giveOrder() {
      switch (random.nextInt(14)) {
        case 0, 1 -> loop.setVisible(random.nextInt(4) > 0);
        case 2, 3 -> giveWindow(random.nextInt(8));
        case 4 -> {
          host.require(loop.removeWindow(), "the window was not let go");
          if (surface != null) {
            surface.gone = true;
            host.require(host.attached != surface, "a removed window still has its surface");
          }
          surface = null;
        }
        case 5 -> loop.saveState();
        case 6 -> loop.trimMemory(random.nextBoolean());
        case 7 -> loop.setFocused(random.nextBoolean());
        case 8 -> host.attachFaults.add(anyFault());
        case 9 -> host.presentFaults.add(anyFault());
        case 10 -> game.once.putIfAbsent(anyCall(), () -> LockSupport.parkNanos(500_000));
        case 11 -> {
          loop.input().text(typed.size());
          typed.add("text " + typed.size());
        }
        default -> LockSupport.parkNanos(random.nextInt(200_000));
      }
    }

    private void giveWindow(int width) {
      surface = surface == null ? new Surface() : surface;
      loop.setWindow(surface, width, 8);
    }

    private String lifecycle() {
      return game.calls.stream()
          .filter(call -> call.matches("start|resume|update|draw|pause|idle|stop|a step.*"))
          .collect(Collectors.joining(" ", "", " "));
    }

    private String anyCall() {
      return CALLS.get(random.nextInt(CALLS.size()));
    }

    private Status anyFault() {
      return random.nextInt(4) == 0 ? Status.CONTEXT_LOST : Status.SURFACE_LOST;
    }

    private void crash() {
      crashed.set(true);
      throw crash;
    }
  }
}
