package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.settings.Settings;
import org.jspecify.annotations.Nullable;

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
    SETTING,
    /** How the settings have this picture's regions cut. */
    CUTTING
  }

  /** Says in words that the answer is no longer {@code before}. */
  public String describeChange(String before) {
    return switch (kind) {
      case EXISTS -> subject + (before.isEmpty() ? " has appeared" : " has gone");
      case CONTENT -> subject + " has changed";
      case EXTENSION -> "a ." + subject + " file has appeared or gone";
      case NAMESAKES -> "a file named " + subject + " has appeared or gone";
      case SETTING ->
          "the setting "
              + subject.replaceFirst(" ", " for ").replace(Settings.FRAME, "/")
              + " has changed";
      case CUTTING -> "the settings for " + subject + " have changed";
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Lookup lookup && kind == lookup.kind && subject.equals(lookup.subject);
  }

  @Override
  public int hashCode() {
    return subject.hashCode() + kind.ordinal();
  }
}
