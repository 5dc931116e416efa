package dev.saggar.build.internal.settings;

import java.util.List;
import java.util.Map;

/** Values for the files that match any of some patterns. */
record Rule(List<Glob> globs, Map<String, String> values) {
  boolean matches(String name) {
    return globs.stream().anyMatch(glob -> glob.matches(name));
  }
}
