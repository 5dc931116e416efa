package dev.saggar.cli.internal.picture;

import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.pipeline.presentation.ExhibitContext;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** How {@code render} or {@code preview} wants assets shown. */
public record ExhibitOptions(
    PackTextures textures,
    Optional<String> text,
    boolean repeats,
    Optional<String> key,
    Optional<Locale> locale,
    Map<String, String> values,
    float wrapWidth)
    implements ExhibitContext {
  /** With no choice of a string. */
  public ExhibitOptions(PackTextures textures, Optional<String> text, boolean repeats) {
    this(textures, text, repeats, Optional.empty(), Optional.empty(), Map.of(), 0);
  }
}
