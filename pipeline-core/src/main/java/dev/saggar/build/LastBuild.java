package dev.saggar.build;

import dev.saggar.build.internal.cache.DiagnosticCodec;
import dev.saggar.build.internal.cache.Store;
import dev.saggar.build.internal.export.ExportFolder;
import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Stamp;
import dev.saggar.build.internal.hash.Decoder;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.pack.Compression;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Remembers a build that succeeded, so that the same build is answered from stamps alone while
 * neither the folder nor its output has been touched.
 */
final class LastBuild {
  private final Store store;
  private final Hash key;
  private final boolean reliable;
  private final @Nullable Path output;

  LastBuild(Store store, Hash code, BuildOptions options, @Nullable Path output) {
    this.store = store;
    this.output = output;
    Encoder request =
        new Encoder().text("build").hash(code).text(options.source.toAbsolutePath().toString());
    request.text(output == null ? "" : output + "\0" + output.toAbsolutePath());
    reliable = options.base == null || options.base.describe(request);
    key = options.describe(request).toHash();
  }

  Optional<BuildResult> replay(AssetTree tree) {
    return store.read(key, in -> read(in, tree)).flatMap(result -> result);
  }

  void remember(BuildResult result) {
    if (!result.succeeded() || !reliable || !result.inputs.reliable()) {
      return;
    }
    Encoder out =
        new Encoder()
            .texts(result.inputs.unlisted())
            .hash(result.inputs.stamps())
            .integer(result.packs().size());
    for (PackSummary pack : result.packs()) {
      out.text(pack.file().toString()).wide(pack.stamp).choice(pack.compression());
      out.integer(pack.assetCount())
          .integer(pack.pageCount())
          .wide(pack.size())
          .wide(pack.gpuBytes());
    }
    out.flag(result.export != null);
    result
        .export()
        .ifPresent(export -> out.texts(export.files()).wide(export.size()).hash(stamps(export)));
    DiagnosticCodec.write(result.diagnostics(), out);
    store.put(
        key,
        out.integer(result.assetCount())
            .wide(result.sourceBytes())
            .integer(result.built() + result.cached())
            .toBytes());
  }

  private Optional<BuildResult> read(Decoder in, AssetTree tree) {
    Inputs inputs = Inputs.of(tree, in.texts());
    if (!inputs.stamps().equals(in.hash())) {
      return Optional.empty();
    }
    List<PackSummary> packs = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      PackSummary pack =
          new PackSummary(
              Path.of(in.text()),
              in.wide(),
              false,
              in.choice(Compression.values()),
              in.integer(),
              in.integer(),
              in.wide(),
              in.wide());
      if (Stamp.of(pack.file()).value() != pack.stamp) {
        return Optional.empty();
      }
      packs.add(pack);
    }
    ExportSummary export = null;
    if (in.flag()) {
      export =
          new ExportSummary(
              Objects.requireNonNull(output),
              in.texts(),
              in.wide(),
              new ExportFolder.Changes(0, 0));
      if (!stamps(export).equals(in.hash())) {
        return Optional.empty();
      }
    } else if (output != null && !listsOnly(output, packs.size())) {
      return Optional.empty();
    }
    BuildResult result =
        new BuildResult(
            true,
            DiagnosticCodec.read(in),
            packs,
            in.integer(),
            in.wide(),
            List.of(),
            in.integer(),
            inputs);
    result.export = export;
    return Optional.of(result);
  }

  private static Hash stamps(ExportSummary export) {
    Encoder all = new Encoder();
    return all.list(export.stamps.values(), all::wide).toHash();
  }

  /** Another build may have added a pack and left these alone, or been killed half way. */
  private static boolean listsOnly(Path output, int packs) {
    try {
      return new PackFolder(output).packs().size() == packs;
    } catch (IOException e) {
      return false;
    }
  }
}
