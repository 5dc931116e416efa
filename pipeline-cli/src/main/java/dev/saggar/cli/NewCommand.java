package dev.saggar.cli;

import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.starter.Starter;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pipeline.internal.text.IoFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;

/** {@code saggar new}. */
final class NewCommand implements Command {
  private static final String PACKAGE = "--package";

  @Override
  public String word() {
    return "new";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("Write a small working game, for the desktop and Android, as a Gradle project.")
        .required("DIR", "A new or empty folder, whose name becomes the game's.")
        .option(
            PACKAGE,
            "NAME",
            "Its Java package and Android id (default: com.example and the game's name).");
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Path folder = arguments.subject();
    String title =
        Starter.titleOf(Objects.toString(folder.toAbsolutePath().normalize().getFileName(), ""));
    String javaPackage = arguments.text(PACKAGE).orElse(Starter.packageOf(title));
    if (!Starter.isPackage(javaPackage)) {
      throw new UsageException(
          '"'
              + javaPackage
              + "\" cannot be an Android game's package: give a name such as com.example.kiln");
    }
    Map<String, byte[]> files = new Starter(title, javaPackage, Main.version()).files();
    for (String path : files.keySet()) {
      Path top = folder.resolve(Path.of(path).getName(0));
      if (Files.exists(top, LinkOption.NOFOLLOW_LINKS)) {
        throw new CommandException(
            top + " is already there, and is left as it is; give a new folder");
      }
    }
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path path = folder.resolve(file.getKey());
        Files.createDirectories(Objects.requireNonNull(path.toAbsolutePath().getParent()));
        Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW);
      }
    } catch (IOException e) {
      throw new CommandException("cannot write in " + folder + ": " + IoFailures.cause(e));
    }
    Screen out = terminal.out();
    out.styled(Style.GOOD, "Wrote ").line(title + " to " + folder);
    out.styled(Style.HINT, "  next: ")
        .line("run scripts/install in Saggar's checkout, if you have not");
    out.styled(Style.HINT, "  then: ")
        .line("in that folder, gradle :desktop:run; or open it in Android Studio");
    return SUCCESS;
  }
}
