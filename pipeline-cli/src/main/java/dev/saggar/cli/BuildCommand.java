package dev.saggar.cli;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Pipeline;
import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.terminal.DiagnosticPrinter;
import dev.saggar.cli.internal.terminal.ProgressBar;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pack.Compression;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pipeline.internal.text.EnumWords;
import dev.saggar.pipeline.internal.text.IoFailures;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** {@code saggar build}, {@code check}, {@code watch} and {@code export}. */
enum BuildCommand implements Command {
  BUILD("Compile an asset folder into a pack."),
  CHECK("Report the problems in an asset folder, and write no pack."),
  WATCH("Build, then build again on each change, until stopped."),
  EXPORT("Build an asset folder into the files of another engine.");

  private enum Format {
    TEXT,
    GITHUB
  }

  private static final String FOR = "--for";
  private static final List<String> FOR_PACKS =
      List.of("--texture-format", "--min-psnr", "--compress");

  private final String purpose;

  BuildCommand(String purpose) {
    this.purpose = purpose;
  }

  @Override
  public String word() {
    return EnumWords.of(this);
  }

  @Override
  public void describe(Syntax syntax) {
    syntax.purpose(purpose).required("DIR", "The asset folder, or a zip archive of it.");
    if (this != BUILD) {
      syntax
          .option(
              FOR,
              "ENGINE",
              this == EXPORT
                  ? "pixi, phaser, libgdx, cocos2d, or a plug-in's engine."
                  : "Do this for an export to that engine, and not for packs.")
          .flag("--premultiply", "Multiply the exported pictures' colours by alpha.");
    }
    if (this == EXPORT) {
      syntax.output("OUT", false, "The folder for its files (default: build/ENGINE).");
    } else if (this != CHECK) {
      syntax.output(
          "OUT",
          false,
          this == WATCH
              ? "The folder to write (default: build, or build/ENGINE with --for)."
              : "The folder for the packs (default: build).");
      syntax
          .option(
              "--ids",
              "CLASS",
              "Generate this Java class of typed ids, such as com.example.Assets.")
          .option("--ids-dir", "DIR", "The source folder for that class (default: OUT/java).");
    }
    if (this == BUILD || this == EXPORT) {
      syntax.option(
          "--other-files",
          "FILE",
          "List in FILE what the build looked for outside the folder, or hidden in it.");
    }
    if (this == WATCH) {
      syntax.flag(
          "--until-eof",
          "Stop when standard input ends, as when the program that started this does.");
    }
    syntax
        .flag("--keep-going", "Write what did build, even after errors.")
        .flag("--strict", "Fail on warnings too.")
        .json()
        .option("--format", "HOW", "text (default), or github for annotations in GitHub Actions.")
        .plugins()
        .edition()
        .flag("--explain", "Say why each step ran.")
        .option("--jobs", "N", "Threads to use (default: one for each core).")
        .option(
            "--atlas", "NAME", "Put all loose pictures in this one atlas, not one for each folder.")
        .option("--max-page-size", "N", "The longest side of an atlas page (default: 2048).")
        .option("--target", "NAME", "The target of saggar.toml to build.");
    if (this != EXPORT) {
      describePacks(syntax);
    }
    CacheCommand.describeChoice(syntax)
        .flag("--no-cache", "Neither read nor write the local cache.");
    RemoteCacheOptions.describe(syntax);
  }

  private static void describePacks(Syntax syntax) {
    syntax
        .option(
            "--texture-format",
            "F",
            "rgba8 (default), rgba4444, rgb565, etc2, astc-4x4, astc-6x6 or astc-8x8; or several, with commas, for the game to choose from.")
        .option("--min-psnr", "DB", "Store pixel art, and regions below this quality, losslessly.")
        .option("--compress", "HOW", "none (default: the whole pack maps), zstd or deflate.")
        .option(
            "--base",
            "OLD",
            "Keep each region where this earlier pack, or folder of packs, has it, for a small update.");
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    if (this == EXPORT && !arguments.has(FOR)) {
      throw new UsageException(
          "say which engine to export for: --for pixi, phaser, libgdx or cocos2d");
    }
    for (String option : FOR_PACKS) {
      if (arguments.has(FOR) && arguments.has(option)) {
        throw new UsageException(option + " is for packs, so it cannot be given with " + FOR);
      }
    }
    ProgressBar bar = new ProgressBar(terminal.err());
    BuildOptions options = options(arguments).progress(bar);
    Format format = format(arguments);
    Consumer<BuildResult> report =
        result -> {
          bar.close();
          report(result, format, arguments, terminal);
        };
    if (this == WATCH) {
      if (arguments.has("--until-eof")) {
        interruptAtEndOfInput();
      }
      return watch(options, output(arguments), report);
    }
    BuildResult result =
        this == CHECK ? Pipeline.check(options) : Pipeline.build(options, output(arguments));
    report.accept(result);
    arguments.path("--other-files").ifPresent(file -> list(result.otherFiles(), file));
    return result.succeeded() ? SUCCESS : FAILURE;
  }

  /** Runs until the thread is interrupted. */
  static int watch(BuildOptions options, Path output, Consumer<BuildResult> report) {
    try {
      Pipeline.watch(options, output, report);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return SUCCESS;
  }

  private static void interruptAtEndOfInput() {
    Thread watcher = Thread.currentThread();
    Thread reader =
        new Thread(
            () -> {
              try {
                System.in.transferTo(OutputStream.nullOutputStream());
              } catch (IOException e) {
                // A broken pipe is an end too.
              }
              watcher.interrupt();
            });
    reader.setDaemon(true);
    reader.start();
  }

  private static void list(List<String> names, Path file) {
    try {
      Files.write(file, names);
    } catch (IOException e) {
      throw new CommandException("cannot write " + file + ": " + IoFailures.cause(e));
    }
  }

  private void report(BuildResult result, Format format, Arguments arguments, Terminal terminal) {
    boolean explain = arguments.has("--explain");
    BuildOutput.Product product =
        this == CHECK
            ? BuildOutput.Product.NOTHING
            : arguments.has(FOR) ? BuildOutput.Product.FILES : BuildOutput.Product.PACKS;
    if (arguments.has(Arguments.JSON)) {
      terminal.json(json -> BuildOutput.write(result, explain, json));
    } else if (format == Format.GITHUB) {
      BuildOutput.annotate(result, arguments.subject(), explain, product, terminal.out());
    } else {
      result
          .diagnostics()
          .forEach(diagnostic -> DiagnosticPrinter.print(diagnostic, terminal.err()));
      terminal.flush();
      if (explain) {
        BuildOutput.explain(result, terminal.out());
      }
      BuildOutput.print(result, product, terminal.out());
      if (this == WATCH) {
        terminal
            .out()
            .styled(Style.FAINT, "Watching " + arguments.subject() + "; Ctrl+C stops.")
            .line("");
      }
    }
    terminal.flush();
  }

  private static Format format(Arguments arguments) {
    if (arguments.has("--format") && arguments.has(Arguments.JSON)) {
      throw new UsageException("give --format or --json, not both");
    }
    return arguments.choice("--format", Format.values()).orElse(Format.TEXT);
  }

  private static BuildOptions options(Arguments arguments) {
    BuildOptions options =
        new BuildOptions(arguments.subject())
            .pluginJars(arguments.plugins())
            .keepGoing(arguments.has("--keep-going"))
            .strict(arguments.has("--strict"))
            .premultiply(arguments.has("--premultiply"));
    arguments.text(FOR).ifPresent(options::exportFor);
    options.cache(arguments.has("--no-cache") ? null : CacheCommand.chosen(arguments));
    RemoteCacheOptions.chosen(arguments).ifPresent(options::remoteCache);
    arguments.integer(Arguments.EDITION).ifPresent(options::edition);
    arguments.integer("--jobs").ifPresent(options::jobs);
    arguments.text("--atlas").ifPresent(options::atlas);
    arguments.integer("--max-page-size").ifPresent(options::maxPageSize);
    arguments.text("--target").ifPresent(options::target);
    arguments
        .choices("--texture-format", TextureFormat.values())
        .ifPresent(options::textureFormats);
    arguments.real("--min-psnr", 0, 100).ifPresent(options::minPsnr);
    arguments.choice("--compress", Compression.values()).ifPresent(options::compression);
    arguments.path("--base").ifPresent(options::base);
    if (arguments.has("--ids-dir") && !arguments.has("--ids")) {
      throw new UsageException("--ids-dir needs --ids, which names the class");
    }
    arguments
        .text("--ids")
        .ifPresent(
            name ->
                options.ids(
                    name, arguments.path("--ids-dir").orElse(output(arguments).resolve("java"))));
    return options;
  }

  /** Run from inside the asset folder, the default would land in it, so it goes beside it. */
  private static Path output(Arguments arguments) {
    Path source = arguments.subject();
    Path usual = Path.of("build");
    Path folder =
        leadsInto(usual, source) ? source.resolve("..").resolve(usual).normalize() : usual;
    return arguments
        .path(Arguments.OUTPUT)
        .orElseGet(
            () ->
                arguments
                    .text(FOR)
                    .map(
                        engine -> folder.resolve(Arguments.toPath(engine.toLowerCase(Locale.ROOT))))
                    .orElse(folder));
  }

  /** Whether a name in the working folder, which need not exist yet, lies in another folder. */
  private static boolean leadsInto(Path name, Path folder) {
    try {
      return (Files.exists(name) ? name : Path.of("")).toRealPath().startsWith(folder.toRealPath());
    } catch (IOException e) {
      return false;
    }
  }
}
