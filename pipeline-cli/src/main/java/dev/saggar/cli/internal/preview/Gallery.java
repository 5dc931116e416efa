package dev.saggar.cli.internal.preview;

import dev.saggar.build.Presenters;
import dev.saggar.cli.internal.picture.ExhibitOptions;
import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.GraphicsException;
import dev.saggar.engine.sound.Audio;
import dev.saggar.engine.sound.Voice;
import dev.saggar.pack.Entry;
import dev.saggar.pack.PackException;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.presentation.Exhibit;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A pack's assets, one of which is on show. One that cannot be shown gives a reason instead. */
final class Gallery {
  private final ContentManager content;
  private final Presenters presenters;
  private final List<Entry> entries;
  private final Audio audio;
  private @Nullable Voice voice;
  private int index;
  private @Nullable Exhibit exhibit;
  private String whyEmpty = "There are no assets here.";

  Gallery(ContentManager content, Audio audio, Presenters presenters) {
    this.audio = audio;
    this.presenters = presenters;
    this.content = content;
    this.entries = content.packs().stream().flatMap(pack -> pack.entries().stream()).toList();
  }

  int size() {
    return entries.size();
  }

  int index() {
    return index;
  }

  String name(int position) {
    return entries.isEmpty() ? "" : entries.get(position).name();
  }

  /** The place of an asset, or else {@code fallback} or the nearest place to it. */
  int find(String name, int fallback) {
    return IntStream.range(0, size())
        .filter(position -> name(position).equals(name))
        .findFirst()
        .orElse(Math.min(fallback, size() - 1));
  }

  /** Starts an asset afresh. The list wraps around. */
  void show(int position) {
    if (entries.isEmpty()) {
      return;
    }
    index = Math.floorMod(position, size());
    Entry entry = entries.get(index);
    content.unloadAll();
    silence();
    whyEmpty =
        "An asset of the type " + entry.type() + " has no picture. saggar inspect describes it.";
    try {
      ExhibitOptions options = new ExhibitOptions(content.textures(), Optional.empty(), true);
      exhibit = presenters.of(entry).exhibit(entry, options).orElse(null);
      voice =
          presenters.of(entry).sound(entry).map(sound -> audio.voice(sound).play()).orElse(null);
    } catch (PackException | ContentException | GraphicsException e) {
      fail(e);
    }
  }

  /** Pauses the sound of the asset on show, or lets it go on. */
  void setPaused(boolean paused) {
    if (voice != null && paused) {
      voice.pause();
    } else if (voice != null) {
      voice.resume();
    }
  }

  void silence() {
    if (voice != null) {
      voice.stop();
      voice = null;
    }
  }

  /** The asset on show, in a line. */
  String caption() {
    return entries.isEmpty()
        ? ""
        : (index + 1) + "/" + size() + "  " + name(index) + "  " + entries.get(index).type();
  }

  /** Why nothing is drawn, or empty. */
  String whyEmpty() {
    return exhibit == null ? whyEmpty : "";
  }

  /** Does something with the exhibit, if there is one. If that fails, there is none any more. */
  void use(Consumer<Exhibit> action) {
    try {
      if (exhibit != null) {
        action.accept(exhibit);
      }
    } catch (PackException | ContentException | GraphicsException e) {
      fail(e);
    }
  }

  private void fail(RuntimeException cause) {
    exhibit = null;
    whyEmpty = "This cannot be shown: " + cause.getMessage();
  }
}
