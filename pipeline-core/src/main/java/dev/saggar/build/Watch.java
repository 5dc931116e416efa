package dev.saggar.build;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.FolderEvents;
import dev.saggar.build.internal.importing.PluginJars;
import dev.saggar.pipeline.ContentException;
import java.nio.file.Path;
import java.util.List;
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

  private final BuildOptions options;
  private final Path output;
  private final Consumer<BuildResult> listener;
  private @Nullable RemoteCache server;
  private List<Long> jars = List.of();

  Watch(BuildOptions options, Path output, Consumer<BuildResult> listener) {
    this.options = options;
    this.output = output;
    this.listener = listener;
    this.server = options.remoteCache;
  }

  void run() throws InterruptedException {
    try (FolderEvents events = new FolderEvents(options.source)) {
      BuildResult reported = build();
      listener.accept(reported);
      Inputs seen = reported.inputs;
      while (true) {
        if (events.await(POLL_MILLIS) || hasChanged(seen) || pluginsHaveChanged()) {
          BuildResult result = build();
          while (!result.succeeded() && events.await(DOUBT_MILLIS)) {
            result = build();
          }
          seen = result.inputs;
          if (isNews(result, reported)) {
            reported = result;
            listener.accept(result);
          }
        }
      }
    }
  }

  /** A server that has failed is not asked again, or every save would wait for it. */
  private BuildResult build() {
    jars = PluginJars.stamps(options.pluginJars);
    BuildResult result = Build.run(options, output, server);
    server = result.lostRemoteCache ? null : server;
    return result;
  }

  private boolean pluginsHaveChanged() {
    return !jars.equals(PluginJars.stamps(options.pluginJars));
  }

  private static boolean isNews(BuildResult result, BuildResult reported) {
    return result.packs().stream().anyMatch(PackSummary::changed)
        || !result.diagnostics().equals(reported.diagnostics());
  }

  private boolean hasChanged(Inputs seen) {
    try (AssetTree tree = AssetTree.open(options.source)) {
      return !Inputs.of(tree, seen.unlisted()).stamps().equals(seen.stamps());
    } catch (ContentException e) {
      return !seen.equals(Inputs.UNKNOWN);
    }
  }
}
