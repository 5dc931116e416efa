package dev.saggar.importers.internal;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Source;

/** The limit that maps, tilesets, templates, fonts and property lists share. */
public final class Descriptors {
  /** A parsed file takes many times its size in memory. */
  private static final int MAX_SIZE = 64 << 20;

  private Descriptors() {}

  /** Throws if the file is too large to parse. */
  public static void checkSize(Source source) {
    if (source.bytes().length > MAX_SIZE) {
      throw new ContentException(
          "too-large",
          source.location(),
          "the file has "
              + source.bytes().length
              + " bytes, and the limit for a map, tileset, font or property list is "
              + (MAX_SIZE >> 20)
              + " MiB",
          "split it, or save it in a binary or compressed form");
    }
  }
}
