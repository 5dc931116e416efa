package dev.saggar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Terminal;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the command, in this process. */
record Run(int status, String out, String err) {
  static Run of(Object... args) {
    return of(false, args);
  }

  static Run onTerminal(Object... args) {
    return of(true, args);
  }

  /** One run in a process of its own, with options for Java. */
  static Run forked(List<String> javaOptions, Object... args)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(System.getProperty("java.home") + "/bin/java", "-XX:TieredStopAtLevel=1"));
    command.addAll(javaOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    Stream.of(args).map(Object::toString).forEach(command::add);
    Process process = new ProcessBuilder(command).start();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  private static Run of(boolean color, Object[] args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal = new Terminal(new Screen(out, color), new Screen(err, color));
    int status = Main.run(terminal, Stream.of(args).map(Object::toString).toArray(String[]::new));
    return new Run(status, out.toString(), err.toString());
  }

  /** Standard output, which must be one JSON document, as its leaves by JSON pointer. */
  Map<String, String> json() throws IOException {
    return leaves(out);
  }

  static Map<String, String> leaves(String json) throws IOException {
    Map<String, String> leaves = new LinkedHashMap<>();
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      do {
        if (parser.nextToken().isScalarValue()) {
          leaves.put(parser.getParsingContext().pathAsPointer().toString(), parser.getText());
        }
      } while (!parser.getParsingContext().inRoot());
      assertThat(parser.nextToken()).isNull();
    }
    return leaves;
  }
}
