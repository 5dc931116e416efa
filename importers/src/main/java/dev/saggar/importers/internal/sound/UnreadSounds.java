package dev.saggar.importers.internal.sound;

import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Processor;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.RawContent;
import java.util.Map;

/** Notes where a sound will not play, if its format is one that stays raw. */
public final class UnreadSounds implements Processor<RawContent> {
  private static final String ANDROID_ONLY = "on Android, but not on the desktop";
  private static final String NOWHERE = "neither on Android nor on the desktop";
  private static final Map<String, String> PLAYS =
      Map.of(
          "m4a",
          ANDROID_ONLY,
          "aac",
          ANDROID_ONLY,
          "amr",
          ANDROID_ONLY,
          "mid",
          ANDROID_ONLY,
          "midi",
          ANDROID_ONLY,
          "caf",
          NOWHERE,
          "wma",
          NOWHERE,
          "au",
          "on the desktop, but not on Android");

  @Override
  public int edition() {
    return 2;
  }

  @Override
  public int priority() {
    return BUILT_IN;
  }

  @Override
  public Class<RawContent> contentType() {
    return RawContent.class;
  }

  @Override
  public Object process(RawContent raw, Source source, ImportContext context) {
    PLAYS.forEach(
        (extension, where) -> {
          if (source.hasExtension(extension)) {
            context.report(
                Diagnostic.note(
                    "raw-sound",
                    source.location(),
                    "this sound stays raw and unchecked; it plays " + where,
                    SoundImporter.EXPORT));
          }
        });
    return raw;
  }
}
