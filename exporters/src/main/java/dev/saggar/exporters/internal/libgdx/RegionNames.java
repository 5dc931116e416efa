package dev.saggar.exporters.internal.libgdx;

import dev.saggar.exporters.internal.atlas.Atlas;
import dev.saggar.exporters.internal.atlas.Clip;
import dev.saggar.exporters.internal.atlas.Frame;
import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Names an atlas's frames as libGDX does: with no extension, and with a last number as the index.
 * An animation is the regions of one name.
 */
final class RegionNames {
  /**
   * @param values what it has besides its place, such as an animation's timing
   */
  record Region(String name, int index, Frame frame, Node values) {}

  private static final Pattern PICTURE =
      Pattern.compile("(?i)\\.(png|jpe?g|gif|bmp|tga|tiff?|webp|svg|psd)$");
  private static final Pattern INDEXED = Pattern.compile("(?s)(.+)_(\\d{1,9})");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private final Atlas atlas;
  private final Output out;
  private final Map<String, SortedMap<Integer, Region>> byName = new LinkedHashMap<>();

  RegionNames(Atlas atlas, Output out) {
    this.atlas = atlas;
    this.out = out;
    atlas.frames().forEach(this::add);
  }

  List<Region> all() {
    return byName.values().stream().flatMap(regions -> regions.values().stream()).toList();
  }

  private void add(Frame frame) {
    Entry entry = frame.entry();
    boolean isFile = FilePaths.fileOf(entry).equals(entry.name());
    String name =
        isFile && entry.is(AssetType.SPRITE)
            ? AssetPaths.stem(frame.name())
            : PICTURE.matcher(frame.name()).replaceFirst("");
    int index = -1;
    Matcher indexed = INDEXED.matcher(name);
    if (entry.is(AssetType.SHEET) && NUMBER.matcher(frame.sprite().name()).matches()) {
      name = isFile ? AssetPaths.stem(entry.name()) : entry.name();
      index = Integer.parseInt(frame.sprite().name());
    } else if (indexed.matches()) {
      name = indexed.group(1);
      index = Integer.parseInt(indexed.group(2));
    }
    if (byName.containsKey(name) && byName.get(name).containsKey(index)) {
      String own = free(frame.name());
      out.losses().rename(entry.sources().get(0), index < 0 ? name : name + "_" + index, own);
      name = own;
      index = -1;
    }
    put(name, index, frame);
  }

  /** Frames that already go by its name, and in its order, only gain its timing. */
  void add(Clip clip) {
    if (!clip.frames().stream().allMatch(frame -> atlas.pages().containsKey(frame.page()))) {
      out.losses()
          .add(
              clip.entry(),
              clip.name(),
              "has no animation across atlases, so only its frames are exported",
              "give their pictures one atlas in saggar.toml");
      return;
    }
    List<Region> regions = List.copyOf(byName.getOrDefault(clip.name(), new TreeMap<>()).values());
    if (!regions.stream().map(Region::frame).toList().equals(clip.frames())
        || regions.get(0).index() < 0) {
      String name =
          regions.isEmpty()
              ? clip.name()
              : free(clip.entry().name() + "/" + clip.animation().name());
      out.losses().rename(clip.entry().sources().get(0), clip.name(), name);
      regions =
          IntStream.range(0, clip.frames().size())
              .mapToObj(step -> put(name, step, clip.frames().get(step)))
              .toList();
    }
    List<Float> millis = clip.millis();
    for (int step = 0; step < regions.size(); step++) {
      regions
          .get(step)
          .values()
          .put("millis", Math.round(millis.get(step)))
          .put("loops", clip.animation().loops());
    }
    if (!clip.isEven() || clip.isCounted()) {
      out.losses()
          .add(
              clip.entry(),
              clip.name(),
              "plays an animation at one rate, and once or for ever",
              "have the game follow each region's findValue(\"millis\") and findValue(\"loops\")");
    }
  }

  private String free(String wanted) {
    String name = wanted;
    for (int copy = 2; byName.containsKey(name); copy++) {
      name = wanted + "-" + copy;
    }
    return name;
  }

  private Region put(String name, int index, Frame frame) {
    if (name.isEmpty()
        || !name.equals(name.trim())
        || name.chars().anyMatch(c -> c == ':' || c < ' ')) {
      out.context()
          .report(
              Diagnostic.error(
                  "unexportable-name",
                  Location.of(frame.entry().sources().get(0)),
                  "an .atlas file cannot hold the name \"" + name + '"',
                  "leave out colons, line breaks, and spaces at either end"));
    }
    Region region = new Region(name, index, frame, new Node());
    byName.computeIfAbsent(name, key -> new TreeMap<>()).put(index, region);
    return region;
  }
}
