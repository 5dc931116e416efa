package dev.saggar.fuzz;

import dev.saggar.build.internal.remote.ActionResultTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The targets by name, and the inputs that are kept for each. */
final class Targets {
  /** Makes a target, which may write in the folder that it is given. */
  interface Maker {
    Target make(Path scratch) throws IOException;
  }

  static final SortedMap<String, Maker> ALL = new TreeMap<>();

  private static final Path KEPT = Path.of("src/test/resources");

  static {
    ALL.put("action-result", scratch -> new ActionResultTarget());
    ALL.put("aseprite", DescriptorTarget::aseprite);
    ALL.put(
        "atlas",
        DescriptorTarget.named(text -> text.contains("subimages") ? "input.plist" : "input.txt"));
    ALL.put("cache", CacheTarget::new);
    ALL.put("codec", scratch -> new CodecTarget());
    ALL.put(
        "data",
        DescriptorTarget.named(
            text ->
                text.startsWith("{")
                    ? "input.json"
                    : text.startsWith("#") ? "input.toml" : "input.csv"));
    ALL.put("font", DescriptorTarget::font);
    ALL.put("gif", DescriptorTarget.named(text -> "input.gif"));
    ALL.put("ldtk", DescriptorTarget.named(text -> "input.ldtk"));
    ALL.put("model", DescriptorTarget::model);
    ALL.put("outline-font", DescriptorTarget::outlineFont);
    ALL.put("pack", PackTarget::new);
    ALL.put("picture", scratch -> new PictureTarget());
    ALL.put("plist", DescriptorTarget::plist);
    ALL.put("settings", DescriptorTarget::settings);
    ALL.put("sound", DescriptorTarget::sound);
    ALL.put("strings", DescriptorTarget::strings);
    ALL.put("svg", DescriptorTarget.named(text -> "input.svg"));
    // One decoder with three sets of seeds, so that its slow formats do not starve the others.
    ALL.put("texture", scratch -> new PictureTarget());
    ALL.put("tiff-webp", scratch -> new PictureTarget());
    ALL.put("tiled", DescriptorTarget::tiled);
    ALL.put("tiled-project", DescriptorTarget::project);
    ALL.put("zip", ZipTarget::new);
  }

  private Targets() {}

  /** A target's seeds and past findings, each under a name that can be a file's. */
  static Map<String, byte[]> inputs(String name, Target target) throws IOException {
    Map<String, byte[]> inputs = new LinkedHashMap<>();
    target.seeds().forEach(seed -> inputs.put("made-" + inputs.size(), seed));
    for (String kind : List.of("seeds", "findings")) {
      Path folder = KEPT.resolve(kind).resolve(name);
      try (Stream<Path> files = Files.exists(folder) ? Files.list(folder) : Stream.empty()) {
        for (Path file : files.sorted().toList()) {
          inputs.put(kind + "-" + file.getFileName(), Files.readAllBytes(file));
        }
      }
    }
    return inputs;
  }
}
