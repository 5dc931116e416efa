package dev.saggar.cli;

import dev.saggar.cli.internal.diff.DiffJson;
import dev.saggar.cli.internal.diff.DiffTable;
import dev.saggar.cli.internal.diff.FolderDiff;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.internal.text.IoFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** {@code saggar diff}. */
final class DiffCommand implements Command {
  @Override
  public String word() {
    return "diff";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("List the assets that were added, removed and changed between two packs.")
        .required("OLD", "The earlier pack, or a folder for all its packs.")
        .required("NEW", "The later one.")
        .json();
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Path earlier = arguments.subject();
    Path later = Arguments.toPath(arguments.rest().get(0));
    FolderDiff diff;
    try {
      diff = compare(earlier, later);
    } catch (IOException e) {
      throw new CommandException(
          "cannot compare " + earlier + " with " + later + ": " + IoFailures.cause(e));
    }
    if (arguments.has(Arguments.JSON)) {
      terminal.json(json -> DiffJson.write(diff, json));
    } else {
      DiffTable.print(diff, terminal.out());
    }
    return SUCCESS;
  }

  private static FolderDiff compare(Path earlier, Path later) throws IOException {
    if (Files.isDirectory(earlier) && Files.isDirectory(later)) {
      return FolderDiff.of(open(earlier), open(later));
    }
    Path file = counterpart(later, earlier);
    String name = String.valueOf(file.getFileName());
    return FolderDiff.of(
        Map.of(name, openOne(counterpart(earlier, later))), Map.of(name, openOne(file)));
  }

  /**
   * A folder that is set against a file stands for its pack of that name, or else for main.pack.
   */
  private static Path counterpart(Path path, Path other) {
    if (!Files.isDirectory(path)) {
      return path;
    }
    Path namesake = path.resolve(String.valueOf(other.getFileName()));
    return Files.exists(namesake) ? namesake : path.resolve("main.pack");
  }

  private static Map<String, Pack> open(Path path) {
    return NamedPacks.open(NamedPacks.files(path), List.of());
  }

  private static Pack openOne(Path file) {
    return open(file).values().iterator().next();
  }
}
