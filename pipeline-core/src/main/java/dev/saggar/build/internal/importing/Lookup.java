package dev.saggar.build.internal.importing;

/** One question that a step asked of the world. Its result is a function of the answers. */
public record Lookup(Kind kind, String subject) {
  /** What was asked. */
  public enum Kind {
    /** Whether there is a file of this name. */
    EXISTS,
    /** The bytes of this file. */
    CONTENT,
    /** The files with this extension. */
    EXTENSION,
    /** The files with this stem, in any folder and letter case. */
    NAMESAKES,
    /** What the rules say: a key, a space, and a file. */
    SETTING
  }
}
