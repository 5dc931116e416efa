package dev.saggar.system.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * An X server of the test's own, with one Java program on it. It has no window manager, so the
 * program's window is at the top left, and has the keyboard while the mouse is over it.
 */
final class Desk implements BeforeEachCallback, AfterEachCallback {
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  /** Further variables for the program. */
  final Map<String, String> environment = new HashMap<>();

  private Path folder;
  private Process server;
  private Process program;
  private String display;

  @Override
  public void beforeEach(ExtensionContext context) throws IOException {
    folder = Files.createTempDirectory("saggar-desk");
    Files.createDirectory(temporaryFolder());
    server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x800x24",
                "-fbdir",
                folder.toString(),
                "-nolisten",
                "tcp",
                "-noreset")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    display = ":" + Objects.requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException, InterruptedException {
    if (program != null) {
      program.destroyForcibly().waitFor();
    }
    if (server != null) {
      server.destroy();
      server.waitFor();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  /** Runs Java on this desk's display. */
  void start(String... arguments) throws IOException {
    xdotool("mousemove 5 5");
    environment.put("DISPLAY", display);
    launch(arguments);
  }

  /** Runs Java on the tests' class path, with no display unless the environment has one. */
  void launch(String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + temporaryFolder()));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("output").toFile());
    // Nothing may lead GLFW to the desktop of whoever runs the tests.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"));
    builder.environment().put("XDG_RUNTIME_DIR", folder.toString());
    builder.environment().put("XDG_DATA_HOME", folder.toString());
    // Nor may a sound reach their speakers.
    String card = "pcm.default { type file; slave.pcm { type null }; file \"%s\"; format raw }";
    Path alsa = Files.writeString(folder.resolve("alsa"), card.formatted(folder.resolve("sound")));
    builder.environment().put("ALSA_CONFIG_PATH", alsa.toString());
    builder.environment().putAll(environment);
    program = builder.start();
  }

  /** The program's {@code java.io.tmpdir}. */
  Path temporaryFolder() {
    return folder.resolve("tmp");
  }

  void xdotool(String commands) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(("xdotool " + commands).split(" ")).redirectErrorStream(true);
    builder.environment().put("DISPLAY", display);
    Process tool = builder.start();
    String said = new String(tool.getInputStream().readAllBytes(), UTF_8);
    assertThat(tool.onExit().join().exitValue()).as(said).isZero();
  }

  /** Standard output and error so far. */
  String output() {
    return new String(read("output"), UTF_8);
  }

  /** All that the program has played, as the samples that it gave to ALSA. */
  byte[] sound() {
    return Files.exists(folder.resolve("sound")) ? read("sound") : new byte[0];
  }

  void awaitOutput(String text) {
    await("the output \"" + text + '"', () -> output().contains(text));
  }

  /** Waits for a pixel of the screen to be this 0xRRGGBB. */
  void awaitPixel(int x, int y, int rgb) {
    await(String.format("%06x at %d, %d", rgb, x, y), () -> screen().applyAsInt(x, y) == rgb);
  }

  int awaitExit() {
    await("the exit", () -> !program.isAlive());
    return program.exitValue();
  }

  void await(String what, BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(PATIENCE);
    boolean hopeful = true;
    while (!condition.getAsBoolean()) {
      assertThat(hopeful)
          .as(() -> "waiting for " + what + "; the program said:\n" + output())
          .isTrue();
      hopeful = program.isAlive() && Instant.now().isBefore(deadline);
      LockSupport.parkNanos(20_000_000);
    }
  }

  /** The screen as it is now, from x and y to 0xRRGGBB. Xvfb keeps it in an XWD file. */
  IntBinaryOperator screen() {
    ByteBuffer dump = ByteBuffer.wrap(read("Xvfb_screen0"));
    int stride = dump.getInt(48);
    int start = dump.getInt(0) + dump.getInt(76) * 12;
    dump.order(dump.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    return (x, y) -> dump.getInt(start + y * stride + x * 4) & 0xffffff;
  }

  private byte[] read(String name) {
    try {
      return Files.readAllBytes(folder.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
