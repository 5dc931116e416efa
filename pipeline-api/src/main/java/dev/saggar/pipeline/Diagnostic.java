package dev.saggar.pipeline;

import java.util.Comparator;

/**
 * A problem, as data. The terminal, JSON and Maven show the same list of these.
 *
 * @param code names the kind of problem for scripts, and never changes
 * @param message what is wrong, in lower case and with no full stop
 * @param hint what the artist can do about it
 * @param excerpt the text of the source line, which the build fills in; or empty
 */
public record Diagnostic(
    Severity severity, String code, Location location, String message, String hint, String excerpt)
    implements Comparable<Diagnostic> {

  /** Whether a problem stops its asset from being built. */
  public enum Severity {
    /** The asset is not built, and the build fails. */
    ERROR,
    /** The asset is built, and only a strict build fails. */
    WARNING,
    /** No problem, but a choice that the build made. It never fails a strict build. */
    NOTE
  }

  /** A problem that stops its asset and fails the build. The arguments are the record's. */
  public static Diagnostic error(String code, Location location, String message, String hint) {
    return new Diagnostic(Severity.ERROR, code, location, message, hint, "");
  }

  /** A problem that fails only a strict build. The arguments are the record's. */
  public static Diagnostic warning(String code, Location location, String message, String hint) {
    return new Diagnostic(Severity.WARNING, code, location, message, hint, "");
  }

  /** A choice that the build made, which fails no build. The arguments are the record's. */
  public static Diagnostic note(String code, Location location, String message, String hint) {
    return new Diagnostic(Severity.NOTE, code, location, message, hint, "");
  }

  /** Whether the severity is {@link Severity#ERROR}. */
  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** Orders by place, so that a report reads the same whichever thread found what. */
  @Override
  public int compareTo(Diagnostic other) {
    return Comparator.comparing((Diagnostic d) -> d.location.file())
        .thenComparingInt(d -> d.location.line())
        .thenComparingInt(d -> d.location.column())
        .thenComparing(Diagnostic::severity)
        .thenComparing(Diagnostic::code)
        .thenComparing(Diagnostic::message)
        .thenComparing(Diagnostic::hint)
        .compare(this, other);
  }
}
