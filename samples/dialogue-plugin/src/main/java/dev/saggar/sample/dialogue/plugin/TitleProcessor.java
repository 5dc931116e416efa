package dev.saggar.sample.dialogue.plugin;

import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Processor;
import dev.saggar.pipeline.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Replaces {@code $TITLE} with the {@code game-title} that a rule gives the file. */
public final class TitleProcessor implements Processor<Script> {
  @Override
  public Class<Script> contentType() {
    return Script.class;
  }

  @Override
  public Set<String> settings() {
    return Set.of("game-title");
  }

  @Override
  public Script process(Script script, Source source, ImportContext context) {
    String title = context.setting(source.name(), "game-title").orElse("the game");
    List<Script.Line> lines = new ArrayList<>();
    for (Script.Line line : script.lines()) {
      String text = line.text().replace("$TITLE", title);
      lines.add(new Script.Line(line.speaker(), line.portrait(), text));
    }
    return new Script(lines);
  }
}
