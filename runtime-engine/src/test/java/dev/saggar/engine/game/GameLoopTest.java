package dev.saggar.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.engine.game.FakeHost.Surface;
import dev.saggar.engine.game.Host.Status;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class GameLoopTest {
  /** Longer than a test may take, so that a wait that should not happen fails the test. */
  static final Timing PATIENT = new Timing(600_000, 2, 0);

  private final FakeHost host = new FakeHost();
  private final ScriptedGame game = new ScriptedGame();
  private final CompletableFuture<Void> loaded = new CompletableFuture<>();
  private GameLoop<Surface> loop = new GameLoop<>(game, host, new byte[] {7}, PATIENT);

  @AfterEach
  void noRuleWasBroken() throws InterruptedException {
    end();
    assertThat(host.violations).isEmpty();
  }

  @Test
  void aNewWindowContinuesTheSameGame() throws InterruptedException {
    Surface reused = new Surface();
    show(reused);
    awaitFrames();
    assertThat(loop.removeWindow()).isTrue();
    assertThat(host.attached).isNull();
    await(() -> game.calls.contains("pause"));
    loop.setWindow(reused, 30, 40);
    awaitFrames();
    end();

    assertThat(game.events())
        .containsExactly(
            "start", "resize 40x30", "resume", "pause", "resize 30x40", "resume", "pause", "stop");
    assertThat(host.contexts).hasValue(1);
    assertThat(host.end.join()).isEmpty();
  }

  @Test
  void aHiddenGameGetsOrdersAndInputButNoFrames() {
    loop.setInsets(1, 2, 3, 4);
    loop.setFocused(true);
    loop.configurationChanged();
    loop.trimMemory(true);
    loop.input().text(9);
    loop.setWindow(new Surface(), 40, 30);
    loop.start();
    await(() -> Collections.frequency(game.calls, "idle") >= 3);

    assertThat(game.events())
        .containsExactly(
            "start", "insets [1, 2, 3, 4]", "focus true", "configuration", "trim true", "text 9");
    assertThat(host.frames).hasValue(0);
  }

  @Test
  void aWindowWithNoAreaPausesTheGame() {
    Surface surface = new Surface();
    show(surface);
    awaitFrames();
    loop.setWindow(surface, 0, 0);
    await(() -> game.calls.contains("idle") && game.calls.contains("pause"));
    assertThat(game.events()).containsExactly("start", "resize 40x30", "resume", "pause");
  }

  @Test
  void aLongStartHoldsUpNeitherTheWindowNorTheSavedState() {
    game.once.put("start", loaded::join);
    show(new Surface());
    await(() -> game.calls.contains("start"));

    assertThat(loop.removeWindow()).isTrue();
    assertThat(loop.saveState()).containsExactly(7);
    assertThat(game.context.savedState()).containsExactly(7);
    loaded.complete(null);
    await(() -> game.calls.contains("idle"));
    assertThat(loop.saveState()).containsExactly(42);
    assertThat(host.frames).hasValue(0);
  }

  @Test
  void aLoadingUpdateGivesTheWindowBack() throws InterruptedException {
    game.once.put(
        "update",
        () ->
            await(
                () -> {
                  game.context.stillLoading();
                  return loaded.isDone();
                }));
    show(new Surface());
    await(() -> game.calls.contains("update"));

    assertThat(loop.removeWindow()).isTrue();
    assertThat(host.attached).isNull();
    end();
    assertThat(game.calls).doesNotContain("draw");
  }

  @Test
  void aStuckGameKeepsNoHostWaitingAndShowsNothingAfterwards() throws InterruptedException {
    loop = new GameLoop<>(game, host, null, new Timing(5, 2, 0));
    game.once.put("update", loaded::join);
    show(new Surface());
    await(() -> game.calls.contains("update"));

    assertThat(loop.saveState()).isNull();
    assertThat(loop.removeWindow()).isFalse();
    end();
    assertThat(game.calls).doesNotContain("draw");
    assertThat(host.frames).hasValue(0);
  }

  @Test
  void aFailedSurfaceIsTriedAgain() {
    host.attachFaults.addAll(List.of(Status.SURFACE_LOST, Status.SURFACE_LOST));
    host.presentFaults.add(Status.SURFACE_LOST);
    show(new Surface());
    awaitFrames();
    assertThat(game.events()).containsExactly("start", "resize 40x30", "resume");
    assertThat(host.uploads).hasValue(1);
  }

  @Test
  void aSurfaceThatNeverWorksIsAFailure() {
    host.attachFaults.addAll(Collections.nCopies(1000, Status.SURFACE_LOST));
    show(new Surface());
    assertThat(host.end.join().orElseThrow())
        .hasMessage("the window's surface failed 100 times in a row");
  }

  @Test
  void texturesAreUploadedAgainAfterALostContext() {
    host.presentFaults.add(Status.CONTEXT_LOST);
    show(new Surface());
    awaitFrames();
    assertThat(host.contexts).hasValue(2);
    assertThat(host.uploads).hasValue(2);
    assertThat(game.events()).containsOnlyOnce("start");
  }

  @ParameterizedTest
  @ValueSource(strings = {"start", "resize 40x30", "resume", "update", "draw"})
  void anExceptionReachesTheHostAndLaterOrdersReturn(String call) {
    Error thrown = new StackOverflowError();
    game.once.put(
        call,
        () -> {
          throw thrown;
        });
    show(new Surface());

    assertThat(host.end.join()).containsSame(thrown);
    assertThat(loop.removeWindow()).isTrue();
    assertThat(loop.saveState()).containsExactly(7);
    assertThat(game.calls).last().isEqualTo(call);
  }

  @Test
  void aGameCanExit() {
    game.once.put("update", () -> game.context.exit());
    show(new Surface());
    assertThat(host.end.join()).isEmpty();
    assertThat(game.calls).endsWith("update", "draw", "pause", "stop");
  }

  private void show(Surface surface) {
    loop.start();
    loop.setVisible(true);
    loop.setWindow(surface, 40, 30);
  }

  private void awaitFrames() {
    int before = host.frames.get();
    await(() -> host.frames.get() > before + 2);
  }

  private void end() throws InterruptedException {
    loop.quit();
    loaded.complete(null);
    assertThat(loop.awaitEnd(30_000)).isTrue();
  }

  static void await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
      LockSupport.parkNanos(100_000);
    }
  }
}
