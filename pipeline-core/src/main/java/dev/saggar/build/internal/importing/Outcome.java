package dev.saggar.build.internal.importing;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A result that several steps can share, with its trace.
 *
 * @param value null if the trace holds an error
 */
record Outcome<T>(@Nullable T value, Trace trace) {
  static <T> Outcome<T> of(Trace trace, Supplier<T> work) {
    try {
      T value = work.get();
      return new Outcome<>(trace.firstError().isPresent() ? null : value, trace);
    } catch (ContentException e) {
      trace.diagnostics.add(e.diagnostic());
      return new Outcome<>(null, trace);
    }
  }

  /** Adds the trace to the user's, and returns the value or throws the first error. */
  T useIn(Trace user) {
    user.absorb(trace);
    if (value == null) {
      Diagnostic error = trace.firstError().orElseThrow();
      throw new ContentException(error.code(), error.location(), error.message(), error.hint());
    }
    return value;
  }
}
