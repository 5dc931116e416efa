package dev.saggar.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the zip's completion script for Bash and Zsh, from the commands as they are parsed. */
public final class Completion {
  private Completion() {}

  public static void main(String[] args) throws IOException {
    Files.writeString(Path.of(args[0]), AutoComplete.bash("saggar", Main.parser(new String[0])));
  }
}
