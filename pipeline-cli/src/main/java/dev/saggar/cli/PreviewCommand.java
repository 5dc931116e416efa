package dev.saggar.cli;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Pipeline;
import dev.saggar.build.UsageException;
import dev.saggar.build.internal.folder.Failures;
import dev.saggar.cli.preview.Preview;
import dev.saggar.cli.preview.ScratchFolder;
import dev.saggar.cli.terminal.DiagnosticPrinter;
import dev.saggar.cli.terminal.ProgressBar;
import dev.saggar.cli.terminal.Terminal;
import dev.saggar.desktop.GameWindow;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** {@code saggar preview}. */
final class PreviewCommand implements Command {
  @Override
  public String name() {
    return "preview";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("Look through the assets in a window.")
        .required(
            "DIR-or-PACK",
            "An asset folder or its zip, a pack, or the folder that holds main.pack.")
        .optional("ASSET", "The asset to show first.");
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Path subject = arguments.subject();
    if (!Files.exists(subject)) {
      throw new UsageException("there is no asset folder or pack " + subject);
    }
    try {
      Path pack = arguments.packFile();
      if (Files.exists(pack) && !pack.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
        show(pack, arguments, terminal);
        return SUCCESS;
      }
      try (ScratchFolder scratch = new ScratchFolder()) {
        BuildResult result = build(subject, scratch.path(), terminal);
        if (!result.packs().isEmpty()) {
          show(result.packs().get(0).file(), arguments, terminal);
        }
        return result.succeeded() ? SUCCESS : FAILURE;
      }
    } catch (IOException e) {
      throw new CommandException("cannot preview " + subject + ": " + Failures.cause(e));
    }
  }

  private static BuildResult build(Path assets, Path output, Terminal terminal) {
    BuildResult result;
    try (ProgressBar bar = new ProgressBar(terminal.err())) {
      result = Pipeline.build(new BuildOptions(assets).keepGoing(true).progress(bar), output);
    }
    result.diagnostics().forEach(diagnostic -> DiagnosticPrinter.print(diagnostic, terminal.err()));
    terminal.flush();
    return result;
  }

  private static void show(Path file, Arguments arguments, Terminal terminal) throws IOException {
    // A wrong name is an error before any window opens.
    String first =
        arguments.entries(Pack.open(file.toFile())).stream()
            .findFirst()
            .map(Entry::name)
            .orElse("");
    new GameWindow(arguments.subject() + " - saggar preview", Preview.WIDTH, Preview.HEIGHT)
        .pack(file)
        .run(new Preview(first, terminal.out()));
  }
}
