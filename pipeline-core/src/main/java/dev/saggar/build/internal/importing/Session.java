package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Snapshot;
import dev.saggar.build.internal.region.Cutting;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.region.RegionPixels;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.pack.Page;
import dev.saggar.pipeline.Source;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What the steps of one build share. Safe for any number of threads. */
public final class Session {
  private static final int WORTH_SHARING = 16 << 10;

  private final Snapshot files;
  private final Settings settings;
  private final Plugins plugins;
  private final Pictures pictures = new Pictures(this);
  private final RegionPixels regions;
  private final Map<String, Outcome<Object>> loaded = new ConcurrentHashMap<>();

  private final Map<String, WeakReference<byte[]>> lately = new ConcurrentHashMap<>();

  public Session(Snapshot files, Settings settings, Plugins plugins) {
    this.files = files;
    this.settings = settings;
    this.plugins = plugins;
    this.regions = new RegionPixels(pictures::bitmap);
  }

  public Settings settings() {
    return settings;
  }

  /** A region's pixels, as they go on its page. */
  public int[] pixels(MeasuredRegion region) {
    return regions.take(region);
  }

  public Snapshot files() {
    return files;
  }

  /** The answer that a look-up gets in this build. */
  public String answer(Lookup lookup) {
    String subject = lookup.subject();
    return switch (lookup.kind()) {
      case EXISTS -> tree().locate(subject).orElse("");
      case CONTENT -> tree().locate(subject).isEmpty() ? "" : String.valueOf(files.hash(subject));
      case EXTENSION -> String.join("\0", tree().withExtension(subject));
      case NAMESAKES -> String.join("\0", tree().namesakes(subject));
      case SETTING -> {
        int space = subject.indexOf(' ');
        yield settings
            .value(subject.substring(space + 1), subject.substring(0, space))
            .map("="::concat)
            .orElse("");
      }
      case CUTTING -> cutting(subject).toString();
    };
  }

  Cutting cutting(String picture) {
    boolean standalone = settings.flag(picture, Settings.STANDALONE, false);
    int longest = Integer.MAX_VALUE;
    for (Style style : settings.styles(picture)) {
      standalone |= style.wrap() != Page.Wrap.CLAMP;
      longest = Math.min(longest, style.longestSide(settings.maxPageSize()));
    }
    return new Cutting(settings.flag(picture, Settings.TRIM, true), standalone, longest);
  }

  /**
   * Reads a file. One picture may be named by each of a thousand tiles, and is not read for each.
   */
  byte[] read(String name) {
    WeakReference<byte[]> last = lately.get(name);
    byte[] bytes = last == null ? null : last.get();
    if (bytes == null) {
      bytes = files.read(name);
      if (bytes.length >= WORTH_SHARING) {
        lately.put(name, new WeakReference<>(bytes));
      }
    }
    return bytes;
  }

  AssetTree tree() {
    return files.tree();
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
