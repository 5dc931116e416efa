package dev.saggar.build.internal.export;

import dev.saggar.build.internal.importing.Guard;
import dev.saggar.build.internal.settings.EngineLimits;
import dev.saggar.pipeline.export.Exporter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds exporters. */
public final class Exporters {
  private static final String BUILT_IN = "dev.saggar.exporters.";

  private Exporters() {}

  /**
   * By their engines. A plug-in's beats a built-in one, so that a new engine here breaks no
   * plug-in.
   */
  public static SortedMap<String, Exporter> load(ClassLoader loader) {
    List<Exporter> found = new ArrayList<>();
    try {
      ServiceLoader.load(Exporter.class, loader).forEach(found::add);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw Guard.unloadable("a plug-in", e);
    }
    found.sort(
        Comparator.comparing((Exporter one) -> one.getClass().getName().startsWith(BUILT_IN))
            .thenComparing(one -> one.getClass().getName()));
    SortedMap<String, Exporter> byEngine = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Exporter exporter : found) {
      Guard.ask(
          exporter,
          () -> {
            limits(exporter);
            byEngine.putIfAbsent(exporter.engine(), exporter);
          });
    }
    return byEngine;
  }

  public static EngineLimits limits(Exporter exporter) {
    return new EngineLimits(
        exporter.engine(),
        Set.copyOf(exporter.ignoredSettings()),
        !exporter.rotation().equals(Exporter.Rotation.NONE));
  }
}
