package dev.saggar.engine.game;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * All that the host's threads and the game thread share. Its one lock is never held while a game's
 * or a host's code runs, and every wait has a limit.
 */
final class Mailbox<W> {
  private static final long NONE = 0;

  private final Queue<Runnable> commands = new ArrayDeque<>();
  private @Nullable Window<W> offered;
  private long lastSerial = NONE;
  private long heldSerial = NONE;
  private byte @Nullable [] savedState;
  private long savesAsked;
  private long savesDone;
  private boolean hasNews;
  private boolean started;
  private boolean quitting;
  private boolean ended;

  Mailbox(byte @Nullable [] savedState) {
    this.savedState = savedState;
  }

  synchronized void post(Runnable command) {
    if (!ended) {
      commands.add(command);
      wake();
    }
  }

  synchronized void offer(W handle, int width, int height) {
    long serial = offered != null && offered.handle.equals(handle) ? offered.serial : ++lastSerial;
    offered = new Window<>(handle, serial, width, height);
    wake();
  }

  /** Takes the window away, and returns whether the game thread let go of it in time. */
  synchronized boolean withdraw(long millis) {
    long withdrawn = lastSerial;
    offered = null;
    wake();
    return await(() -> heldSerial == NONE || heldSerial > withdrawn, millis);
  }

  /** Has the game thread run {@code save} if it can in time, and returns the newest state. */
  synchronized byte @Nullable [] save(Runnable save, long millis) {
    if (started) {
      long ticket = ++savesAsked;
      post(save);
      await(() -> ended || savesDone >= ticket, millis);
    }
    return savedState;
  }

  synchronized void quit() {
    quitting = true;
    wake();
  }

  synchronized boolean isQuitting() {
    return quitting;
  }

  synchronized int commandCount() {
    return commands.size();
  }

  synchronized Runnable nextCommand() {
    return commands.remove();
  }

  synchronized @Nullable Window<W> window() {
    return offered;
  }

  synchronized boolean isOffered(Window<W> window) {
    return offered != null && offered.serial == window.serial;
  }

  /** Claims a window for the game thread, unless it has been withdrawn. */
  synchronized boolean hold(Window<W> window) {
    heldSerial = isOffered(window) ? window.serial : NONE;
    return heldSerial != NONE;
  }

  synchronized void letGo() {
    heldSerial = NONE;
    notifyAll();
  }

  synchronized byte @Nullable [] savedState() {
    return savedState;
  }

  synchronized void saved(byte @Nullable [] state) {
    savedState = state;
    savesDone++;
    notifyAll();
  }

  synchronized void started() {
    started = true;
  }

  synchronized void ended() {
    ended = true;
    commands.clear();
    letGo();
  }

  /** Sleeps until the host has said something since the last sleep, or the time is up. */
  synchronized void sleep(long millis) {
    await(() -> hasNews, millis);
    hasNews = false;
    // An interrupt would end every later sleep at once, so it is taken as an order to stop.
    quitting |= Thread.interrupted();
  }

  private void wake() {
    hasNews = true;
    notifyAll();
  }

  private synchronized boolean await(BooleanSupplier condition, long millis) {
    long left = TimeUnit.MILLISECONDS.toNanos(millis);
    long deadline = System.nanoTime() + left;
    try {
      while (!condition.getAsBoolean() && left > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, left);
        left = deadline - System.nanoTime();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return condition.getAsBoolean();
  }
}
