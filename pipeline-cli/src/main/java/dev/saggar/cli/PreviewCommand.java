package dev.saggar.cli;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.PackSummary;
import dev.saggar.build.Pipeline;
import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.preview.Preview;
import dev.saggar.cli.internal.preview.PreviewFolder;
import dev.saggar.cli.internal.terminal.DiagnosticPrinter;
import dev.saggar.cli.internal.terminal.ProgressBar;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.desktop.GameWindow;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.internal.text.IoFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** {@code saggar preview}. */
final class PreviewCommand implements Command {
  @Override
  public String word() {
    return "preview";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("Look through the assets in a window.")
        .required(
            "DIR-or-PACK",
            "An asset folder or its zip, a pack, or the folder that holds main.pack.")
        .optional("ASSET", "The asset to show first.")
        .plugins()
        .edition();
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Path subject = arguments.subject();
    if (!Files.exists(subject)) {
      throw new UsageException("there is no asset folder or pack " + subject);
    }
    try {
      Path pack = NamedPacks.file(arguments);
      if (Files.exists(pack) && !pack.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
        List<Path> files = new ArrayList<>();
        for (Pack needed :
            Pack.open(pack.toFile())
                .withNeeded(name -> Pack.open(pack.resolveSibling(name).toFile()))) {
          files.add(Path.of(needed.name()));
        }
        show(files, arguments, terminal);
        return SUCCESS;
      }
      try (PreviewFolder scratch = new PreviewFolder()) {
        BuildResult result = build(options(arguments), scratch.path(), terminal);
        if (!result.packs().isEmpty()) {
          // A folder that built cleanly keeps its last good pack through an error.
          Thread watcher =
              watch(
                  options(arguments).keepGoing(!result.succeeded()),
                  scratch.path(),
                  result,
                  terminal);
          try {
            show(result.packs().stream().map(PackSummary::file).toList(), arguments, terminal);
          } finally {
            stop(watcher);
          }
        }
        return result.succeeded() ? SUCCESS : FAILURE;
      }
    } catch (IOException e) {
      throw new CommandException("cannot preview " + subject + ": " + IoFailures.cause(e));
    }
  }

  private static BuildOptions options(Arguments arguments) {
    BuildOptions options = new BuildOptions(arguments.subject()).pluginJars(arguments.plugins());
    arguments.integer(Arguments.EDITION).ifPresent(options::edition);
    return options;
  }

  private static BuildResult build(BuildOptions options, Path output, Terminal terminal) {
    BuildResult result;
    try (ProgressBar bar = new ProgressBar(terminal.err())) {
      result = Pipeline.build(options.keepGoing(true).progress(bar), output);
    }
    print(result, terminal);
    return result;
  }

  private static void print(BuildResult result, Terminal terminal) {
    result.diagnostics().forEach(diagnostic -> DiagnosticPrinter.print(diagnostic, terminal.err()));
    terminal.flush();
  }

  /** Rebuilds in the background. The window notices each new pack by itself. */
  private static Thread watch(
      BuildOptions options, Path output, BuildResult first, Terminal terminal) {
    AtomicReference<BuildResult> last = new AtomicReference<>(first);
    Consumer<BuildResult> listener =
        result -> {
          if (!last.getAndSet(result).diagnostics().equals(result.diagnostics())) {
            print(result, terminal);
          }
        };
    Thread watcher =
        new Thread(() -> BuildCommand.watch(options, output, listener), "saggar-watch");
    watcher.setDaemon(true);
    watcher.start();
    return watcher;
  }

  private static void stop(Thread watcher) {
    watcher.interrupt();
    try {
      watcher.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void show(List<Path> files, Arguments arguments, Terminal terminal)
      throws IOException {
    GameWindow window =
        new GameWindow(arguments.subject() + " - saggar preview", Preview.WIDTH, Preview.HEIGHT);
    Pack holder = Pack.open(files.get(0).toFile());
    for (Path file : files) {
      Pack pack = Pack.open(file.toFile());
      holder = arguments.rest().stream().anyMatch(pack::has) ? pack : holder;
      window.pack(file);
    }
    // A wrong name is an error before any window opens.
    String first =
        NamedPacks.entries(arguments, holder).stream().findFirst().map(Entry::name).orElse("");
    try (Preview preview = new Preview(first, arguments.plugins(), terminal.out())) {
      window.run(preview);
    }
  }
}
