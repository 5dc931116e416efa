package dev.saggar.exporters.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.exporters.internal.text.Json;
import dev.saggar.exporters.internal.text.Values;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Sound;
import dev.saggar.pack.Value;
import dev.saggar.pipeline.AssetPaths;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A raw asset, a sound or some data, as a file of its own. */
public record PlainFile(Entry entry, String path) {
  private static final Set<String> SOUNDS =
      Set.of("wav", "mp3", "ogg", "oga", "opus", "flac", "m4a", "aac");

  /**
   * Writes them all. It comes before the atlases, so that they keep their names.
   *
   * @param plays the formats of sound that the engine reads
   * @param plist gives the text of a property list, if the engine reads those
   * @param json gives the extension for some data as JSON
   */
  public static List<PlainFile> writeAll(
      Output out,
      Set<Sound.Format> plays,
      @Nullable Function<Entry, String> plist,
      Function<Value, String> json) {
    List<PlainFile> files = new ArrayList<>();
    out.entries(AssetType.RAW).forEach(entry -> files.add(write(out, entry, "", Entry::bytes)));
    for (Entry entry : out.entries(AssetType.SOUND)) {
      Sound sound = entry.pack().sound(entry.name());
      String format = sound.format().name().toLowerCase(Locale.ROOT);
      if (!plays.contains(sound.format())) {
        out.losses()
            .add(
                entry,
                "",
                "does not play " + format,
                "save it as WAV, MP3 or Ogg Vorbis, and set no sound-format for this export");
      }
      if (sound.loopEnd() - sound.loopStart() != sound.frames()) {
        out.losses()
            .add(
                entry,
                "",
                "loops a whole sound, and not between two points",
                "cut the opening and the loop into two files");
      }
      files.add(
          write(
              out,
              entry,
              sound.format() == Sound.Format.VORBIS ? "ogg" : format,
              same -> sound.file().bytes()));
    }
    for (Entry entry : out.entries(AssetType.DATA)) {
      boolean isFile = FilePaths.fileOf(entry).equals(entry.name());
      Value data = entry.pack().data(entry.name());
      if (isFile && AssetPaths.hasExtension(entry.name(), "json")) {
        // Its own text, since the order of its keys can matter to its reader.
        files.add(
            write(
                out,
                entry,
                json.apply(data),
                same -> UTF_8.encode(out.context().source(entry).text())));
      } else if (isFile && plist != null && AssetPaths.hasExtension(entry.name(), "plist")) {
        files.add(write(out, entry, "", plist.andThen(UTF_8::encode)));
      } else {
        if (!isFinite(data)) {
          out.losses()
              .add(
                  entry,
                  "",
                  "reads JSON, in which infinity and NaN become text",
                  "use an ordinary number");
        }
        files.add(write(out, entry, json.apply(data), same -> UTF_8.encode(Json.of(data))));
      }
    }
    return files;
  }

  private static boolean isFinite(Value value) {
    return switch (value.kind()) {
      case REAL -> Double.isFinite(value.asDouble());
      case LIST, DICTIONARY -> Values.members(value).stream().allMatch(PlainFile::isFinite);
      default -> true;
    };
  }

  /** A file that is the same at each scale has no mark, and is written once. */
  private static PlainFile write(
      Output out, Entry entry, String ending, Function<Entry, ByteBuffer> bytes) {
    String name =
        FilePaths.fileOf(entry).equals(entry.name()) ? entry.name() : FilePaths.stemOf(entry);
    name += ending.isEmpty() || AssetPaths.hasExtension(name, ending) ? "" : "." + ending;
    int dot = name.lastIndexOf('.');
    boolean hasDot = dot > name.lastIndexOf('/');
    String extension = hasDot ? "." + FilePaths.safe(name.substring(dot + 1)) : "";
    String stem =
        out.namedStem(
            FilePaths.safe(hasDot ? name.substring(0, dot) : name),
            extension,
            entry.sources().get(0));
    List<Entry> versions =
        out.context().packs().stream()
            .filter(pack -> pack.has(entry.name()))
            .map(pack -> pack.entry(entry.name()))
            .toList();
    boolean isShared = versions.stream().allMatch(other -> other.sources().equals(entry.sources()));
    String path = isShared ? stem + extension : out.marked(stem, extension);
    if (!isShared || versions.get(0).pack().equals(entry.pack())) {
      out.context().file(path, bytes.apply(entry));
    }
    return new PlainFile(entry, out.place(entry, path));
  }

  /** Whether a browser plays it, though it may be a raw asset. */
  public boolean isSound() {
    return entry.is(AssetType.SOUND) || SOUNDS.contains(extension());
  }

  /** Its extension in small letters, or empty. */
  public String extension() {
    String leaf = AssetPaths.leaf(path);
    return leaf.contains(".")
        ? leaf.substring(leaf.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }
}
