package dev.saggar.build.internal.region;

/** What the rules ask for a picture's regions. */
public enum Cutting {
  TRIMMED,
  UNTRIMMED,
  /** Untrimmed, and each on a page of its own. */
  STANDALONE
}
