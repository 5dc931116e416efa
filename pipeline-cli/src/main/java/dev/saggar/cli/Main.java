package dev.saggar.cli;

import dev.saggar.build.Pipeline;
import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.engine.graphics.GraphicsException;
import dev.saggar.pack.PackException;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.ContentException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses the command line and runs one command. */
public final class Main {
  private static final List<Command> COMMANDS =
      List.of(
          BuildCommand.BUILD,
          BuildCommand.CHECK,
          BuildCommand.WATCH,
          BuildCommand.EXPORT,
          new InitCommand(),
          new NewCommand(),
          new InspectCommand(),
          new VerifyCommand(),
          new ExtractCommand(),
          new RenderCommand(),
          new ReportCommand(),
          new DiffCommand(),
          new UnusedCommand(),
          new CacheCommand(),
          new PreviewCommand());

  private Main() {}

  public static void main(String[] args) {
    // picocli would otherwise load every type that it can convert, and open every jar to look for
    // Groovy.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("java.awt.headless", "true");
    if (args.length > 1 && (args[0].equals("build") || args[0].equals("export"))) {
      Pipeline.preload();
    }
    Terminal terminal = Terminal.system();
    Thread.setDefaultUncaughtExceptionHandler(terminal);
    System.exit(run(terminal, args));
  }

  /** Returns the exit status. */
  public static int run(Terminal terminal, String... args) {
    CommandLine cli = parser(args);
    try {
      ParseResult parsed = cli.parseArgs(args);
      ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
      if (parsed.isVersionHelpRequested()) {
        terminal.out().line("saggar " + version());
        return Command.SUCCESS;
      }
      if (chosen.isUsageHelpRequested()
          || !parsed.hasSubcommand()
          || parsed.isUsageHelpRequested()) {
        boolean asked = chosen.isUsageHelpRequested() || parsed.isUsageHelpRequested();
        Screen screen = asked ? terminal.out() : terminal.err();
        CommandLine.Help.Ansi ansi =
            screen.hasColor() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF;
        screen.raw(chosen.commandSpec().commandLine().getUsageMessage(ansi));
        return asked ? Command.SUCCESS : Command.WRONG_USAGE;
      }
      return execute(chosen, terminal);
    } catch (ParameterException e) {
      terminal.complain(RemoteCacheOptions.withoutLogins(String.valueOf(e.getMessage())), hint(e));
      return Command.WRONG_USAGE;
    } finally {
      terminal.flush();
    }
  }

  private static String hint(ParameterException e) {
    CommandSpec command = e.getCommandLine().getCommandSpec();
    String help = "see " + command.qualifiedName() + " --help";
    if (e instanceof CommandLine.UnmatchedArgumentException unmatched) {
      // picocli suggests whatever shares two letters.
      String typed =
          unmatched.getUnmatched().stream().findFirst().orElse("").replaceAll("^-+|=.*", "");
      if (typed.equals("for") && command.name().equals("build")) {
        return "saggar export writes another engine's files";
      } else if (command.name().equals("export")
          && (typed.equals("engine") || !unmatched.isUnknownOption())
          && command.findOption("--for").stringValues().isEmpty()) {
        return "name the engine with --for, as in saggar export assets --for pixi";
      }
      for (String suggestion : unmatched.getSuggestions()) {
        String word = suggestion.replaceFirst("^-+|^saggar ", "");
        if (word.startsWith(typed) || !Names.nearest(typed, List.of(word)).isEmpty()) {
          return "did you mean " + suggestion + "?";
        }
      }
      if (!unmatched.isUnknownOption() && command.parent() != null) {
        return "put quotes around a path that has spaces, or " + help;
      }
    }
    return help;
  }

  private static int execute(ParseResult parsed, Terminal terminal) {
    Command command = (Command) parsed.commandSpec().userObject();
    Arguments arguments = new Arguments(parsed);
    String problem;
    String hint = "";
    int status = Command.FAILURE;
    try {
      return command.run(arguments, terminal);
    } catch (UsageException e) {
      problem = e.getMessage();
      status = Command.WRONG_USAGE;
    } catch (PackException | CommandException | GraphicsException e) {
      problem = e.getMessage();
    } catch (ContentException e) {
      // A problem that belongs to no asset stands at ".", which says nothing.
      problem =
          e.diagnostic().location().file().equals(".") ? e.diagnostic().message() : e.getMessage();
      hint = e.diagnostic().hint();
    } catch (OutOfMemoryError e) {
      problem =
          "there is not enough memory"
              + arguments.firstWord().map(" for "::concat).orElse("")
              + "; give Java more, for example with SAGGAR_OPTS=-Xmx8g";
    }
    String message = RemoteCacheOptions.withoutLogins(String.valueOf(problem));
    terminal.complain(message, hint);
    if (arguments.has(Arguments.JSON)) {
      terminal.json(json -> json.object(() -> json.field("error", message)));
    }
    return status;
  }

  static CommandLine parser(String[] args) {
    CommandSpec root = CommandSpec.create().name("saggar");
    root.usageMessage()
        .synopsisSubcommandLabel("COMMAND")
        .description("Compiles a 2D game's asset folder into packs that load with no parsing.")
        .footer("%nExit status: 0 success, 1 a problem in the assets or the pack, 2 wrong usage.");
    root.addOption(help());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Print the version.")
            .build());
    // Describing a command takes time, so a command that is named is the only one described.
    List<Command> named =
        COMMANDS.stream()
            .filter(command -> args.length > 0 && command.word().equals(args[0]))
            .toList();
    for (Command command : named.isEmpty() ? COMMANDS : named) {
      CommandSpec spec = CommandSpec.wrapWithoutInspection(command).name(command.word());
      spec.usageMessage().abbreviateSynopsis(true).sortOptions(false).width(100);
      command.describe(new Syntax(spec));
      root.addSubcommand(command.word(), spec.addOption(help()));
    }
    // A file's name may start with @, as in @2x.
    return new CommandLine(root).setExpandAtFiles(false);
  }

  private static OptionSpec help() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Print this help.")
        .build();
  }

  static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "unreleased");
  }
}
