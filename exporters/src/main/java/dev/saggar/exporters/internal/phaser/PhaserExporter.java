package dev.saggar.exporters.internal.phaser;

import dev.saggar.exporters.internal.atlas.Atlas;
import dev.saggar.exporters.internal.atlas.Atlases;
import dev.saggar.exporters.internal.atlas.Clip;
import dev.saggar.exporters.internal.atlas.Frame;
import dev.saggar.exporters.internal.font.BmFont;
import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.output.PlainFile;
import dev.saggar.exporters.internal.text.Json;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Page;
import dev.saggar.pack.Sound;
import dev.saggar.pack.Sprite;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.export.ExportContext;
import dev.saggar.pipeline.export.Exporter;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Multi-atlases, animations, fonts, maps as Tiled's JSON, and a pack file with a section for each
 * pack.
 */
public final class PhaserExporter implements Exporter {
  /** The scope of textures' keys, which atlases, fonts and tilesets share. */
  static final String TEXTURES = "textures";

  @Override
  public String engine() {
    return "phaser";
  }

  /** Phaser reads that a frame is turned, but on WebGL draws it smeared. */
  @Override
  public Rotation rotation() {
    return Rotation.NONE;
  }

  @Override
  public Set<String> ignoredSettings() {
    return Set.of("mesh", "distance-field");
  }

  @Override
  public void export(ExportContext context) {
    if (context.premultiplies()) {
      context.report(
          Diagnostic.warning(
              "not-exported",
              Location.of("."),
              "Phaser multiplies every picture as it loads it, so these keep their straight colours",
              "do not ask to premultiply"));
    }
    Output.forEachScale(context, "Phaser", Output.ScaleMark.SUFFIX, false, PhaserExporter::write);
  }

  private static void write(Output out) {
    out.leaveOutAllBut(AssetType.MAP, AssetType.TILESET);
    PackFile pack = new PackFile(out);
    PlainFile.writeAll(out, EnumSet.allOf(Sound.Format.class), null, data -> "json")
        .forEach(pack::add);
    Atlases atlases = new Atlases(out, false);
    atlases.loseExtras();
    out.loseSampling(Page.Filter.LINEAR, AssetType.FONT, AssetType.MAP, AssetType.TILESET);
    for (Entry entry : out.entries(AssetType.FONT)) {
      BmFont font = new BmFont(entry, out, Character.MAX_VALUE, false);
      font.writeXml();
      pack.add(entry.pack(), "bitmapFont", out.key(TEXTURES, entry.name(), entry))
          .put("textureURL", FilePaths.url(font.picture()))
          .put("fontDataURL", FilePaths.url(font.path()));
    }
    Map<String, String> keys = new HashMap<>();
    for (Atlas atlas : atlases.all()) {
      String key = out.key(TEXTURES, atlas.name(), atlas.owner());
      keys.put(atlas.name(), key);
      pack.add(atlas.pack(), "multiatlas", key, writeAtlas(atlas, out));
    }
    atlases.clips().stream()
        .collect(
            Collectors.groupingBy(
                clip -> clip.entry().pack(), LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (holder, clips) -> {
              String path = out.path(holder.name() + "-animations", ".json");
              out.write(
                  path,
                  Json.of(
                      new Node()
                          .put(
                              "anims",
                              clips.stream()
                                  .map(
                                      clip ->
                                          describe(
                                              clip, frame -> keys.get(atlases.of(frame).name())))
                                  .toList())));
              pack.add(holder, "animation", holder.name() + "#anims", path);
            });
    new PhaserMaps(out, pack).write();
    pack.write();
  }

  /**
   * It lies at the top of the folder, since Phaser looks for its pages there, and not beside it.
   */
  private static String writeAtlas(Atlas atlas, Output out) {
    atlas.loseSampling(
        out, "set pixelArt or mipmapFilter in the game's configuration, or draw a TileSprite");
    String stem = FilePaths.safe(atlas.name().replace('/', '-'));
    String path = out.path(stem, ".json");
    // A pivot overrides the game's setOrigin, and stays when a frame without one follows.
    boolean pivots = atlas.frames().anyMatch(Frame::hasPivot);
    Node root = new Node();
    atlas
        .pages()
        .forEach(
            (number, frames) -> {
              Page page = atlas.pack().page(number);
              Node texture =
                  root.add(
                      "textures",
                      new Node()
                          .put("image", atlas.writePage(number, stem, out))
                          .put("format", "RGBA8888")
                          .put("size", new Node().put("w", page.width()).put("h", page.height()))
                          .put("scale", out.scale()));
              for (Frame frame : frames) {
                Node node = texture.add("frames", new Node().put("filename", frame.name()));
                node.put("pivot", pivots ? frame.pivotJson() : null)
                    .fields()
                    .putAll(frame.toJson().fields());
                if (frame.sprite().isNinePatch()) {
                  int left = frame.border(Sprite.Edge.LEFT);
                  int top = frame.border(Sprite.Edge.TOP);
                  node.put(
                      "scale9Borders",
                      Frame.json(
                          left,
                          top,
                          frame.area().width() - left - frame.border(Sprite.Edge.RIGHT),
                          frame.area().height() - top - frame.border(Sprite.Edge.BOTTOM)));
                  frame.losePadding(out);
                }
              }
            });
    out.write(path, Json.of(root.put("meta", new Node().put("app", "Saggar"))));
    return path;
  }

  /** A frame's duration takes the place of the rate's, unless it is 0. */
  private static Node describe(Clip clip, Function<Frame, @Nullable String> atlasKey) {
    int loops = clip.animation().loops();
    Node node =
        new Node()
            .put("key", clip.name())
            .put("type", "frame")
            .put("frameRate", Math.round(1000 / Math.max(clip.mean(), 1e-3)) / 1000f)
            .put("repeat", loops < 0 ? -1 : Math.max(0, loops - 1));
    List<Float> millis = clip.isEven() ? null : clip.millis();
    for (int step = 0; step < clip.frames().size(); step++) {
      Frame frame = clip.frames().get(step);
      node.add(
          "frames",
          new Node()
              .put("key", atlasKey.apply(frame))
              .put("frame", frame.name())
              .put("duration", millis == null ? null : Math.max(0.01f, millis.get(step))));
    }
    return node;
  }
}
