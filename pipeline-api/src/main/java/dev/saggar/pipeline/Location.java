package dev.saggar.pipeline;

/**
 * A place in a source file.
 *
 * @param file the path relative to the asset folder, with slashes
 * @param line from 1, or 0 where the format has no lines
 * @param column from 1, or 0 if unknown
 */
public record Location(String file, int line, int column) {
  /** A whole file. */
  public static Location of(String file) {
    return new Location(file, 0, 0);
  }

  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + (line > 0 && column > 0 ? ":" + column : "");
  }
}
