package dev.saggar.cli;

import dev.saggar.build.RemoteCache;
import dev.saggar.build.UsageException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The options that choose a shared cache. */
final class RemoteCacheOptions {
  private static final String URL = "--remote-cache";
  private static final String PUSH = "--remote-cache-push";
  private static final String TIMEOUT = "--remote-cache-timeout";

  private RemoteCacheOptions() {}

  static void describe(Syntax syntax) {
    syntax
        .option(URL, "URL", "A shared cache to read: a server for Bazel's HTTP protocol.")
        .flag(PUSH, "Upload what the shared cache lacks.")
        .option(TIMEOUT, "SECONDS", "When to give the shared cache up (default: 5).");
  }

  static Optional<RemoteCache> chosen(Arguments arguments) {
    for (String option : List.of(PUSH, TIMEOUT)) {
      if (arguments.has(option) && !arguments.has(URL)) {
        throw new UsageException(option + " needs " + URL + " URL");
      }
    }
    if (!arguments.has(URL)) {
      return Optional.empty();
    }
    RemoteCache cache = new RemoteCache(arguments.text(URL).orElseThrow());
    arguments
        .real(TIMEOUT, 0.1f, 3600)
        .ifPresent(seconds -> cache.timeout(Duration.ofMillis(Math.round(seconds * 1000))));
    return Optional.of(cache.push(arguments.has(PUSH)));
  }

  /** A complaint about a command line quotes it, and a misplaced URL may hold a password. */
  static String withoutLogins(String message) {
    return message.replaceAll("(?is)(https?:/+).*@", "$1***@");
  }
}
