package dev.saggar.cli;

/** A command cannot go on, for a reason that its message gives in full. */
final class CommandException extends RuntimeException {
  CommandException(String message) {
    super(message);
  }
}
