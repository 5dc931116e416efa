package dev.saggar.desktop;

import dev.saggar.engine.gl.Gl;
import dev.saggar.engine.graphics.GraphicsException;
import java.util.Objects;
import java.util.function.Function;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengles.GLES;
import org.lwjgl.system.Platform;

/** The two kinds of OpenGL that a desktop may have, the preferred one first. */
enum Flavor {
  ES,
  CORE;

  /** Names the one kind to try: {@code es} or {@code core}. */
  static final String PROPERTY = "saggar.gl";

  /** The calls of the context that is current on this thread. */
  Gl bind() {
    if (this == ES) {
      GLES.createCapabilities();
      return new EsGl();
    }
    GL.createCapabilities();
    return new CoreGl();
  }

  /**
   * Tries each kind in turn. If none opens, the error names the Debian packages that would help.
   */
  static <T> T firstThatOpens(String packages, Function<Flavor, T> open) {
    String only = System.getProperty(PROPERTY, "");
    Throwable first = null;
    for (Flavor flavor : values()) {
      try {
        if (only.isEmpty() || only.equalsIgnoreCase(flavor.name())) {
          return open.apply(flavor);
        }
      } catch (GraphicsException | IllegalStateException | LinkageError e) {
        first = first == null ? e : first;
      }
    }
    if (first == null) {
      throw new GraphicsException(PROPERTY + " must be es or core, not \"" + only + '"');
    }
    String cause =
        Objects.toString(first.getMessage(), first.toString()).lines().findFirst().orElse("");
    throw new GraphicsException(
        "drawing needs OpenGL ES 3.0 or OpenGL 3.3, and neither opens here ("
            + cause
            + "). "
            + (Platform.get() == Platform.LINUX
                ? "On Debian or Ubuntu, run: sudo apt-get install " + packages
                : "Install the latest driver from the graphics card's maker; a remote desktop or a virtual machine may offer no OpenGL"),
        first);
  }
}
