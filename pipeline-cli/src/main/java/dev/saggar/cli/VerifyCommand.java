package dev.saggar.cli;

import dev.saggar.build.Presenters;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import dev.saggar.pipeline.internal.text.Sizes;
import dev.saggar.pipeline.internal.text.Words;
import dev.saggar.pipeline.presentation.JsonWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code saggar verify}. */
final class VerifyCommand implements PackCommand {
  @Override
  public String word() {
    return "verify";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax.purpose("Check every structure and checksum of a pack.").packs().plugins().json();
  }

  @Override
  public int run(Arguments arguments, Presenters presenters, Terminal terminal) {
    Map<Path, Pack> whole = new LinkedHashMap<>();
    List<String> problems = new ArrayList<>();
    for (Path file : NamedPacks.files(arguments.subject())) {
      try {
        // Every command verifies the packs that it opens.
        whole.put(file, NamedPacks.open(file, presenters.types()));
      } catch (PackException | CommandException e) {
        problems.add(String.valueOf(e.getMessage()));
      }
    }
    Map<String, Pack> known = new HashMap<>();
    whole.forEach((file, pack) -> known.put(String.valueOf(file.getFileName()), pack));
    for (Path file : List.copyOf(whole.keySet())) {
      try {
        NamedPacks.link(file, known, presenters.types());
      } catch (PackException | CommandException e) {
        whole.remove(file);
        problems.add(String.valueOf(e.getMessage()));
      }
    }
    if (!arguments.has(Arguments.JSON)) {
      whole.values().forEach(pack -> print(pack, terminal.out()));
    } else if (problems.isEmpty()) {
      terminal.json(
          json ->
              json.object(
                  () -> {
                    writeTotals(whole.values(), json);
                    json.objects(
                        "packs",
                        List.copyOf(whole.entrySet()),
                        one ->
                            writeTotals(
                                List.of(one.getValue()),
                                json.field("file", one.getKey().toString())));
                  }));
    } else {
      terminal.json(json -> json.object(() -> json.field("error", String.join("; ", problems))));
    }
    problems.forEach(problem -> terminal.complain(problem, ""));
    return problems.isEmpty() ? SUCCESS : FAILURE;
  }

  private static void writeTotals(Collection<Pack> packs, JsonWriter json) {
    json.field("assets", packs.stream().mapToInt(pack -> pack.entries().size()).sum())
        .field("pages", packs.stream().mapToInt(Pack::pageCount).sum())
        .field("bytes", packs.stream().mapToLong(Pack::size).sum());
  }

  private static void print(Pack pack, Screen out) {
    out.styled(Style.GOOD, "Verified ").text(pack.name() + ": ");
    out.line(
        Words.count(pack.entries().size(), "asset")
            + ", "
            + Words.count(pack.pageCount(), "page")
            + ", "
            + Sizes.bytes(pack.size()));
  }
}
