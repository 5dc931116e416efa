package dev.saggar.build.internal.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * The jars that start a build or show its result, and take no part in it. Leaving them out of the
 * code's identity lets the command and the Maven goal, on any system, share results. They are known
 * by what they hold, so a jar that holds anything else always counts.
 */
final class Bystanders {
  private static final List<String> PACKAGES =
      List.of(
          "dev/saggar/cli/",
          "dev/saggar/desktop/",
          "dev/saggar/engine/",
          "dev/saggar/maven/",
          "org/codehaus/classworlds/",
          "org/codehaus/plexus/classworlds/",
          "org/lwjgl/egl/",
          "org/lwjgl/glfw/",
          "org/lwjgl/opengl/",
          "org/lwjgl/opengles/",
          "picocli/");

  /** Maven before 3.9 adds this to every goal. */
  private static final String INJECTED = "plexus-utils-1.1.jar";

  private static final int ENTRY = 0x02014b50;
  private static final int ENTRY_SIZE = 46;
  private static final int NAME_LENGTH = 28;
  private static final int EXTRA_LENGTH = 30;
  private static final int COMMENT_LENGTH = 32;

  private Bystanders() {}

  /** {@code directory} is the jar's central directory; any other bytes give false. */
  static boolean include(String jar, byte[] directory) {
    ByteBuffer in = ByteBuffer.wrap(directory).order(ByteOrder.LITTLE_ENDIAN);
    boolean known = jar.equals(INJECTED);
    for (int at = 0; at + ENTRY_SIZE <= directory.length && in.getInt(at) == ENTRY; ) {
      int length = Math.min(in.getChar(at + NAME_LENGTH), directory.length - at - ENTRY_SIZE);
      String name = new String(directory, at + ENTRY_SIZE, length, ISO_8859_1);
      if (isKnown(name)) {
        known = true;
      } else if (!isPackaging(name)) {
        return jar.equals(INJECTED);
      }
      at += ENTRY_SIZE + length + in.getChar(at + EXTRA_LENGTH) + in.getChar(at + COMMENT_LENGTH);
    }
    return known;
  }

  private static boolean isKnown(String name) {
    for (String prefix : PACKAGES) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    // One system's native code for LWJGL, whose Java jars hold the checksums of every system's.
    return name.contains("/org/lwjgl/")
        && (name.endsWith(".so") || name.endsWith(".dylib") || name.endsWith(".dll"));
  }

  private static boolean isPackaging(String name) {
    return name.endsWith("/")
        || (name.startsWith("META-INF/") && !name.startsWith("META-INF/services/"));
  }
}
