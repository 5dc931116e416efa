package dev.saggar.exporters.internal.libgdx;

import dev.saggar.exporters.internal.atlas.Atlas;
import dev.saggar.exporters.internal.atlas.Atlases;
import dev.saggar.exporters.internal.atlas.Clip;
import dev.saggar.exporters.internal.font.BmFont;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.output.PlainFile;
import dev.saggar.exporters.internal.tiled.Feature;
import dev.saggar.exporters.internal.tiled.TiledFile;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Page;
import dev.saggar.pack.Sound;
import dev.saggar.pipeline.export.ExportContext;
import dev.saggar.pipeline.export.Exporter;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Texture atlases, fonts, and maps as TMX. Each scale has a folder, as libGDX's own packer gives
 * it.
 */
public final class LibgdxExporter implements Exporter {
  private static final Set<Feature> FEATURES =
      EnumSet.of(
          Feature.GROUPS,
          Feature.IMAGE_LAYERS,
          Feature.REPEATS,
          Feature.OFFSETS,
          Feature.TINTS,
          Feature.PARALLAX,
          Feature.MIXED_LAYERS,
          Feature.COLLECTIONS,
          Feature.TILE_SHAPES);

  @Override
  public String engine() {
    return "libgdx";
  }

  @Override
  public Rotation rotation() {
    return Rotation.ANTICLOCKWISE;
  }

  @Override
  public Set<String> ignoredSettings() {
    return Set.of("mesh", "distance-field");
  }

  @Override
  public void export(ExportContext context) {
    Output.forEachScale(
        context,
        "libGDX",
        (stem, scale) -> scale + "/" + stem,
        context.premultiplies(),
        LibgdxExporter::write);
  }

  private static void write(Output out) {
    out.leaveOutAllBut(AssetType.MAP, AssetType.TILESET);
    PlainFile.writeAll(
        out,
        EnumSet.of(Sound.Format.WAV, Sound.Format.MP3, Sound.Format.VORBIS),
        null,
        data -> "json");
    Atlases atlases = new Atlases(out, false);
    atlases.loseExtras();
    out.loseSampling(Page.Filter.NEAREST, AssetType.FONT, AssetType.MAP, AssetType.TILESET);
    Map<String, List<Clip>> clips = atlases.clipsByAtlas();
    for (Atlas atlas : atlases.all()) {
      RegionNames names = new RegionNames(atlas, out);
      clips.getOrDefault(atlas.name(), List.of()).forEach(names::add);
      AtlasFile.write(atlas, names.all(), out);
    }
    out.entries(AssetType.FONT)
        .forEach(
            entry -> new BmFont(entry, out, Character.MAX_VALUE, out.premultiplies()).writeText());
    Set<Feature> features = EnumSet.copyOf(FEATURES);
    if (!out.premultiplies()) {
      features.add(Feature.FADES);
    }
    TiledFile.writeXml(out, features);
  }
}
