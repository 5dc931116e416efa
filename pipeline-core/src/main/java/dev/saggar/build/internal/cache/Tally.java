package dev.saggar.build.internal.cache;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the steps that ran and those that a cache served, and keeps why each ran. */
public final class Tally {
  /** A step that ran, and why. */
  public record Run(String step, String reason) {}

  private final Queue<Run> ran = new ConcurrentLinkedQueue<>();
  private final AtomicInteger cached = new AtomicInteger();

  public void ran(String step, String reason) {
    ran.add(new Run(step, reason));
  }

  public void served() {
    cached.incrementAndGet();
  }

  public int cached() {
    return cached.get();
  }

  public List<Run> runs() {
    return List.copyOf(ran);
  }
}
