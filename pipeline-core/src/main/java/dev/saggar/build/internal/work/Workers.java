package dev.saggar.build.internal.work;

import dev.saggar.build.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A build's threads. Results always come back in the order of the items, so none shows in a pack.
 */
public final class Workers implements AutoCloseable {
  private final ExecutorService pool;
  private final int jobs;
  private final Progress progress;

  public Workers(int jobs, Progress progress) {
    this.jobs = jobs;
    this.progress = progress;
    this.pool =
        Executors.newFixedThreadPool(
            jobs,
            task -> {
              Thread thread = new Thread(task, "saggar-worker");
              thread.setDaemon(true);
              return thread;
            });
  }

  public int jobs() {
    return jobs;
  }

  public <T, R> List<R> map(String stage, List<T> items, Function<T, R> step) {
    List<R> results = new ArrayList<>(items.size());
    stream(stage, items, Integer.MAX_VALUE, step, results::add);
    return results;
  }

  /** Gives each result to {@code sink} on this thread, holding at most {@code window} at a time. */
  public <T, R> void stream(
      String stage, List<T> items, int window, Function<T, R> step, Consumer<R> sink) {
    Deque<Future<R>> pending = new ArrayDeque<>();
    Iterator<T> next = items.iterator();
    for (int done = 1; done <= items.size(); done++) {
      while (next.hasNext() && pending.size() < window) {
        T item = next.next();
        pending.add(pool.submit(() -> step.apply(item)));
      }
      sink.accept(await(pending.remove()));
      progress.advance(stage, done, items.size());
    }
  }

  /** Waits for a result, and throws what the step threw. */
  public static <R> R await(Future<R> future) {
    try {
      return future.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new java.util.concurrent.CancellationException("the build was interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
