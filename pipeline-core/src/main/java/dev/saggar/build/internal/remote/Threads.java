package dev.saggar.build.internal.remote;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/** The threads that wait on the network. None keeps a process alive. */
final class Threads {
  private Threads() {}

  static Thread create(Runnable task) {
    Thread thread = new Thread(task, "saggar-remote");
    thread.setDaemon(true);
    return thread;
  }

  static void acquire(Semaphore semaphore, int permits) {
    try {
      semaphore.acquire(permits);
    } catch (InterruptedException e) {
      throw cancelled();
    }
  }

  /** What to throw for an interruption, which stays set. */
  static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException("the build was interrupted");
  }
}
