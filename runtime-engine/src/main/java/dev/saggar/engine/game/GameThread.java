package dev.saggar.engine.game;

import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.InputQueue;
import dev.saggar.pack.Pack;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The life of one game, from the first window to the host's {@code ended}. */
final class GameThread<W> implements Runnable {
  private static final float LONGEST_STEP = 0.1f;

  private final Game game;
  private final Host<W> host;
  private final Mailbox<W> mailbox;
  private final InputQueue input;
  private final Timing timing;
  private final Screen<W> screen;
  private final Consumer<InputEvent> listener;
  private @Nullable RunningGame running;

  /** The window whose size the game was last told. */
  private @Nullable Window<W> sized;

  private boolean visible;

  private long lastFrame;
  private long lastIdle = System.nanoTime();

  GameThread(Game game, Host<W> host, Mailbox<W> mailbox, InputQueue input, Timing timing) {
    this.game = game;
    this.host = host;
    this.mailbox = mailbox;
    this.input = input;
    this.timing = timing;
    this.screen = new Screen<>(host, mailbox);
    this.listener = game::input;
  }

  @Override
  public void run() {
    Throwable failure = null;
    try {
      play();
    } catch (Throwable e) {
      failure = e;
    }
    try {
      screen.close();
    } catch (Throwable e) {
      if (failure == null) {
        failure = e;
      } else if (!failure.equals(e)) {
        failure.addSuppressed(e);
      }
    }
    mailbox.ended();
    host.ended(failure);
  }

  void setVisible(boolean visible) {
    this.visible = visible;
    if (!visible) {
      pause();
    }
  }

  void replacePack(Pack old, Pack fresh) {
    Objects.requireNonNull(running).replacePack(old, fresh);
  }

  private void play() throws IOException {
    while (!mailbox.isQuitting()) {
      Window<W> window = mailbox.window();
      if (running != null) {
        turn(running);
      } else if (window != null && window.hasArea()) {
        launch(window);
      } else {
        sleep(timing.idleMillis);
      }
    }
    if (running != null) {
      runCommands();
      running.stop();
    }
  }

  private void launch(Window<W> window) throws IOException {
    GameContext context =
        new GameContext(
            screen.open(window),
            input.state(),
            host.services(),
            mailbox.savedState(),
            screen::releaseIfWithdrawn,
            mailbox::quit);
    running = new RunningGame(game, context, host.openPacks());
    mailbox.started();
  }

  private void turn(RunningGame running) {
    runCommands();
    input.drain(listener);
    if (mailbox.isQuitting()) {
      return;
    }
    Window<W> window = mailbox.window();
    if (!visible || window == null || !window.hasArea()) {
      idle();
    } else if (!screen.attach(window) || !frame(running, window)) {
      sleep(timing.retryMillis);
    }
  }

  /** Runs only those that are waiting now, so that a busy host cannot starve the frames. */
  private void runCommands() {
    screen.releaseIfWithdrawn();
    for (int left = mailbox.commandCount(); left > 0; left--) {
      mailbox.nextCommand().run();
      screen.releaseIfWithdrawn();
    }
  }

  private boolean frame(RunningGame running, Window<W> window) {
    if (sized == null
        || sized.serial != window.serial
        || sized.width != window.width
        || sized.height != window.height) {
      sized = window;
      running.resize(window.width, window.height);
    }
    float seconds = running.resume() ? 0 : (System.nanoTime() - lastFrame) / 1e9f;
    lastFrame = System.nanoTime();
    running.update(Math.min(seconds, LONGEST_STEP));
    if (screen.releaseIfWithdrawn()) {
      running.draw();
    }
    return screen.present();
  }

  private void idle() {
    screen.releaseIfWithdrawn();
    pause();
    long wait = timing.idleMillis - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastIdle);
    if (wait > 0) {
      sleep(wait);
    } else {
      game.idle();
      lastIdle = System.nanoTime();
    }
  }

  private void sleep(long millis) {
    host.setWaiting(true);
    mailbox.sleep(millis);
    host.setWaiting(false);
  }

  private void pause() {
    if (running != null) {
      running.pause();
    }
  }
}
