package dev.saggar.sample.dialogue.plugin;

import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Reference;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lines of the form {@code Speaker (portrait.png): text}. The portrait is optional. */
public final class DialogueImporter implements Importer<Script> {
  private static final Pattern LINE = Pattern.compile("([^:(]+)(?:\\((.+?)\\))?:(.*)");

  @Override
  public Set<String> extensions() {
    return Set.of("dialogue");
  }

  @Override
  public Script read(Source source, ImportContext context) {
    List<Script.Line> lines = new ArrayList<>();
    List<String> rows = context.text(source).lines().toList();
    for (int i = 0; i < rows.size(); i++) {
      Location at = new Location(source.name(), i + 1, 1);
      Matcher row = LINE.matcher(rows.get(i));
      if (row.matches()) {
        Optional<Region> portrait =
            Optional.ofNullable(row.group(2))
                .map(path -> context.require(Reference.toPicture("portrait", path, at)))
                .map(file -> Region.whole(context.picture(file)));
        lines.add(new Script.Line(row.group(1).strip(), portrait, row.group(3).strip()));
      } else if (!rows.get(i).isBlank()) {
        context.report(
            Diagnostic.error("no-speaker", at, "nobody says this line", "write Name: before it"));
      }
    }
    return new Script(lines);
  }
}
