package dev.saggar.importers.internal.glyph;

import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FreeType;

/** Loads FreeType, whose native library holds HarfBuzz too, when the first font is opened. */
final class Natives {
  /** Rasterizing keeps no state in a library, so all threads share this one. */
  static final long RASTERIZER = newLibrary();

  static {
    Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
  }

  private Natives() {}

  static long newLibrary() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer library = stack.mallocPointer(1);
      if (FreeType.FT_Init_FreeType(library) != 0) {
        throw new OutOfMemoryError("FreeType cannot start");
      }
      return library.get(0);
    }
  }

  static String describe(int error) {
    return Objects.requireNonNullElse(FreeType.FT_Error_String(error), "FreeType's error " + error);
  }
}
