package dev.saggar.cli;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Pipeline;
import dev.saggar.build.UnusedAsset;
import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.preview.PreviewFolder;
import dev.saggar.cli.internal.terminal.Columns;
import dev.saggar.cli.internal.terminal.DiagnosticPrinter;
import dev.saggar.cli.internal.terminal.ProgressBar;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.internal.text.IoFailures;
import dev.saggar.pipeline.internal.text.Sizes;
import dev.saggar.pipeline.internal.text.Words;
import dev.saggar.pipeline.presentation.JsonWriter;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;

/** {@code saggar unused}. */
final class UnusedCommand implements Command {
  private static final String CODE = "--code";

  @Override
  public String word() {
    return "unused";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("List the assets that a game's code never mentions, the largest first.")
        .required("DIR", "The asset folder, or a zip archive of it.")
        .repeated(CODE, "SRC", "A folder or file of the game's code. Give it once for each.")
        .option("--target", "NAME", "The target of saggar.toml whose sizes to give.")
        .plugins()
        .edition()
        .json();
    CacheCommand.describeChoice(syntax);
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    List<Path> code = arguments.all(CODE).stream().map(Arguments::toPath).toList();
    if (code.isEmpty()) {
      throw new UsageException("say where the game's code is, as in --code src");
    }
    BuildOptions options =
        new BuildOptions(arguments.subject())
            .pluginJars(arguments.plugins())
            .cache(CacheCommand.chosen(arguments));
    arguments.integer(Arguments.EDITION).ifPresent(options::edition);
    arguments.text("--target").ifPresent(options::target);
    try (PreviewFolder scratch = new PreviewFolder()) {
      List<UnusedAsset> unused =
          Pipeline.unused(options, build(options, scratch.path(), terminal), code);
      if (arguments.has(Arguments.JSON)) {
        terminal.json(json -> write(unused, json));
      } else {
        print(unused, terminal.out());
      }
      return SUCCESS;
    } catch (IOException e) {
      String file = e instanceof FileSystemException failure ? failure.getFile() : "the code";
      throw new CommandException("cannot read " + file + ": " + IoFailures.cause(e));
    }
  }

  /** An asset that fails to build may be the one that mentions others, so its errors are shown. */
  private static List<Pack> build(BuildOptions options, Path output, Terminal terminal) {
    BuildResult result;
    try (ProgressBar bar = new ProgressBar(terminal.err())) {
      result = Pipeline.build(options.keepGoing(true).progress(bar), output);
    }
    result.diagnostics().stream()
        .filter(Diagnostic::isError)
        .forEach(error -> DiagnosticPrinter.print(error, terminal.err()));
    if (result.packs().isEmpty()) {
      throw new CommandException("the folder does not build, so its assets are not known");
    }
    return result.packs().stream().map(pack -> NamedPacks.open(pack.file(), List.of())).toList();
  }

  private static void write(List<UnusedAsset> unused, JsonWriter json) {
    json.object(
        () ->
            json.field("bytes", bytes(unused))
                .objects(
                    "assets",
                    unused,
                    asset ->
                        json.field("name", asset.name())
                            .field("type", asset.type())
                            .field("bytes", asset.packBytes())
                            .field("mightBeReachedBy", asset.mightBeReachedBy().orElse(null))));
  }

  private static void print(List<UnusedAsset> unused, Screen out) {
    if (unused.isEmpty()) {
      out.styled(Style.GOOD, "Every asset is mentioned.").line("");
      return;
    }
    List<UnusedAsset> doubtful =
        unused.stream().filter(asset -> asset.mightBeReachedBy().isPresent()).toList();
    Columns table =
        new Columns("Size", "Asset", "Type", doubtful.isEmpty() ? "" : "Might be reached by")
            .alignRight(0, 0);
    for (UnusedAsset asset : unused) {
      table.add(
          Sizes.bytes(asset.packBytes()),
          asset.name(),
          asset.type(),
          asset.mightBeReachedBy().orElse(""));
    }
    table.print(out);
    out.line(
        "Never mentioned: "
            + Words.count(unused.size() - doubtful.size(), "asset")
            + ", "
            + Sizes.bytes(bytes(unused) - bytes(doubtful)));
    if (!doubtful.isEmpty()) {
      out.line(
          "Might be reached at run time: "
              + Words.count(doubtful.size(), "asset")
              + ", "
              + Sizes.bytes(bytes(doubtful)));
    }
    out.styled(Style.HINT, "hint")
        .line(
            ": nothing was deleted; to leave a file out of the pack, give it a rule with ignore = true in saggar.toml");
  }

  private static long bytes(List<UnusedAsset> assets) {
    return assets.stream().mapToLong(UnusedAsset::packBytes).sum();
  }
}
