package dev.saggar.system.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.ExportSummary;
import dev.saggar.build.Pipeline;
import dev.saggar.testing.AssetFolder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** A finished export of a test's folder, to its output folder. */
record Exported(BuildResult result, Path folder) {
  static Exported of(AssetFolder assets, String engine) {
    return of(assets, engine, options -> {});
  }

  static Exported of(AssetFolder assets, String engine, Consumer<BuildOptions> configure) {
    BuildOptions options = new BuildOptions(assets.root()).cache(null).exportFor(engine);
    configure.accept(options);
    return new Exported(Pipeline.build(options, assets.output()), assets.output());
  }

  ExportSummary summary() {
    return result.export().orElseThrow(() -> new AssertionError(result.diagnostics()));
  }

  List<String> files() {
    return summary().files();
  }

  /** Each as {@code CODE FILE: MESSAGE}. */
  List<String> problems() {
    return result.diagnostics().stream()
        .map(d -> d.code() + " " + d.location().file() + ": " + d.message())
        .toList();
  }

  String text(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }

  JsonNode json(String file) throws IOException {
    return new ObjectMapper().readTree(text(file));
  }

  BufferedImage picture(String file) throws IOException {
    return ImageIO.read(folder.resolve(file).toFile());
  }

  Map<String, ByteBuffer> contents() throws IOException {
    Map<String, ByteBuffer> all = new TreeMap<>();
    for (String file : files()) {
      all.put(file, ByteBuffer.wrap(Files.readAllBytes(folder.resolve(file))));
    }
    return all;
  }
}
