package dev.saggar.pipeline;

import java.util.List;
import java.util.ServiceLoader;

/**
 * Makes assets of several files, which no single one of them names. It runs once for each folder in
 * which {@code saggar.toml} gives some files one of its {@link #triggers}. Folder importers are
 * found by {@link ServiceLoader}, and one instance serves many threads at once.
 */
public interface FolderImporter extends Stage {
  /**
   * The settings that each gather a file for this importer, by any value but their default. They
   * need not be declared again.
   */
  List<Setting<?>> triggers();

  /**
   * The folder whose step takes a file, without a final slash; by default the file's own. It must
   * be one that the file is in.
   */
  default String folderOf(String file) {
    return AssetPaths.folder(file);
  }

  /**
   * Reads some files, and {@linkplain ImportContext#emit(String, Object) emits} assets, which are
   * named {@code FOLDER#LABEL}.
   *
   * @param folder ends in a slash; the asset folder itself is {@code ./}
   * @param files the names of the gathered files, sorted, with one file for each set of variants
   * @throws ContentException if the files cannot be used
   */
  void read(String folder, List<String> files, ImportContext context);
}
