package dev.saggar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.build.Presenters;
import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.report.HtmlReport;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pipeline.internal.text.IoFailures;
import dev.saggar.pipeline.internal.text.Sizes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code saggar report}. */
final class ReportCommand implements PackCommand {
  @Override
  public String word() {
    return "report";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("Write one self-contained web page on what a pack holds and costs.")
        .packs()
        .output("FILE.html", true, "The page to write.")
        .plugins()
        .json();
  }

  @Override
  public int run(Arguments arguments, Presenters presenters, Terminal terminal) {
    List<Path> packs = NamedPacks.files(arguments.subject());
    Path file = arguments.path(Arguments.OUTPUT).orElseThrow();
    packs.forEach(pack -> checkOutput(file, pack));
    byte[] page =
        HtmlReport.html(NamedPacks.openLinked(packs, presenters.types()), presenters)
            .getBytes(UTF_8);
    OutputFolder.write(file, ByteBuffer.wrap(page));
    if (arguments.has(Arguments.JSON)) {
      terminal.json(
          json ->
              json.object(() -> json.field("file", file.toString()).field("bytes", page.length)));
    } else {
      terminal.out().styled(Style.GOOD, "Wrote ").line(file + ": " + Sizes.bytes(page.length));
    }
    return SUCCESS;
  }

  private static void checkOutput(Path file, Path pack) {
    if (Files.isDirectory(file)) {
      throw new UsageException(
          file + " is a folder; name a file, such as " + file.resolve("report.html"));
    }
    try {
      if (Files.exists(file) && Files.exists(pack) && Files.isSameFile(file, pack)) {
        throw new UsageException(file + " is the pack itself; name another file for the report");
      }
    } catch (IOException e) {
      throw new CommandException("cannot write " + file + ": " + IoFailures.cause(e));
    }
  }
}
