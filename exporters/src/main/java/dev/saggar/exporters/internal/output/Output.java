package dev.saggar.exporters.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.export.Canvas;
import dev.saggar.pipeline.export.ExportContext;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The files of one scale. It hands out their paths and keys, which are the same at each scale but
 * for the scale's mark.
 */
public final class Output {
  /** How an engine's files show their scale, where there are several. */
  public interface ScaleMark {
    /** As {@code ui@2x.png}, and {@code ui.png} at scale 1. */
    ScaleMark SUFFIX = (stem, scale) -> scale.equals("1") ? stem : stem + "@" + scale + "x";

    String apply(String stem, String scale);
  }

  private static final List<AssetType<?>> EVERYWHERE =
      List.of(
          AssetType.SPRITE,
          AssetType.SHEET,
          AssetType.ANIMATIONS,
          AssetType.FONT,
          AssetType.SOUND,
          AssetType.DATA,
          AssetType.RAW);
  private static final Map<String, String> PLURALS =
      Map.of(
          "particles",
          "cocos2d's particle systems",
          "map",
          "tile maps",
          "tileset",
          "tilesets",
          "shader",
          "Saggar's shaders",
          "strings",
          "shaped tables of strings",
          "model",
          "Saggar's models");

  private final ExportContext context;
  private final List<Pack> packs;
  private final Losses losses;
  private final ScaleMark mark;
  private final boolean premultiplies;

  /** By a scope and a name in it, the last number that made the name unique. */
  private final Map<List<String>, Integer> taken = new HashMap<>();

  /** By an asset's name, the file that it became. */
  private final Map<String, String> files = new HashMap<>();

  private Output(
      ExportContext context,
      List<Pack> packs,
      Losses losses,
      ScaleMark mark,
      boolean premultiplies) {
    this.context = context;
    this.packs = packs;
    this.losses = losses;
    this.mark = mark;
    this.premultiplies = premultiplies;
  }

  /**
   * Runs an exporter for each scale, and reports its losses.
   *
   * @param engine its name for people
   */
  public static void forEachScale(
      ExportContext context,
      String engine,
      ScaleMark mark,
      boolean premultiplies,
      Consumer<Output> write) {
    Map<Float, List<Pack>> scales =
        context.packs().stream()
            .collect(Collectors.groupingBy(Pack::scale, LinkedHashMap::new, Collectors.toList()));
    Losses losses = new Losses(engine);
    for (List<Pack> packs : scales.values()) {
      write.accept(
          new Output(
              context,
              packs,
              losses,
              scales.size() > 1 ? mark : (stem, scale) -> stem,
              premultiplies));
    }
    losses.reportTo(context);
  }

  public ExportContext context() {
    return context;
  }

  public List<Pack> packs() {
    return packs;
  }

  public float scale() {
    return packs.get(0).scale();
  }

  public Losses losses() {
    return losses;
  }

  public boolean premultiplies() {
    return premultiplies;
  }

  /** This scale's assets of a type, pack by pack. */
  public List<Entry> entries(AssetType<?> type) {
    return packs.stream()
        .flatMap(pack -> pack.entries().stream())
        .filter(entry -> entry.is(type))
        .toList();
  }

  /** Warns of each asset whose type is neither one of these nor one that every engine takes. */
  public void leaveOutAllBut(AssetType<?>... types) {
    for (Entry entry : packs.stream().flatMap(pack -> pack.entries().stream()).toList()) {
      if (Stream.concat(Stream.of(types), EVERYWHERE.stream()).noneMatch(entry::is)) {
        losses.add(
            entry,
            "",
            "cannot load "
                + PLURALS.getOrDefault(entry.type(), "assets of the type " + entry.type())
                + ", so they are left out",
            "in saggar.toml, raw = true copies a file as it is, and ignore = true ends this warning");
      }
    }
  }

  /**
   * Warns of each font, map and tileset whose rules ask for a way of sampling, which their files
   * cannot say.
   *
   * @param usual the filter that the engine gives them
   */
  public void loseSampling(Page.Filter usual, AssetType<?>... types) {
    for (Entry entry : Stream.of(types).flatMap(type -> entries(type).stream()).toList()) {
      if (IntStream.range(0, entry.regionCount())
          .map(local -> entry.pack().regions().page(entry.region(local)))
          .filter(page -> page >= 0)
          .distinct()
          .mapToObj(entry.pack()::page)
          .anyMatch(
              page ->
                  page.mipmaps() > 0
                      || (page.filter() != Page.Filter.ANY && page.filter() != usual))) {
        losses.add(
            entry,
            "",
            "does not read the filter or mipmaps of a font or a tileset from its files",
            "have the game set them on the texture");
      }
    }
  }

  /** Takes a name within a scope, and says whether it was free. */
  public boolean take(String scope, String name) {
    return taken.putIfAbsent(List.of(scope, name), 1) == null;
  }

  /** Takes a name within a scope, or that name with a number. */
  public String unique(String scope, String wanted) {
    String name = wanted;
    while (!take(scope, name)) {
      name = wanted + "-" + taken.merge(List.of(scope, wanted), 1, Integer::sum);
    }
    return name;
  }

  /** As {@link #unique}, with a warning if the name had to change, since a game will spell it. */
  public String key(String scope, String wanted, Entry entry) {
    String key = unique(scope, wanted);
    losses.rename(entry.sources().get(0), wanted, key);
    return key;
  }

  /** A path that only other files name. */
  public String path(String stem, String extension) {
    return marked(freeStem(stem, extension), extension);
  }

  /** A path that a game names, for what came from a file. */
  public String path(String stem, String extension, String file) {
    return marked(namedStem(stem, extension, file), extension);
  }

  /** The path of the one file that an asset becomes. */
  public String path(Entry entry, String extension) {
    return place(entry, path(FilePaths.stemOf(entry), extension, entry.sources().get(0)));
  }

  String place(Entry entry, String path) {
    files.put(entry.name(), path);
    return path;
  }

  /** The path that an asset has been given so far, if it is a file by itself. */
  public Optional<String> placeOf(String name) {
    return Optional.ofNullable(files.get(name));
  }

  /**
   * A path as {@link #path(String, String, String)} gives it, but with no extension and no mark.
   */
  String namedStem(String stem, String extension, String file) {
    String free = freeStem(stem, extension);
    losses.rename(file, stem + extension, free + extension);
    return free;
  }

  String marked(String stem, String extension) {
    return mark.apply(stem, Node.spell(scale())) + extension;
  }

  private String freeStem(String stem, String extension) {
    String folded = stem.toLowerCase(Locale.ROOT);
    return stem
        + unique("path " + extension.toLowerCase(Locale.ROOT), folded).substring(folded.length());
  }

  public void write(String path, String text) {
    context.file(path, ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  /**
   * A length in points as pixels. A half goes down, as it does when a GPU takes the nearest pixel.
   */
  public int offset(float points) {
    return (int) Math.ceil(points * scale() - 0.5);
  }

  /** A size in points as pixels. */
  public int size(float points) {
    return Math.round(points * scale());
  }

  /** Draws a region on a canvas, with its untrimmed corner at that of a cell. */
  public void draw(Canvas canvas, Pack pack, int region, Rect cell) {
    canvas.draw(
        region,
        cell.x() + offset(pack.regions().left(region)),
        cell.y() + offset(pack.regions().top(region)),
        cell);
  }

  /** The untrimmed pixels of a region. */
  public Rect bounds(Pack pack, int region) {
    return new Rect(
        0,
        0,
        Math.max(1, size(pack.regions().fullWidth(region))),
        Math.max(1, size(pack.regions().fullHeight(region))));
  }

  /** Writes a region as a picture by itself, and returns its path. */
  public String picture(String stem, Pack pack, int region) {
    String path = path(stem, ".png");
    Rect bounds = bounds(pack, region);
    draw(
        context.picture(path, pack, bounds.width(), bounds.height(), premultiplies),
        pack,
        region,
        bounds);
    return path;
  }
}
