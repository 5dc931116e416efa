package dev.saggar.presenters.internal;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Sound;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.Presenter;
import dev.saggar.pipeline.presentation.Exhibit;
import dev.saggar.pipeline.presentation.ExhibitContext;
import dev.saggar.pipeline.presentation.Extraction;
import dev.saggar.pipeline.presentation.JsonWriter;
import java.util.Locale;
import java.util.Optional;

/** A sound, by its figures and its waveform. */
public final class SoundPresenter implements Presenter<Sound> {
  @Override
  public AssetType<Sound> assetType() {
    return AssetType.SOUND;
  }

  @Override
  public String summary(Entry entry) {
    Sound sound = view(entry);
    String format = sound.format().name();
    return time(sound.frames(), sound)
        + " of "
        + (format.length() > 4 || format.equals("OPUS")
            ? format.charAt(0) + format.substring(1).toLowerCase(Locale.ROOT)
            : format)
        + (sound.channels() == 1 ? ", mono, " : ", stereo, ")
        + sound.rate()
        + " Hz"
        + (sound.loopEnd() - sound.loopStart() == sound.frames()
            ? ""
            : ", looping from "
                + time(sound.loopStart(), sound)
                + " to "
                + time(sound.loopEnd(), sound));
  }

  @Override
  public void writeJson(Entry entry, JsonWriter json) {
    Sound sound = view(entry);
    json.field("format", sound.format())
        .field("seconds", sound.seconds())
        .field("rate", sound.rate())
        .field("channels", sound.channels())
        .field("frames", sound.frames())
        .field("loopStart", sound.loopStart())
        .field("loopEnd", sound.loopEnd());
  }

  /** A file that was converted or misnamed gets the ending that players go by. */
  @Override
  public void extract(Entry entry, Extraction out) {
    Sound sound = view(entry);
    String ending =
        sound.format() == Sound.Format.VORBIS
            ? "ogg"
            : sound.format().name().toLowerCase(Locale.ROOT);
    out.file(
        AssetPaths.hasExtension(entry.name(), ending) ? entry.name() : entry.name() + '.' + ending,
        sound.file().bytes());
  }

  @Override
  public Optional<Exhibit> exhibit(Entry entry, ExhibitContext context) {
    return Optional.of(new SoundExhibit(view(entry), context.repeats()));
  }

  @Override
  public Optional<Sound> sound(Entry entry) {
    return Optional.of(view(entry));
  }

  /** As when it was a raw file, so that no other asset's id moves. */
  @Override
  public int idRank() {
    return 3;
  }

  private static String time(int frames, Sound sound) {
    return String.format(Locale.ROOT, "%.2f s", frames / (double) sound.rate());
  }
}
