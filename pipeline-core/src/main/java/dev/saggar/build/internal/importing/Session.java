package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.region.RegionPixels;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.pipeline.Source;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What the steps of one build share. Safe for any number of threads. */
public final class Session {
  private final AssetTree tree;
  private final Settings settings;
  private final Plugins plugins;
  private final Pictures pictures = new Pictures(this);
  private final RegionPixels regions;
  private final Map<String, Outcome<Object>> loaded = new ConcurrentHashMap<>();

  public Session(AssetTree tree, Settings settings, Plugins plugins) {
    this.tree = tree;
    this.settings = settings;
    this.plugins = plugins;
    this.regions = new RegionPixels(pictures::bitmap, settings.maxPageSize());
  }

  public Settings settings() {
    return settings;
  }

  /** A region's pixels, as they go on its page. */
  public int[] pixels(MeasuredRegion region) {
    return regions.take(region);
  }

  AssetTree tree() {
    return tree;
  }

  Plugins plugins() {
    return plugins;
  }

  Pictures pictures() {
    return pictures;
  }

  RegionPixels regions() {
    return regions;
  }

  /**
   * Imports a file for another. Two threads may both do the work at first; waiting for each other
   * instead could deadlock on files that name each other.
   */
  Outcome<Object> load(String name, RecordingContext context, Supplier<Source> source) {
    Outcome<Object> outcome = loaded.get(name);
    if (outcome == null) {
      outcome = Outcome.of(context.trace(), () -> context.importContent(source.get()));
      if (!outcome.trace().contextual) {
        loaded.putIfAbsent(name, outcome);
      }
    }
    return outcome;
  }
}
