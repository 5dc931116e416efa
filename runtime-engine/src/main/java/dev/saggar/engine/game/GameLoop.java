package dev.saggar.engine.game;

import dev.saggar.engine.input.InputQueue;
import dev.saggar.pack.Pack;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * For hosts: runs a game on a thread of its own. The first window starts the game, and frames run
 * while it is visible and has a window. Any thread may call any method at any time, also during a
 * long load and after the game has ended. Orders reach the game in the order given, once it has
 * started.
 *
 * @param <W> the platform's window
 */
public final class GameLoop<W> {
  private final Game game;
  private final Timing timing;
  private final Mailbox<W> mailbox;
  private final InputQueue input = new InputQueue();
  private final GameThread<W> life;
  private final Thread thread;

  /**
   * A loop that is hidden and has no window.
   *
   * @param savedState what {@link #saveState} gave in an earlier life, or null
   */
  public GameLoop(Game game, Host<W> host, byte @Nullable [] savedState) {
    this(game, host, savedState, Timing.USUAL);
  }

  GameLoop(Game game, Host<W> host, byte @Nullable [] savedState, Timing timing) {
    this.game = game;
    this.timing = timing;
    mailbox = new Mailbox<>(savedState);
    life = new GameThread<>(game, host, mailbox, input, timing);
    thread = new Thread(life, "saggar-game");
  }

  /** Starts the thread. Call it once. */
  public void start() {
    thread.start();
  }

  /** Where the host puts the player's input. */
  public InputQueue input() {
    return input;
  }

  /** Whether the player can see the game, which is paused while hidden. */
  public void setVisible(boolean visible) {
    mailbox.post(() -> life.setVisible(visible));
  }

  /** Leads to {@link Game#focusChanged}. */
  public void setFocused(boolean focused) {
    mailbox.post(() -> game.focusChanged(focused));
  }

  /** There is a new window, or the window has a new size in pixels. */
  public void setWindow(W window, int width, int height) {
    mailbox.offer(window, width, height);
  }

  /**
   * Takes the window away, and waits until the game thread has let go of it. If the game is stuck
   * in one call for two seconds, this returns false instead; no frame is then shown on the window,
   * and its surface is destroyed when that call returns.
   */
  public boolean removeWindow() {
    return mailbox.withdraw(timing.patienceMillis);
  }

  /**
   * Asks the game for its state. If it is starting, has ended, or does not answer in two seconds,
   * this gives the last state known.
   */
  public byte @Nullable [] saveState() {
    return mailbox.save(() -> mailbox.saved(game.saveState()), timing.patienceMillis);
  }

  /** Leads to {@link Game#insetsChanged}, in pixels. */
  public void setInsets(int left, int top, int right, int bottom) {
    mailbox.post(() -> game.insetsChanged(left, top, right, bottom));
  }

  /** Leads to {@link Game#configurationChanged}. */
  public void configurationChanged() {
    mailbox.post(game::configurationChanged);
  }

  /** Leads to {@link Game#trimMemory}. */
  public void trimMemory(boolean critical) {
    mailbox.post(() -> game.trimMemory(critical));
  }

  /** Swaps one of the host's packs for another between two frames, and tells the game. */
  public void replacePack(Pack old, Pack fresh) {
    mailbox.post(() -> life.replacePack(old, fresh));
  }

  /** Ends the game after the orders already given. It does not wait. */
  public void quit() {
    mailbox.quit();
  }

  /** Waits for the thread to end, and returns whether it has. */
  public boolean awaitEnd(long millis) throws InterruptedException {
    TimeUnit.MILLISECONDS.timedJoin(thread, millis);
    return !thread.isAlive();
  }
}
