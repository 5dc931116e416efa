package dev.saggar.gradle.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;
import org.gradle.api.services.BuildService;
import org.gradle.api.services.BuildServiceParameters;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@code saggar watch} beside a game until the Gradle build ends. The command stops by itself
 * if Gradle is killed.
 */
public abstract class Watcher implements BuildService<BuildServiceParameters.None>, AutoCloseable {
  private static final Logger LOG = Logging.getLogger(Watcher.class);
  private static final long END_SECONDS = 5;

  private @Nullable Process process;

  public void start(List<String> command, Map<String, String> environment) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment);
    try {
      process = builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    BufferedReader said = process.inputReader();
    Thread relay = new Thread(() -> said.lines().forEach(LOG::lifecycle), "saggar-watch");
    relay.setDaemon(true);
    relay.start();
  }

  @Override
  public void close() throws IOException {
    if (process != null) {
      process.getOutputStream().close();
      try {
        if (!process.waitFor(END_SECONDS, TimeUnit.SECONDS)) {
          process.destroy();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
