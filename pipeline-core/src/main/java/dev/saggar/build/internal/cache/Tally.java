package dev.saggar.build.internal.cache;

import dev.saggar.build.Explanation;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the steps that ran and those that a cache served, and keeps why each ran. */
public final class Tally {
  private final Queue<Explanation> ran = new ConcurrentLinkedQueue<>();
  private final AtomicInteger cached = new AtomicInteger();

  void ran(String step, String reason) {
    ran.add(new Explanation(step, reason));
  }

  void served() {
    cached.incrementAndGet();
  }

  public int cached() {
    return cached.get();
  }

  public List<Explanation> explanations() {
    return List.copyOf(ran);
  }
}
