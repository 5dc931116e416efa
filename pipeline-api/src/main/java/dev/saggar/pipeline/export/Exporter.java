package dev.saggar.pipeline.export;

import java.util.ServiceLoader;
import java.util.Set;

/**
 * Writes a build's assets as the files of one engine, in place of packs. Exporters are found by
 * {@link ServiceLoader}, and a plug-in's takes the place of a built-in one for the same engine.
 */
public interface Exporter {
  /** Which way round an engine expects a frame that is turned on its page. */
  enum Rotation {
    /** Frames stay upright. */
    NONE,
    /** A quarter turn clockwise, as in a pack. */
    CLOCKWISE,
    /** A quarter turn the other way. */
    ANTICLOCKWISE
  }

  /** The word that chooses it after {@code --for}, such as {@code phaser}. */
  String engine();

  /** How the packer may turn frames; not at all by default. */
  default Rotation rotation() {
    return Rotation.NONE;
  }

  /**
   * The keys of {@code saggar.toml} that the engine has no use for, such as {@code mesh}. The build
   * goes on as if they were not there, and warns where they stand.
   */
  default Set<String> ignoredSettings() {
    return Set.of();
  }

  /** Says which files to write. It must say the same for the same assets. */
  void export(ExportContext context);
}
