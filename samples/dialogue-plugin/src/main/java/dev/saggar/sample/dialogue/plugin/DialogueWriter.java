package dev.saggar.sample.dialogue.plugin;

import dev.saggar.pack.AssetType;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.ContentWriter;
import dev.saggar.sample.dialogue.Dialogue;
import dev.saggar.sample.dialogue.DialogueLayout;
import java.util.Optional;

/** Lays a script out for {@link Dialogue} to read. */
public final class DialogueWriter implements ContentWriter<Script> {
  @Override
  public Class<Script> contentType() {
    return Script.class;
  }

  @Override
  public AssetType<?> assetType() {
    return Dialogue.TYPE;
  }

  @Override
  public Optional<Class<?>> assetTypeOwner() {
    return Optional.of(Dialogue.class);
  }

  @Override
  public void write(Script script, AssetOutput out) {
    out.addRows(
        DialogueLayout.LINES,
        out.add(DialogueLayout.ROOT),
        script.lines(),
        (line, at) -> {
          out.putString(at + DialogueLayout.SPEAKER, line.speaker());
          out.putString(at + DialogueLayout.TEXT, line.text());
          out.putInt(at + DialogueLayout.PORTRAIT, line.portrait().map(out::addRegion).orElse(-1));
        });
  }
}
