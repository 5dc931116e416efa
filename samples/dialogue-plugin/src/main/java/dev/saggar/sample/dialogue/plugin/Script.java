package dev.saggar.sample.dialogue.plugin;

import dev.saggar.pipeline.content.Region;
import java.util.List;
import java.util.Optional;

/** A dialogue between its importer and its writer. */
public record Script(List<Line> lines) {
  /** What one speaker says. */
  public record Line(String speaker, Optional<Region> portrait, String text) {}
}
