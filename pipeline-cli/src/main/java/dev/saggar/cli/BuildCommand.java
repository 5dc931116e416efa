package dev.saggar.cli;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Pipeline;
import dev.saggar.cli.terminal.DiagnosticPrinter;
import dev.saggar.cli.terminal.ProgressBar;
import dev.saggar.cli.terminal.Terminal;
import dev.saggar.pack.Compression;
import java.nio.file.Path;
import java.util.Optional;

/** {@code saggar build} and {@code saggar check}. */
final class BuildCommand implements Command {
  private static final Path DEFAULT_OUTPUT = Path.of("build");

  private final boolean writes;

  private BuildCommand(boolean writes) {
    this.writes = writes;
  }

  static Command build() {
    return new BuildCommand(true);
  }

  static Command check() {
    return new BuildCommand(false);
  }

  @Override
  public String name() {
    return writes ? "build" : "check";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose(
            writes
                ? "Compile an asset folder into a pack."
                : "Report the problems in an asset folder, and write nothing.")
        .required("DIR", "The asset folder, or a zip archive of it.");
    if (writes) {
      syntax.output("OUT", false, "The folder for main.pack (default: build).");
    }
    syntax
        .flag("--keep-going", "Write what did build, even after errors.")
        .flag("--strict", "Fail on warnings too.")
        .json()
        .option("--jobs", "N", "Threads to use (default: one for each core).")
        .option(
            "--atlas", "NAME", "Put all loose pictures in this one atlas, not one for each folder.")
        .option("--max-page-size", "N", "The longest side of an atlas page (default: 2048).")
        .option("--compress", "HOW", "none (default: the whole pack maps), zstd or deflate.")
        .option("--cache-dir", "DIR", "Accepted for scripts; no build is cached.");
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    long start = System.nanoTime();
    BuildResult result;
    try (ProgressBar bar = new ProgressBar(terminal.err())) {
      BuildOptions options = options(arguments).progress(bar);
      result = writes ? Pipeline.build(options, output(arguments)) : Pipeline.check(options);
    }
    if (arguments.has(Arguments.JSON)) {
      terminal.json(json -> BuildReport.write(result, json));
    } else {
      result
          .diagnostics()
          .forEach(diagnostic -> DiagnosticPrinter.print(diagnostic, terminal.err()));
      terminal.flush();
      BuildReport.print(result, writes, (System.nanoTime() - start) / 1e9, terminal.out());
    }
    return result.succeeded() ? SUCCESS : FAILURE;
  }

  private static BuildOptions options(Arguments arguments) {
    BuildOptions options =
        new BuildOptions(arguments.subject())
            .keepGoing(arguments.has("--keep-going"))
            .strict(arguments.has("--strict"));
    arguments.integer("--jobs").ifPresent(options::jobs);
    arguments.text("--atlas").ifPresent(options::atlas);
    arguments.integer("--max-page-size").ifPresent(options::maxPageSize);
    arguments.choice("--compress", Compression.values()).ifPresent(options::compression);
    return options;
  }

  /** Run from inside the asset folder, the default would land in it, so it goes beside it. */
  private static Path output(Arguments arguments) {
    Path source = arguments.subject();
    Optional<Path> given = arguments.path(Arguments.OUTPUT);
    if (given.isPresent() || !Pipeline.isInside(DEFAULT_OUTPUT, source)) {
      return given.orElse(DEFAULT_OUTPUT);
    }
    return source.resolve("..").resolve(DEFAULT_OUTPUT).normalize();
  }
}
