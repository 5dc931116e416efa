package dev.saggar.engine.services;

import java.util.Locale;

/** The system around the game. */
public interface OperatingSystem {
  /** The player's language and region. */
  Locale locale();

  /**
   * Hands an {@code http}, {@code https} or {@code mailto} link to another app. Returns false for
   * any other link, and if there is no app to ask.
   */
  boolean openLink(String link);

  /** For hosts: whether {@link #openLink} takes this. Other schemes can name files and programs. */
  static boolean isLink(String link) {
    return link.matches("(https?://|mailto:)[^\\s\"\\p{Cntrl}]+");
  }
}
