package dev.saggar.exporters.internal.pixi;

import dev.saggar.exporters.internal.atlas.Atlas;
import dev.saggar.exporters.internal.atlas.Atlases;
import dev.saggar.exporters.internal.atlas.Clip;
import dev.saggar.exporters.internal.font.BmFont;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.output.PlainFile;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Page;
import dev.saggar.pack.Sound;
import dev.saggar.pipeline.export.ExportContext;
import dev.saggar.pipeline.export.Exporter;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sprite sheets as JSON hashes, fonts, and a manifest with a bundle for each pack. */
public final class PixiExporter implements Exporter {
  @Override
  public String engine() {
    return "pixi";
  }

  @Override
  public Rotation rotation() {
    return Rotation.CLOCKWISE;
  }

  @Override
  public Set<String> ignoredSettings() {
    return Set.of("mesh", "distance-field");
  }

  @Override
  public void export(ExportContext context) {
    Manifest manifest = new Manifest();
    Output.forEachScale(
        context,
        "Pixi",
        Output.ScaleMark.SUFFIX,
        context.premultiplies(),
        out -> write(out, manifest));
    manifest.write(context);
  }

  private static void write(Output out, Manifest manifest) {
    out.leaveOutAllBut();
    manifest.reserve(out);
    List<PlainFile> files =
        PlainFile.writeAll(out, EnumSet.allOf(Sound.Format.class), null, Manifest::extensionOf);
    Atlases atlases = new Atlases(out, true);
    atlases.loseExtras();
    out.loseSampling(Page.Filter.LINEAR, AssetType.FONT);
    for (PlainFile file : files) {
      manifest.add(key(file.entry(), out), file, out);
    }
    for (Entry entry : out.entries(AssetType.FONT)) {
      // Pixi multiplies a font's page as it loads it, whatever it is told.
      BmFont font = new BmFont(entry, out, Character.MAX_CODE_POINT, false);
      font.writeXml();
      manifest.add(key(entry, out), entry.pack(), font.path(), out.scale());
    }
    Map<String, List<Clip>> clips = atlases.clipsByAtlas();
    for (Atlas atlas : atlases.all()) {
      new Sheets(atlas, clips.getOrDefault(atlas.name(), List.of()), out).write(manifest);
    }
  }

  /** Pixi keeps frames and all else in one table. */
  private static String key(Entry entry, Output out) {
    return out.key(Atlases.GLOBAL, entry.name(), entry);
  }
}
