package dev.saggar.pipeline;

import java.util.ServiceLoader;
import java.util.Set;

/**
 * Reads one kind of source file into content. Importers are found by {@link ServiceLoader}, and one
 * instance serves many threads at once.
 *
 * @param <T> the content, which needs a {@link ContentWriter}; the built-in types have theirs
 */
public interface Importer<T> {
  /**
   * The endings of the files to read, in lower case and without the first dot. The longest wins.
   */
  Set<String> extensions();

  /**
   * Reads a file. The result may depend only on {@code source} and on what {@code context} gives.
   *
   * @throws ContentException if the file cannot be used
   */
  T read(Source source, ImportContext context);

  /** Whether to read a file whose extension no importer claims, going by its content. */
  default boolean recognises(Source source) {
    return false;
  }

  /** The keys that this importer asks {@link ImportContext#setting} for. */
  default Set<String> settings() {
    return Set.of();
  }
}
