package dev.saggar.build;

import dev.saggar.build.internal.atlas.AtlasPlan;
import dev.saggar.build.internal.atlas.PagePlan;
import dev.saggar.build.internal.folder.Stamp;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.internal.text.IoFailures;
import dev.saggar.pipeline.internal.text.Sizes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The packs of an earlier release, whose regions a build keeps in their places: one, or a folder of
 * them.
 */
record Base(Path path) {
  /** A fresh layout makes the next update large, so it must save a fifth, and this much. */
  private static final long WORTH_SAVING = 64 << 10;

  /** By name. A single file that is named for no pack of the build stands for the main one. */
  Map<String, Pack> open(Settings settings) {
    Map<String, Pack> packs = new HashMap<>();
    for (Path file : files()) {
      String name = String.valueOf(file.getFileName()).replaceFirst("\\.pack$", "");
      try {
        Pack pack = Pack.open(file.toFile());
        pack.verify();
        packs.put(!file.equals(path) || settings.namesPack(name) ? name : Settings.MAIN_PACK, pack);
      } catch (IOException e) {
        throw unusable(file, IoFailures.cause(e));
      } catch (PackException e) {
        throw unusable(file, String.valueOf(e.getMessage()));
      }
    }
    return packs;
  }

  private List<Path> files() {
    try {
      List<Path> files = Files.isDirectory(path) ? new PackFolder(path).allPacks() : List.of(path);
      if (files.stream().noneMatch(Files::exists)) {
        throw unusable(
            path,
            Files.exists(path) ? "this folder has no pack" : "there is no such file or folder");
      }
      return files;
    } catch (IOException e) {
      throw unusable(path, IoFailures.cause(e));
    }
  }

  private static ContentException unusable(Path file, String cause) {
    return new ContentException(
        "bad-base",
        Location.of(file.toString()),
        "cannot use this as the base: " + cause,
        "give the pack that your players have, or the folder of its packs; a first release needs no base");
  }

  /** Writes what changes when the packs do, and returns whether the next change is sure to show. */
  boolean describe(Encoder out) {
    boolean reliable = true;
    for (Path file : files()) {
      Stamp stamp = Stamp.of(file);
      out.text(file.toString()).text(file.toAbsolutePath().toString()).wide(stamp.value());
      reliable &= stamp.reliable();
    }
    return reliable;
  }

  /** A note, if keeping a pack's places has left much of its pages empty. */
  Optional<Diagnostic> judge(String pack, AtlasPlan plan) {
    long bytes = plan.pages(pack).stream().mapToLong(PagePlan::byteSize).sum();
    long slack = plan.slack(pack);
    if (slack < Math.max(WORTH_SAVING, bytes / 5)) {
      return Optional.empty();
    }
    return Optional.of(
        Diagnostic.note(
            "loose-layout",
            Location.of(path.toString()),
            "keeping this base's places, the pages of "
                + pack
                + ".pack take "
                + Sizes.bytes(bytes)
                + "; a fresh layout would save about "
                + Sizes.bytes(slack)
                + " of that GPU memory",
            "build one release without the base, when a larger update is acceptable, and use that as the base from then on"));
  }
}
