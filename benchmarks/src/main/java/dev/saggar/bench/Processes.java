package dev.saggar.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Times whole processes. */
final class Processes {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private Processes() {}

  /** The wall time of one run, which must succeed. */
  static double seconds(List<String> command) {
    try {
      long start = System.nanoTime();
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IllegalStateException(command + " failed:\n" + output);
      }
      return (System.nanoTime() - start) / 1e9;
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("cannot run " + command, e);
    }
  }

  static double median(int runs, java.util.function.IntToDoubleFunction run) {
    return IntStream.range(0, runs).mapToDouble(run).sorted().toArray()[runs / 2];
  }
}
