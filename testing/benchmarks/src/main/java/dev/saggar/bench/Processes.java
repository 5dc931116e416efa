package dev.saggar.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times whole processes. */
final class Processes {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private Processes() {}

  /** The wall time of one run, which must succeed. */
  static double seconds(List<String> command) {
    return seconds(command, null);
  }

  /** Runs a command to its end, whatever its status. */
  static void finish(List<String> command) {
    try {
      new ProcessBuilder(command)
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .waitFor();
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("cannot run " + command, e);
    }
  }

  /** Raises {@code resident} to the most memory that the process held, as Linux counts it. */
  static double seconds(List<String> command, @Nullable AtomicLong resident) {
    try {
      long start = System.nanoTime();
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      while (resident != null && !process.waitFor(10, TimeUnit.MILLISECONDS)) {
        resident.accumulateAndGet(peakMemory(process), Math::max);
      }
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IllegalStateException(command + " failed:\n" + output);
      }
      return (System.nanoTime() - start) / 1e9;
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("cannot run " + command, e);
    }
  }

  /**
   * The median of each case over some rounds. The cases take turns, so a busy spell slows them
   * alike.
   */
  static double[] medians(int rounds, IntToDoubleFunction... cases) {
    double[][] times = new double[cases.length][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < cases.length; i++) {
        times[i][round] = cases[i].applyAsDouble(round);
      }
    }
    return Stream.of(times)
        .mapToDouble(one -> DoubleStream.of(one).sorted().toArray()[rounds / 2])
        .toArray();
  }

  private static long peakMemory(Process process) {
    try {
      Matcher peak =
          Pattern.compile("VmHWM:\\s*(\\d+)")
              .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return peak.find() ? 1024 * Long.parseLong(peak.group(1)) : 0;
    } catch (IOException e) {
      return 0;
    }
  }
}
