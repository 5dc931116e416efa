package dev.saggar.build;

/** Hears how far a build has come, on the thread that started it. */
public interface Progress {
  /** Says that {@code done} of a stage's {@code total} steps are finished. */
  void advance(String stage, int done, int total);
}
