package dev.saggar.build;

import dev.saggar.build.internal.cache.Tally;
import dev.saggar.pipeline.Diagnostic;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a build did. */
public final class BuildResult {
  private boolean succeeded;
  private List<Diagnostic> diagnostics;
  private final List<PackSummary> packs;
  private final int assetCount;
  private final long sourceBytes;
  private final List<Tally.Run> runs;
  private final int cached;
  final Inputs inputs;
  long millis;
  boolean lostRemoteCache;
  @Nullable ExportSummary export;

  BuildResult(
      boolean succeeded,
      List<Diagnostic> diagnostics,
      List<PackSummary> packs,
      int assetCount,
      long sourceBytes,
      List<Tally.Run> runs,
      int cached,
      Inputs inputs) {
    this.succeeded = succeeded;
    this.diagnostics = List.copyOf(diagnostics);
    this.packs = List.copyOf(packs);
    this.assetCount = assetCount;
    this.sourceBytes = sourceBytes;
    this.runs = runs;
    this.cached = cached;
    this.inputs = inputs;
  }

  /** Fails the build for something that came after the packs. */
  void fail(Diagnostic error) {
    succeeded = false;
    diagnostics = Stream.concat(diagnostics.stream(), Stream.of(error)).sorted().toList();
  }

  /** Adds the warning about a server, which says nothing of the assets and fails no build. */
  void loseRemoteCache(Diagnostic warning) {
    lostRemoteCache = true;
    diagnostics = Stream.concat(diagnostics.stream(), Stream.of(warning)).sorted().toList();
  }

  /** Whether there was no error, and in a strict build no warning but one about a server. */
  public boolean succeeded() {
    return succeeded;
  }

  /** Every problem, sorted by file and position. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The build's packs, the main one first; none if it stopped before writing. */
  public List<PackSummary> packs() {
    return packs;
  }

  /**
   * What an export wrote in place of packs; empty for a build of packs, or if it stopped before
   * writing.
   */
  public Optional<ExportSummary> export() {
    return Optional.ofNullable(export);
  }

  /** The assets that had no error. */
  public int assetCount() {
    return assetCount;
  }

  /** The bytes of the folder's files, without the skipped ones. */
  public long sourceBytes() {
    return sourceBytes;
  }

  /**
   * The files that it read or looked for besides the folder's listed ones: those outside it, and
   * hidden ones. They are named from the folder, with slashes.
   */
  public List<String> otherFiles() {
    return inputs.unlisted();
  }

  /** The import and page steps that ran. */
  public int built() {
    return runs.size();
  }

  /** The import and page steps that a cache served. */
  public int cached() {
    return cached;
  }

  /** Why each step ran, sorted by step. */
  public List<Explanation> explanations() {
    return runs.stream()
        .map(run -> new Explanation(run.step(), run.reason()))
        .sorted(Comparator.comparing(Explanation::step))
        .toList();
  }

  /** How many milliseconds the build took. */
  public long millis() {
    return millis;
  }
}
