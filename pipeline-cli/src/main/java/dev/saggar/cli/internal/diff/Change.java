package dev.saggar.cli.internal.diff;

import java.util.Set;

/**
 * What happened to one asset.
 *
 * @param type the later type, or the earlier one of an asset that was removed
 * @param aspects what differs in an asset that both packs have
 */
record Change(Kind kind, String name, String type, Set<Aspect> aspects, Side before, Side after) {
  enum Kind {
    ADDED,
    REMOVED,
    CHANGED,
    /** The same asset, on pages that are stored in another way. */
    REFORMATTED
  }

  enum Aspect {
    TYPE,
    CONTENT,
    SCALE,
    GEOMETRY,
    PIXELS,
    FORMAT
  }

  /**
   * An asset's cost in one of the packs.
   *
   * @param format how its pages are stored; empty if it has none
   */
  record Side(long bytes, long gpuBytes, String format) {
    static final Side ABSENT = new Side(0, 0, "");

    Side plus(Side other) {
      return new Side(bytes + other.bytes, gpuBytes + other.gpuBytes, format);
    }
  }

  long growth() {
    return after.bytes - before.bytes;
  }

  long gpuGrowth() {
    return after.gpuBytes - before.gpuBytes;
  }
}
