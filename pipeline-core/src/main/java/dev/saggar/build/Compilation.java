package dev.saggar.build;

import dev.saggar.build.internal.atlas.LargePictures;
import dev.saggar.build.internal.atlas.PageMaker;
import dev.saggar.build.internal.cache.PageCache;
import dev.saggar.build.internal.cache.StepCache;
import dev.saggar.build.internal.cache.Stores;
import dev.saggar.build.internal.cache.Tally;
import dev.saggar.build.internal.disk.ScratchFolder;
import dev.saggar.build.internal.export.Export;
import dev.saggar.build.internal.export.ExportFolder;
import dev.saggar.build.internal.export.Exporters;
import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Snapshot;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.importing.Catalog;
import dev.saggar.build.internal.importing.LaterEdition;
import dev.saggar.build.internal.importing.Plugins;
import dev.saggar.build.internal.importing.Rounds;
import dev.saggar.build.internal.importing.Session;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.build.internal.link.PackSize;
import dev.saggar.build.internal.rules.IdleRules;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.variant.Variant;
import dev.saggar.build.internal.variant.Variants;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.export.Exporter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * One pass of the stages over a folder: settings, import, atlases, and then a link or an export.
 */
final class Compilation {
  private final BuildOptions options;
  private final Snapshot files;
  private final AssetTree tree;
  private final Stores stores;
  private final Hash code;
  private final Tally tally = new Tally();
  private final Set<Diagnostic> diagnostics = new TreeSet<>();
  private List<PackSummary> packs = List.of();
  private @Nullable ExportSummary exported;
  private int assetCount;
  private long sourceBytes;

  Compilation(BuildOptions options, Snapshot files, Stores stores, Hash code) {
    this.options = options;
    this.files = files;
    this.tree = files.tree();
    this.stores = stores;
    this.code = code;
  }

  BuildResult run(ClassLoader plugins, @Nullable Path output) {
    try (Workers workers = new Workers(options.jobs, options.progress::advance)) {
      compile(Plugins.load(plugins), exporter(plugins), output, workers);
    } catch (ContentException e) {
      diagnostics.add(e.diagnostic());
    }
    List<Diagnostic> report = Excerpts.addTo(diagnostics, tree);
    BuildResult result =
        new BuildResult(
            isClean(),
            report,
            packs,
            assetCount,
            sourceBytes,
            tally.runs(),
            tally.cached(),
            Inputs.of(tree, tree.unlistedFiles()));
    result.export = exported;
    return result;
  }

  private @Nullable Exporter exporter(ClassLoader plugins) {
    if (options.engine == null) {
      return null;
    }
    SortedMap<String, Exporter> all = Exporters.load(plugins);
    if (!all.containsKey(options.engine)) {
      throw new UsageException(
          "there is no exporter for \""
              + options.engine
              + "\"; there are "
              + String.join(", ", all.keySet()));
    }
    return all.get(options.engine);
  }

  private void compile(
      Plugins plugins, @Nullable Exporter exporter, @Nullable Path output, Workers workers) {
    Session session =
        Session.open(
            files,
            plugins,
            options.target,
            options.settings,
            exporter == null ? null : Exporters.limits(exporter),
            diagnostics::add);
    Settings settings = session.settings();
    if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
      // Building with half of the rules would only bury this under errors that follow from it.
      return;
    }

    tree.problems().stream()
        .filter(d -> session.isWanted(d.location().file()))
        .forEach(diagnostics::add);
    List<String> names = session.names();
    sourceBytes = names.stream().mapToLong(tree::size).sum();

    PackSize.checkFiles(tree, names);

    // An export's regions have straight colours, so its steps are kept beside those of a pack.
    String colours = exporter == null ? "" : "\0straight";
    StepCache steps =
        new StepCache(
            stores,
            new Encoder().hash(code).text(colours).toHash(),
            options.source.toAbsolutePath().normalize() + colours,
            session,
            tally);
    steps.load(workers);
    Catalog catalog = new Rounds(session, steps::step, workers, diagnostics::add).importAll();
    // Beside the packing, which keeps only one thread busy.
    Future<?> saving = workers.start(steps::saveBundles);
    try {
      LaterEdition.fold(session, diagnostics);
      if (!settings.rules().isEmpty() && diagnostics.stream().noneMatch(Diagnostic::isError)) {
        IdleRules.find(settings, catalog, names, diagnostics::add);
      }
      List<Variant> variants = Variants.of(catalog, settings, diagnostics::add);
      if (settings.limitsPages()) {
        LargePictures.find(variants, settings.maxPageSize(), diagnostics::add);
      }
      assetCount = variants.get(0).catalog().assets().size();
      if (exporter != null) {
        export(
            new Export(exporter, options.premultiply, session, diagnostics::add),
            variants,
            settings,
            workers,
            output);
      } else if ((output != null || settings.judgesPacks()) && mayWrite()) {
        link(variants, session, workers, output);
      }
    } finally {
      Workers.await(saving);
      steps.saveJournal();
    }
  }

  /** With no {@code output} the packs are made only to be judged, and then dropped. */
  private void link(
      List<Variant> variants, Session session, Workers workers, @Nullable Path output) {
    PageCache pages =
        new PageCache(
            stores,
            code,
            session.settings().compression(),
            new PageMaker(session::pixels, workers),
            tally);
    try (ScratchFolder scratch = output == null ? ScratchFolder.create() : null;
        Packs written = new Packs(session, pages, workers, folder(output, scratch))) {
      written.write(variants, options.base, diagnostics::add);
      if (output != null && mayWrite()) {
        packs = written.commit();
      }
    } catch (IOException e) {
      throw PackFolder.unwritable(ScratchFolder.parent(), e, List.of());
    }
  }

  /** It is planned even after errors, so that one build reports all the problems. */
  private void export(
      Export export,
      List<Variant> variants,
      Settings settings,
      Workers workers,
      @Nullable Path output) {
    export.plan(variants, workers);
    if (settings.allowsLosses()) {
      for (Diagnostic loss : List.copyOf(diagnostics)) {
        if (loss.code().equals("not-exported") && !loss.isError()) {
          diagnostics.remove(loss);
          diagnostics.add(
              Diagnostic.note(loss.code(), loss.location(), loss.message(), loss.hint()));
        }
      }
    }
    if (output != null && mayWrite()) {
      SortedMap<String, ByteBuffer> all = export.finish(stores.shared(), code, tally, workers);
      long size = all.values().stream().mapToLong(ByteBuffer::remaining).sum();
      if (mayWrite()) {
        exported =
            new ExportSummary(
                output,
                List.copyOf(all.keySet()),
                size,
                new ExportFolder(output, options.source).write(all, workers));
      }
    }
  }

  private static PackFolder folder(@Nullable Path output, @Nullable ScratchFolder scratch) {
    return new PackFolder(output != null ? output : Objects.requireNonNull(scratch).path());
  }

  private boolean mayWrite() {
    return isClean() || (options.keepGoing && !files.isStale());
  }

  private boolean isClean() {
    return !files.isStale()
        && diagnostics.stream()
            .noneMatch(
                d ->
                    d.isError() || (options.strict && d.severity() == Diagnostic.Severity.WARNING));
  }
}
