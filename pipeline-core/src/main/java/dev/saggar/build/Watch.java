package dev.saggar.build;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.FolderEvents;
import dev.saggar.build.internal.folder.Stamp;
import dev.saggar.build.internal.importing.Claims;
import dev.saggar.build.internal.importing.PluginJars;
import dev.saggar.build.internal.importing.Plugins;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds a folder, and again after each change. */
final class Watch {
  /**
   * How long to look away when no event comes. Network drives and files outside the folder send
   * none.
   */
  private static final long POLL_MILLIS = 1000;

  /**
   * A failure may be a file that is half saved, so it is reported only if nothing follows for this
   * long.
   */
  private static final long DOUBT_MILLIS = 400;

  /** A file that never stops changing must not hold the others up for longer than these pauses. */
  private static final int MOST_PAUSES = 8;

  /** These can pass with no change to the folder, as when a full disk is given room. */
  private static final Set<String> PASSING =
      Set.of("write-failed", "unreadable-file", "encoder-failure", "foreign-file");

  private static final long RETRY_MILLIS = 2000;

  private final BuildOptions options;
  private final Path output;
  private final Consumer<BuildResult> listener;
  private @Nullable RemoteCache server;
  private Inputs seen = Inputs.UNKNOWN;
  private @Nullable List<Long> jars;
  private final Map<Path, Long> outputs = new HashMap<>();
  private OptionalLong retryNanos = OptionalLong.empty();

  Watch(BuildOptions options, Path output, Consumer<BuildResult> listener) {
    this.options = options;
    this.output = output;
    this.listener = listener;
    this.server = options.remoteCache;
  }

  void run() throws InterruptedException {
    try (FolderEvents events = new FolderEvents(options.source)) {
      BuildResult reported = build(events);
      listener.accept(reported);
      while (true) {
        if (awaitChange(events, POLL_MILLIS)) {
          BuildResult result = buildUntilSure(events);
          if (isNews(result, reported)) {
            reported = result;
            listener.accept(result);
          }
          // Pages lie outside the heap, and only a full collection frees them. Builds leave too
          // little on the heap to bring one about, so each save would add its pages for good.
          System.gc();
        }
      }
    }
  }

  /** A failure that a further change leaves as it is was not of a file that is half saved. */
  private BuildResult buildUntilSure(FolderEvents events) throws InterruptedException {
    BuildResult result = build(events);
    for (int i = 0;
        i < MOST_PAUSES && !result.succeeded() && awaitChange(events, DOUBT_MILLIS);
        i++) {
      List<Diagnostic> before = result.diagnostics();
      result = build(events);
      if (i > 0 && result.diagnostics().equals(before)) {
        break;
      }
    }
    return result;
  }

  private BuildResult build(FolderEvents events) throws InterruptedException {
    List<Long> before = jars;
    jars = PluginJars.stamps(options.pluginJars);
    if (!jars.equals(before)) {
      learnFormats(events);
    }
    BuildResult result;
    try {
      result = Build.run(options, output, server);
    } catch (CancellationException e) {
      Thread.interrupted();
      throw new InterruptedException(e.getMessage());
    }
    // An interrupt closes files under the build, whose errors then say nothing of the assets.
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    // A server that has failed is not asked again, or every save would wait for it.
    server = result.lostRemoteCache ? null : server;
    seen = result.inputs.equals(Inputs.UNKNOWN) ? seen : result.inputs;
    noteOutputs(result);
    boolean mayPass =
        result.diagnostics().stream().anyMatch(problem -> PASSING.contains(problem.code()));
    // A long build that keeps failing takes at most a fifth of the time.
    retryNanos =
        mayPass
            ? OptionalLong.of(
                System.nanoTime() + Math.max(RETRY_MILLIS, 4 * result.millis) * 1_000_000)
            : OptionalLong.empty();
    return result;
  }

  private void noteOutputs(BuildResult result) {
    outputs.clear();
    result.packs().forEach(pack -> outputs.put(pack.file(), pack.stamp));
    if (!outputs.isEmpty()) {
      Path list = new PackFolder(output).listFile();
      outputs.put(list, Stamp.of(list).value());
      if (options.ids != null) {
        outputs.put(options.ids.file(), Stamp.of(options.ids.file()).value());
      }
    }
    result.export().ifPresent(export -> outputs.putAll(export.stamps));
  }

  /** The latest edition skips the fewest files, so no change that matters is missed. */
  private void learnFormats(FolderEvents events) {
    try (PluginJars plugins = PluginJars.open(options.pluginJars, options.plugins)) {
      Claims claims = Plugins.load(plugins.loader()).stages(Settings.LATEST_EDITION).claims();
      events.expect(claims::isSkipped, claims::isSelfChecking);
    } catch (ContentException e) {
      // The build reports it.
    }
  }

  /** Waits for a change, and then for the changes to pause. Returns false if none came in time. */
  private boolean awaitChange(FolderEvents events, long millis) throws InterruptedException {
    if (events.await(millis)) {
      return true;
    }
    Inputs now = look();
    if (now.stamps().equals(seen.stamps())) {
      return !PluginJars.stamps(options.pluginJars).equals(jars)
          || outputs.entrySet().stream()
              .anyMatch(file -> Stamp.of(file.getKey()).value() != file.getValue())
          || (retryNanos.isPresent() && System.nanoTime() - retryNanos.getAsLong() > 0);
    }
    // It came unannounced, perhaps because the folder is a new one of the same name.
    events.listen();
    for (int i = 0; i < MOST_PAUSES && !now.stamps().equals(seen.stamps()); i++) {
      seen = now;
      now = events.await(FolderEvents.LONG_PAUSE_MILLIS) ? seen : look();
    }
    return true;
  }

  private Inputs look() {
    try (AssetTree tree = AssetTree.open(options.source)) {
      return Inputs.of(tree, seen.unlisted());
    } catch (ContentException e) {
      return Inputs.UNKNOWN;
    }
  }

  private static boolean isNews(BuildResult result, BuildResult reported) {
    return result.packs().stream().anyMatch(PackSummary::changed)
        || result.export().filter(ExportSummary::changed).isPresent()
        || !files(result).equals(files(reported))
        || !result.diagnostics().equals(reported.diagnostics());
  }

  private static List<Path> files(BuildResult result) {
    return result.packs().stream().map(PackSummary::file).toList();
  }
}
