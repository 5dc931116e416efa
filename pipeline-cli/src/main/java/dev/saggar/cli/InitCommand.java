package dev.saggar.cli;

import dev.saggar.build.Pipeline;
import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.init.Resolution;
import dev.saggar.cli.internal.init.Template;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.internal.text.IoFailures;
import dev.saggar.pipeline.internal.text.Words;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** {@code saggar init}. */
final class InitCommand implements Command {
  private static final String NAME = "saggar.toml";

  @Override
  public String word() {
    return "init";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("Write a commented saggar.toml that suits an asset folder.")
        .required("DIR", "The asset folder.");
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Path folder = arguments.subject();
    if (!Files.isDirectory(folder)) {
      throw new UsageException("there is no folder " + folder);
    }
    Path file = folder.resolve(NAME);

    List<Resolution> resolutions;
    try {
      refuseSecond(folder);
      resolutions = Resolution.find(Pipeline.assetFiles(folder));
      Files.writeString(file, Template.of(resolutions), StandardOpenOption.CREATE_NEW);
    } catch (ContentException e) {
      throw new CommandException(folder + ": " + e.diagnostic().message());
    } catch (IOException e) {
      throw new CommandException("cannot write " + file + ": " + IoFailures.cause(e));
    }
    Screen out = terminal.out();
    out.styled(Style.GOOD, "Wrote ").line(file.toString());
    for (Resolution found : resolutions) {
      out.line(
          "  "
              + found.marker()
              + (found.isFolder() ? "/" : "")
              + " is scale "
              + Words.number(found.scale())
              + ": "
              + Words.count(found.files(), "file"));
    }
    out.styled(Style.HINT, "  next: ").line("saggar build " + folder + " --target android");
    out.line("  or, for another engine: saggar export " + folder + " --for ENGINE");
    return SUCCESS;
  }

  /** The build reads the file in any letter case. */
  private static void refuseSecond(Path folder) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (String.valueOf(file.getFileName()).equalsIgnoreCase(NAME)) {
          throw new CommandException(
              file + " is already there, and is left as it is; to start again, delete it first");
        }
      }
    }
  }
}
