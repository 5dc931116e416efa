package dev.saggar.exporters.internal.atlas;

import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.pack.Animation;
import dev.saggar.pack.Animations;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.Sprite;
import dev.saggar.pipeline.AssetPaths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts one scale's frames into atlases, and names them and their animations. */
public final class Atlases {
  /** The scope of the names that an engine keeps in one table, whichever atlas they are in. */
  public static final String GLOBAL = "frames";

  private static final String MAIN = "main";
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern LOCALIZED = Pattern.compile("(?s)@locale/([^/]+)/(.*)");

  private final Output out;
  private final boolean global;
  private final Map<String, Atlas> byName = new LinkedHashMap<>();
  private final Map<List<Object>, Atlas> byPage = new HashMap<>();

  /** By all that a sprite draws, with and without the name that it has in its own file. */
  private final Map<List<Object>, Frame> byLook = new HashMap<>();

  private final List<Clip> clips = new ArrayList<>();

  /**
   * @param global whether the engine finds a frame by its name alone, without its atlas
   */
  public Atlases(Output out, boolean global) {
    this.out = out;
    this.global = global;
    for (Entry entry : out.entries(AssetType.SPRITE)) {
      Sprite sprite = entry.pack().sprite(entry.name());
      // Its marks are gone, and cocos2d would look for them.
      add(
          sprite.isNinePatch()
              ? entry.name().replaceFirst("(?i)\\.9(\\.png)$", "$1")
              : entry.name(),
          entry.name(),
          entry,
          sprite);
    }
    for (Entry entry : out.entries(AssetType.SHEET)) {
      Sheet sheet = entry.pack().sheet(entry.name());
      for (int i = 0; i < sheet.frameCount(); i++) {
        Sprite frame = sheet.frame(i);
        String full = entry.name() + "/" + frame.name();
        add(
            NUMBER.matcher(frame.name()).matches()
                    || (global && LOCALIZED.matcher(entry.name()).matches())
                ? full
                : frame.name(),
            full,
            entry,
            frame);
      }
    }
    for (Entry entry : out.entries(AssetType.ANIMATIONS)) {
      Animations animations = entry.pack().animations(entry.name());
      IntStream.range(0, animations.count()).forEach(i -> addClip(entry, animations.get(i)));
    }
  }

  public Collection<Atlas> all() {
    return byName.values();
  }

  public List<Clip> clips() {
    return clips;
  }

  public Atlas of(Frame frame) {
    return Objects.requireNonNull(byPage.get(List.of(frame.entry().pack(), frame.page())));
  }

  /** The animations by the atlas of their first frame. */
  public Map<String, List<Clip>> clipsByAtlas() {
    return clips.stream().collect(Collectors.groupingBy(clip -> of(clip.frames().get(0)).name()));
  }

  /** Warns of what only cocos2d's files can hold. */
  public void loseExtras() {
    all().stream()
        .flatMap(Atlas::frames)
        .filter(frame -> frame.sprite().vertexCount() > 0)
        .forEach(
            frame ->
                out.losses()
                    .add(
                        frame.entry(),
                        frame.sprite().name(),
                        "draws a polygon sprite as a rectangle",
                        "it looks the same, and only fills more pixels"));
    for (Clip clip : clips) {
      if (IntStream.range(0, clip.frames().size())
          .anyMatch(step -> clip.animation().notification(step).size() > 0)) {
        out.losses()
            .add(
                clip.entry(),
                clip.name(),
                "has no data on an animation's frames",
                "have the game act on the frame's number instead");
      }
      if (clip.animation().restoresOriginalFrame()) {
        out.losses()
            .add(
                clip.entry(),
                clip.name(),
                "does not go back to a sprite's own frame after an animation",
                "have the game set that frame when the animation ends");
      }
    }
  }

  private Frame add(String wanted, String instead, Entry entry, Sprite sprite) {
    Atlas atlas = atlasOf(entry, sprite);
    String scope = global ? GLOBAL : GLOBAL + " of " + atlas.name();
    Frame frame = Frame.of(name(scope, wanted, instead, entry), entry, sprite, out);
    atlas.pages().computeIfAbsent(frame.page(), page -> new ArrayList<>()).add(frame);
    byLook.putIfAbsent(look(sprite, AssetPaths.leaf(sprite.name())), frame);
    byLook.putIfAbsent(look(sprite, ""), frame);
    return frame;
  }

  private String name(String scope, String wanted, String instead, Entry entry) {
    String name = out.take(scope, wanted) ? wanted : out.unique(scope, instead);
    out.losses().rename(entry.sources().get(0), wanted, name);
    return name;
  }

  private static List<Object> look(Sprite sprite, String name) {
    return List.of(
        sprite.pack(),
        sprite.region(),
        sprite.pivotX(),
        sprite.pivotY(),
        Stream.of(Sprite.Edge.values()).map(sprite::border).toList(),
        name);
  }

  /** A sheet's pages go by the sheet, and all variants of a folder by the one name. */
  private Atlas atlasOf(Entry entry, Sprite sprite) {
    Pack pack = entry.pack();
    int page = pack.regions().page(sprite.region());
    return byPage.computeIfAbsent(
        List.of(pack, page),
        key -> {
          String name = pack.page(page).atlas();
          if (entry.sources().contains(name)) {
            name = AssetPaths.stem(entry.is(AssetType.ANIMATIONS) ? name : FilePaths.fileOf(entry));
          } else {
            name = withoutMarks(name, entry);
          }
          String full =
              pack.name().equals(MAIN)
                  ? (name.isEmpty() ? MAIN : name)
                  : pack.name() + (name.isEmpty() ? "" : "/" + name);
          Atlas atlas = byName.get(full);
          if (atlas == null || !atlas.pack().equals(pack)) {
            atlas = new Atlas(out.key("atlases", full, entry), entry, new TreeMap<>());
            byName.put(atlas.name(), atlas);
          }
          return atlas;
        });
  }

  /** If an atlas is named after a loose picture's folder, that folder loses its variant's mark. */
  private static String withoutMarks(String atlas, Entry entry) {
    String file = FilePaths.fileOf(entry);
    Matcher localized = LOCALIZED.matcher(file);
    boolean isLocalized = localized.matches();
    String language = isLocalized ? " (" + localized.group(1) + ")" : "";
    if (!atlas.equals("." + language)
        && !atlas.equals(AssetPaths.folder(entry.sources().get(0)) + language)) {
      return atlas;
    }
    String folder = AssetPaths.folder(isLocalized ? localized.group(2) : file);
    return (folder.isEmpty() && isLocalized ? MAIN : folder) + language;
  }

  /**
   * A file that holds only animations has named them for a whole game. Others say run or idle, and
   * need their file's name too.
   */
  private void addClip(Entry entry, Animation animation) {
    String file = FilePaths.fileOf(entry);
    String owner =
        file.equals(entry.name())
            ? ""
            : entry.sources().get(0).endsWith("/") ? file : AssetPaths.stem(file);
    String name =
        name(
            "animations",
            (owner.isEmpty() ? "" : owner + "/") + animation.name(),
            entry.name() + "/" + animation.name(),
            entry);
    List<Frame> frames = new ArrayList<>();
    for (int step = 0; step < animation.frameCount(); step++) {
      Sprite sprite = animation.frame(step);
      Frame frame =
          byLook.getOrDefault(
              look(sprite, AssetPaths.leaf(sprite.name())), byLook.get(look(sprite, "")));
      // Its sheet may be ignored, or in another pack.
      frames.add(frame != null ? frame : add(name + "/" + step, name + "/" + step, entry, sprite));
    }
    clips.add(new Clip(name, entry, animation, frames));
  }
}
