package dev.saggar.cli.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.function.Consumer;

/** The two streams of a run. */
public record Terminal(Screen out, Screen err) implements Thread.UncaughtExceptionHandler {
  /** The process's own streams, in UTF-8, with colour where they are terminals that want it. */
  public static Terminal system() {
    boolean wanted =
        Objects.toString(System.getenv("NO_COLOR"), "").isEmpty()
            && !"dumb".equals(System.getenv("TERM"));
    // Java cannot tell of one stream whether it is a terminal, so the launcher says which are.
    String terminals = System.getProperty("saggar.terminals", "");
    return new Terminal(
        screen(FileDescriptor.out, wanted && terminals.contains("1")),
        screen(FileDescriptor.err, wanted && terminals.contains("2")));
  }

  /** Prints an error that belongs to no source file. The hint may be empty. */
  public void complain(String message, String hint) {
    err.styled(Style.ERROR, "error").line(": " + message);
    if (!hint.isEmpty()) {
      err.styled(Style.HINT, "   hint: ").line(hint);
    }
  }

  /** As Java would print it, but its message may quote a name. */
  @Override
  public void uncaughtException(Thread thread, Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    trace.toString().lines().forEach(line -> err.line(line.replace("\t", "    ")));
    flush();
  }

  /** Prints a document, whole or not at all. */
  public void json(Consumer<Json> document) {
    out.raw(Json.toText(document));
  }

  public void flush() {
    err.flush();
    out.flush();
  }

  private static Screen screen(FileDescriptor stream, boolean color) {
    return new Screen(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), color);
  }
}
