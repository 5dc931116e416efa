package dev.saggar.build;

import dev.saggar.build.internal.export.ExportFolder;
import dev.saggar.build.internal.folder.Stamp;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files that a build exported for another engine. */
public final class ExportSummary {
  /** By each file and the list of them, its stamp. */
  final Map<Path, Long> stamps = new LinkedHashMap<>();

  private final Path folder;
  private final List<String> files;
  private final long size;
  private final ExportFolder.Changes changes;

  ExportSummary(Path folder, List<String> files, long size, ExportFolder.Changes changes) {
    this.folder = folder;
    this.files = files;
    this.size = size;
    this.changes = changes;
    Stream.concat(Stream.of(ExportFolder.listFile(folder)), files.stream().map(folder::resolve))
        .forEach(file -> stamps.put(file, Stamp.of(file).value()));
  }

  /** The output folder. */
  public Path folder() {
    return folder;
  }

  /** The paths of all its files below that folder, with slashes, sorted. */
  public List<String> files() {
    return files;
  }

  /** The bytes of all its files. */
  public long size() {
    return size;
  }

  /** How many files were new or had changed. The rest were left alone. */
  public int written() {
    return changes.written();
  }

  /** How many files of an earlier export were removed. */
  public int removed() {
    return changes.removed();
  }

  /** Whether any file was written or removed. */
  public boolean changed() {
    return written() + removed() > 0;
  }
}
