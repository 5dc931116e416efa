package dev.saggar.build;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.Plugins;
import dev.saggar.build.internal.importing.Session;
import dev.saggar.build.internal.link.Linker;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.SettingsFile;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.Compression;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of the stages: scan, import, pack atlases, link. */
final class Build {
  private static final String PACK_NAME = "main.pack";

  private final BuildOptions options;
  private final @Nullable Path output;
  private final Set<Diagnostic> diagnostics = new TreeSet<>();
  private final List<PackSummary> packs = new ArrayList<>();
  private int assetCount;
  private long sourceBytes;
  private int built;

  Build(BuildOptions options, @Nullable Path output) {
    this.options = options;
    this.output = output;
  }

  BuildResult run() {
    List<Diagnostic> report;
    try (AssetTree tree = AssetTree.open(options.source);
        Workers workers = new Workers(options.jobs, options.progress)) {
      try {
        compile(tree, workers);
      } catch (ContentException e) {
        diagnostics.add(e.diagnostic());
      }
      report = Excerpts.addTo(diagnostics, tree);
    } catch (ContentException e) {
      diagnostics.add(e.diagnostic());
      report = List.copyOf(diagnostics);
    }
    return new BuildResult(isClean(), report, packs, assetCount, sourceBytes, built);
  }

  private void compile(AssetTree tree, Workers workers) {
    Plugins plugins = Plugins.load(options.plugins);
    Settings settings =
        SettingsFile.read(tree, plugins.settingKeys(), diagnostics::add)
            .overriddenBy(options.atlas, options.maxPageSize, options.compression);
    if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
      // Building with half of the rules would only bury this under errors that follow from it.
      return;
    }
    Predicate<String> wanted = name -> !settings.flag(name, Settings.IGNORE, false);
    tree.problems().stream()
        .filter(d -> wanted.test(d.location().file()))
        .forEach(diagnostics::add);
    List<String> files = tree.assetFiles().stream().filter(wanted).toList();
    sourceBytes = files.stream().mapToLong(tree::size).sum();

    Session session = new Session(tree, settings, plugins);
    Catalog catalog = Catalog.importAll(session, files, workers);
    diagnostics.addAll(catalog.diagnostics());
    assetCount = catalog.assets().size();
    built = catalog.stepCount();
    if (output != null && (isClean() || options.keepGoing)) {
      write(output.resolve(PACK_NAME), catalog, session, workers);
    }
  }

  private void write(Path file, Catalog catalog, Session session, Workers workers) {
    Compression compression = session.settings().compression();
    List<MeasuredRegion> regions =
        catalog.assets().stream().flatMap(asset -> asset.regions().stream()).toList();
    AtlasPlan plan = AtlasPlan.of(regions, session.settings(), workers);
    long size = new Linker(catalog, plan, compression).write(file, session::pixels, workers);
    built += plan.pages().size();
    long gpuBytes = plan.pages().stream().mapToLong(PagePlan::byteSize).sum();
    packs.add(new PackSummary(file, compression, assetCount, plan.pages().size(), size, gpuBytes));
  }

  private boolean isClean() {
    return diagnostics.stream().noneMatch(d -> d.isError() || options.strict);
  }
}
