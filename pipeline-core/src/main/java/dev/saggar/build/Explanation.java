package dev.saggar.build;

/** Why a step ran and was not served by a cache. */
public final class Explanation {
  private final String step;
  private final String reason;

  Explanation(String step, String reason) {
    this.step = step;
    this.reason = reason;
  }

  /** The file that was imported, or the page that was made. */
  public String step() {
    return step;
  }

  /** The cause, in words for people. Their wording may change. */
  public String reason() {
    return reason;
  }

  @Override
  public String toString() {
    return step + ": " + reason;
  }
}
