package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Snapshot;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.region.Cutting;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.region.RegionPixels;
import dev.saggar.build.internal.settings.EngineLimits;
import dev.saggar.build.internal.settings.GivenValue;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.settings.SettingsFile;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.FolderImporter;
import dev.saggar.pipeline.Source;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the steps of one build share. Safe for any number of threads. */
public final class Session {
  private static final int WORTH_SHARING = 16 << 10;

  private final Snapshot files;
  private final Settings settings;
  private final Stages stages;
  private final List<String> names = new ArrayList<>();
  private final List<String> laterFiles = new ArrayList<>();
  private final SortedMap<String, Map<FolderImporter, List<String>>> folders;
  private final Pictures pictures = new Pictures(this);
  private final RegionPixels regions;
  private final FrameIndex frames = new FrameIndex(this);
  private final NameIndex nameIndex = new NameIndex(this);
  private final Map<Lookup, String> longAnswers = new ConcurrentHashMap<>();
  private final Map<String, Outcome<Object>> loaded = new ConcurrentHashMap<>();

  private final Map<String, WeakReference<byte[]>> lately = new ConcurrentHashMap<>();

  private Session(Snapshot files, Settings settings, Stages stages, boolean straight) {
    this.files = files;
    this.settings = settings;
    this.stages = stages;
    this.regions = new RegionPixels(pictures::bitmap, pictures.drawings(), straight);
    for (String name : tree().assetFiles()) {
      if (LaterEdition.wouldClaim(name, stages)
          && !settings.get(name, Settings.IGNORE)
          && !settings.get(name, Settings.RAW)) {
        laterFiles.add(name);
      }
    }
    tree().skip(name -> claims().isSkipped(name) && !settings.get(name, Settings.RAW));
    for (String name : tree().assetFiles()) {
      if (!settings.get(name, Settings.IGNORE)) {
        names.add(name);
      }
    }
    folders = Gathering.of(stages.folderImporters(), names, settings);
  }

  /**
   * Reads the folder's settings, and takes the stages of their edition.
   *
   * @param options values that beat those of the folder's settings
   * @param limits null unless the build is an export, whose regions keep their straight colours
   */
  public static Session open(
      Snapshot files,
      Plugins plugins,
      @Nullable String target,
      Map<String, Object> options,
      @Nullable EngineLimits limits,
      Consumer<Diagnostic> report) {
    // A rule for a file that waits for a later edition is no slip.
    Supplier<List<String>> assetFiles =
        () -> {
          Claims first = plugins.stages(1).claims();
          Claims latest = plugins.stages(Settings.LATEST_EDITION).claims();
          return files.tree().assetFiles().stream()
              .filter(name -> !first.isSkipped(name) || !latest.isSkipped(name))
              .toList();
        };
    Settings settings =
        SettingsFile.read(
            files.tree(), target, options, limits, plugins.settings(), assetFiles, report);
    return new Session(files, settings, plugins.stages(settings.edition()), limits != null);
  }

  /** The files to import, sorted. */
  public List<String> names() {
    return names;
  }

  /** The folders that have a step of their own, sorted. */
  public Set<String> folders() {
    return folders.keySet();
  }

  /** Whether a file would be imported, if it could be listed and read. */
  public boolean isWanted(String name) {
    return (!claims().isSkipped(name) || settings.get(name, Settings.RAW))
        && !settings.get(name, Settings.IGNORE);
  }

  public Settings settings() {
    return settings;
  }

  /** A region's pixels, as they go on its page. */
  public int[] pixels(MeasuredRegion region) {
    return regions.take(region);
  }

  public Snapshot files() {
    return files;
  }

  /** The answer that a look-up gets in this build. */
  public String answer(Lookup lookup) {
    String subject = lookup.subject();
    return switch (lookup.kind()) {
      case EXISTS -> tree().locate(subject).orElse("");
      case CONTENT -> tree().locate(subject).isEmpty() ? "" : String.valueOf(files.hash(subject));
      case EXTENSION -> digest(lookup, () -> tree().withExtension(subject));
      case NAMESAKES -> digest(lookup, () -> tree().namesakes(subject));
      case FRAME ->
          digest(
              lookup,
              () ->
                  frames.holders(
                      subject.substring(0, subject.indexOf('/')),
                      subject.substring(subject.indexOf('/') + 1)));
      case GATHERED -> {
        StringJoiner all = new StringJoiner("\0");
        gathered(subject)
            .forEach((by, some) -> all.add("/" + by.triggers()).add(String.join("\0", some)));
        yield all.toString();
      }
      case SETTING -> {
        GivenValue value = settings.given(Objects.requireNonNull(lookup.about()), subject);
        yield value == null ? "" : value.fingerprint();
      }
      case CUTTING ->
          Cutting.of(subject, settings) + (settings.get(subject, Style.PREMULTIPLIED) ? "p" : "");
    };
  }

  public FrameIndex frames() {
    return frames;
  }

  NameIndex nameIndex() {
    return nameIndex;
  }

  /** A thousand steps may each ask for a thousand names, and would each store them. */
  private String digest(Lookup lookup, Supplier<List<String>> names) {
    String answer = longAnswers.get(lookup);
    if (answer == null) {
      answer = new Encoder().texts(names.get()).toHash().toString();
      longAnswers.put(lookup, answer);
    }
    return answer;
  }

  /**
   * Reads a file. One picture may be named by each of a thousand tiles, and is not read for each.
   */
  byte[] read(String name) {
    WeakReference<byte[]> last = lately.get(name);
    byte[] bytes = last == null ? null : last.get();
    if (bytes == null) {
      bytes = files.read(name);
      if (bytes.length >= WORTH_SHARING) {
        lately.put(name, new WeakReference<>(bytes));
      }
    }
    return bytes;
  }

  AssetTree tree() {
    return files.tree();
  }

  Stages stages() {
    return stages;
  }

  Claims claims() {
    return stages.claims();
  }

  /** The files that a later edition would claim by their names. */
  List<String> laterFiles() {
    return laterFiles;
  }

  Map<FolderImporter, List<String>> gathered(String folder) {
    return folders.getOrDefault(folder, Map.of());
  }

  Pictures pictures() {
    return pictures;
  }

  RegionPixels regions() {
    return regions;
  }

  /**
   * Imports a file for another. Two threads may both do the work at first; waiting for each other
   * instead could deadlock on files that name each other.
   */
  Outcome<Object> load(String name, RecordingContext context, Supplier<Source> source) {
    Outcome<Object> outcome = loaded.get(name);
    if (outcome == null || !context.hasRoomFor(outcome)) {
      outcome = Outcome.of(context.trace(), () -> context.importContent(source.get()));
      if (!outcome.trace().contextual) {
        loaded.putIfAbsent(name, outcome);
      }
    }
    return outcome;
  }
}
