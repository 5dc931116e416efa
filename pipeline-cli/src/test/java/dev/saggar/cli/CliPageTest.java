package dev.saggar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.ManualPage;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class CliPageTest {
  private final CommandLine cli = Main.parser(new String[0]);
  private final String page = new ManualPage("docs/cli.md").text();

  @Test
  void everyCommandHasItsRow() {
    String table = page.substring(0, page.indexOf("\n## "));
    assertThat(found("(?m)^\\| `([a-z]+)", table))
        .containsExactlyInAnyOrderElementsOf(cli.getSubcommands().keySet());
  }

  @Test
  void thePageNamesEveryOptionAndNoOther() {
    List<String> options =
        Stream.concat(Stream.of(cli), cli.getSubcommands().values().stream())
            .flatMap(command -> command.getCommandSpec().options().stream())
            .map(OptionSpec::longestName)
            .toList();
    assertThat(found("[` ](--[a-z][a-z-]*)", page)).hasSameElementsAs(options);
  }

  private static List<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
