package dev.saggar.engine.services;

import java.io.File;
import java.io.IOException;

/** For hosts: where a game's saved data belongs. Games use {@code Storage}. */
public interface SaveFolder {
  /** A folder of this game's own, which need not exist yet. */
  File path();

  /**
   * Renames a file over another in one step, and makes that last through a loss of power where the
   * platform can. The default suits Android and other Unix systems.
   */
  default void replace(File from, File to) throws IOException {
    if (!from.renameTo(to)) {
      throw new IOException("cannot rename " + from + " to " + to.getName());
    }
  }
}
