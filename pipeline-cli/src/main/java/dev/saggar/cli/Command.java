package dev.saggar.cli;

import dev.saggar.cli.internal.terminal.Terminal;

/** One word after {@code saggar}. */
interface Command {
  int SUCCESS = 0;
  int FAILURE = 1;
  int WRONG_USAGE = 2;

  String word();

  void describe(Syntax syntax);

  /** Returns the exit status. */
  int run(Arguments arguments, Terminal terminal);
}
