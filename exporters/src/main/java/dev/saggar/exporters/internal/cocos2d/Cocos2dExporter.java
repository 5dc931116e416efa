package dev.saggar.exporters.internal.cocos2d;

import dev.saggar.exporters.internal.atlas.Atlases;
import dev.saggar.exporters.internal.atlas.Clip;
import dev.saggar.exporters.internal.atlas.Frame;
import dev.saggar.exporters.internal.font.BmFont;
import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.output.PlainFile;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.exporters.internal.tiled.Feature;
import dev.saggar.exporters.internal.tiled.TiledFile;
import dev.saggar.pack.Animation;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Page;
import dev.saggar.pack.Sound;
import dev.saggar.pipeline.export.ExportContext;
import dev.saggar.pipeline.export.Exporter;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Sheets, animations and particles as property lists, fonts, and maps as TMX. Each scale has a
 * folder, to be a search path.
 */
public final class Cocos2dExporter implements Exporter {
  @Override
  public String engine() {
    return "cocos2d";
  }

  @Override
  public Rotation rotation() {
    return Rotation.CLOCKWISE;
  }

  @Override
  public Set<String> ignoredSettings() {
    return Set.of("distance-field");
  }

  @Override
  public void export(ExportContext context) {
    Output.forEachScale(
        context,
        "cocos2d",
        (stem, scale) -> scale + "x/" + stem,
        context.premultiplies(),
        Cocos2dExporter::write);
  }

  private static void write(Output out) {
    out.leaveOutAllBut(AssetType.MAP, AssetType.TILESET, AssetType.PARTICLES);
    PlainFile.writeAll(
        out,
        EnumSet.of(Sound.Format.WAV, Sound.Format.MP3, Sound.Format.VORBIS),
        entry -> Plist.of(entry.pack().data(entry.name()), entry),
        data -> "json");
    out.entries(AssetType.PARTICLES).forEach(entry -> ParticlePlist.write(entry, out));
    Atlases atlases = new Atlases(out, true);
    // A file of animations keeps its name before a folder's sheet does.
    Map<String, List<Clip>> byAsset =
        atlases.clips().stream()
            .collect(
                Collectors.groupingBy(
                    clip -> clip.entry().name(), LinkedHashMap::new, Collectors.toList()));
    Map<String, List<Clip>> byPath = new LinkedHashMap<>();
    for (List<Clip> clips : byAsset.values()) {
      byPath.put(out.path(clips.get(0).entry(), ".plist"), clips);
    }
    SheetPlists sheets = new SheetPlists(out);
    atlases.all().forEach(sheets::write);
    byPath.forEach(
        (path, clips) ->
            out.write(path, Plist.of(animations(clips, path, sheets), clips.get(0).entry())));
    out.entries(AssetType.FONT)
        .forEach(
            entry ->
                new BmFont(entry, out, Character.MAX_CODE_POINT, out.premultiplies()).writeText());
    out.loseSampling(Page.Filter.LINEAR, AssetType.FONT);
    out.loseSampling(Page.Filter.NEAREST, AssetType.MAP, AssetType.TILESET);
    TiledFile.writeXml(out, Set.of(Feature.FADES));
  }

  /** Older readers need every key. The count of loops has no sign there, so -1 goes on for good. */
  private static Node animations(List<Clip> clips, String path, SheetPlists sheets) {
    Node animations = new Node();
    Set<String> needed = new TreeSet<>();
    for (Clip clip : clips) {
      Animation animation = clip.animation();
      List<Float> millis = clip.millis();
      float unit = millis.stream().filter(one -> one > 0).min(Float::compare).orElse(1f);
      Node node =
          new Node()
              .put("delayPerUnit", unit / 1000)
              .put("loops", animation.loops())
              .put("restoreOriginalFrame", animation.restoresOriginalFrame());
      for (int step = 0; step < millis.size(); step++) {
        Frame frame = clip.frames().get(step);
        node.add(
            "frames",
            new Node()
                .put("spriteframe", frame.name())
                .put("delayUnits", millis.get(step) / unit)
                .put("notification", animation.notification(step)));
        needed.add(FilePaths.relative(path, sheets.pathOf(frame)));
      }
      animations.put(clip.name(), node);
    }
    return new Node()
        .put("animations", animations)
        .put("properties", new Node().put("format", 2).put("spritesheets", List.copyOf(needed)));
  }
}
