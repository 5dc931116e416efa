package dev.saggar.build;

import dev.saggar.pipeline.Diagnostic;
import java.util.List;

/** What a build did. */
public final class BuildResult {
  private final boolean succeeded;
  private final List<Diagnostic> diagnostics;
  private final List<PackSummary> packs;
  private final int assetCount;
  private final long sourceBytes;
  private final int built;

  BuildResult(
      boolean succeeded,
      List<Diagnostic> diagnostics,
      List<PackSummary> packs,
      int assetCount,
      long sourceBytes,
      int built) {
    this.succeeded = succeeded;
    this.diagnostics = List.copyOf(diagnostics);
    this.packs = List.copyOf(packs);
    this.assetCount = assetCount;
    this.sourceBytes = sourceBytes;
    this.built = built;
  }

  /** Whether there was no error, and in a strict build no warning. */
  public boolean succeeded() {
    return succeeded;
  }

  /** Every problem, sorted by file and position. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The packs that were written. */
  public List<PackSummary> packs() {
    return packs;
  }

  /** The assets that had no error. */
  public int assetCount() {
    return assetCount;
  }

  /** The size of the folder's files, without the skipped ones. */
  public long sourceBytes() {
    return sourceBytes;
  }

  /** The import and page steps that ran. */
  public int built() {
    return built;
  }
}
