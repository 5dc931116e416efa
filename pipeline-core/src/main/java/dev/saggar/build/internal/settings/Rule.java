package dev.saggar.build.internal.settings;

import dev.saggar.pipeline.Location;
import java.util.List;
import java.util.Map;

/**
 * Values for the files that match any of some patterns.
 *
 * @param location of its patterns
 */
public record Rule(List<Glob> globs, Map<String, String> values, Location location) {
  boolean matches(String name) {
    for (Glob glob : globs) {
      if (glob.matches(name)) {
        return true;
      }
    }
    return false;
  }
}
