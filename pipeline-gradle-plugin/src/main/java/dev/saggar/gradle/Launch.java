package dev.saggar.gradle;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gradle.api.file.FileCollection;

/** How Saggar's command is started. */
final class Launch {
  private Launch() {}

  static List<String> command(List<String> jvmArgs, List<String> arguments) {
    List<String> words =
        new ArrayList<>(
            List.of(
                new File(System.getProperty("java.home"), "bin/java").getPath(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:MaxRAMPercentage=50",
                "--enable-native-access=ALL-UNNAMED"));
    words.addAll(jvmArgs);
    words.add("dev.saggar.cli.Main");
    words.addAll(arguments);
    return words;
  }

  /**
   * The class path goes here, since Windows allows a command line little room. Under another
   * locale, Java 17 on Linux cannot open a file with an accent.
   */
  static Map<String, String> environment(FileCollection tool) {
    return Map.of("CLASSPATH", tool.getAsPath(), "LC_ALL", "C.UTF-8");
  }

  /** The classifier of LWJGL's native code for the system that this runs on. */
  static String natives() {
    String system = System.getProperty("os.name");
    return "natives-"
        + (system.startsWith("Windows") ? "windows" : system.startsWith("Mac") ? "macos" : "linux")
        + (System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "");
  }
}
