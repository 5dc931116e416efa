package dev.saggar.pipeline.presentation;

import dev.saggar.engine.graphics.PackTextures;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What an {@link Exhibit} is made with, and what the user asked of it. Saggar implements it. */
public interface ExhibitContext {
  /** Makes the pack's regions drawable. */
  PackTextures textures();

  /** The words to show, if the user gave some with {@code --text}. */
  Optional<String> text();

  /** Whether what moves should start again when it ends, as it does in a window. */
  boolean repeats();

  /** The string to show, if the user named one with {@code --key}. */
  default Optional<String> key() {
    return Optional.empty();
  }

  /** The language to show, if the user named one with {@code --locale}. */
  default Optional<Locale> locale() {
    return Optional.empty();
  }

  /** What the user gave placeholders with {@code --value}, by their names. */
  default Map<String, String> values() {
    return Map.of();
  }

  /** The points at which text should wrap, or 0. */
  default float wrapWidth() {
    return 0;
  }
}
