package dev.saggar.build;

import dev.saggar.pack.Compression;
import java.nio.file.Path;

/** A pack that a build wrote, and what it costs. */
public final class PackSummary {
  final long stamp;
  private final Path file;
  private final boolean changed;
  private final Compression compression;
  private final int assetCount;
  private final int pageCount;
  private final long size;
  private final long gpuBytes;

  PackSummary(
      Path file,
      long stamp,
      boolean changed,
      Compression compression,
      int assetCount,
      int pageCount,
      long size,
      long gpuBytes) {
    this.file = file;
    this.stamp = stamp;
    this.changed = changed;
    this.compression = compression;
    this.assetCount = assetCount;
    this.pageCount = pageCount;
    this.size = size;
    this.gpuBytes = gpuBytes;
  }

  /** The pack's file, in the output folder. */
  public Path file() {
    return file;
  }

  /** False if the file already had these bytes, and was left alone. */
  public boolean changed() {
    return changed;
  }

  /** How its sections are stored. */
  public Compression compression() {
    return compression;
  }

  /** The assets in the pack's first variant. */
  public int assetCount() {
    return assetCount;
  }

  /** The atlas pages of the pack's first variant. */
  public int pageCount() {
    return pageCount;
  }

  /** The size of the file in bytes. */
  public long size() {
    return size;
  }

  /** The bytes that the first variant's pages take when all of them are on the GPU. */
  public long gpuBytes() {
    return gpuBytes;
  }
}
