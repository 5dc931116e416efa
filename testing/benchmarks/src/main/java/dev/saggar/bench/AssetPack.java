package dev.saggar.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;

/** Pixi's packer, in the folder of npm's that the property {@code saggar.assetpack} names. */
final class AssetPack {
  private final Path script = Path.of(System.getProperty("saggar.assetpack"), "assetpack.mjs");
  private final Path input;

  /** It packs a folder whose name has a tag, so the sprites are copied to one. */
  AssetPack(Path sprites, Path work) throws IOException {
    input = work.resolve("assetpack");
    try (InputStream text =
        Objects.requireNonNull(AssetPack.class.getResourceAsStream("assetpack.mjs"))) {
      Files.copy(text, script, StandardCopyOption.REPLACE_EXISTING);
    }
    for (Path sprite : Sprites.list(sprites)) {
      Path copy = input.resolve("all{tps}").resolve(sprites.relativize(sprite));
      Files.createDirectories(Objects.requireNonNull(copy.getParent()));
      Files.copy(sprite, copy);
    }
  }

  List<String> command(Path output) {
    return List.of("node", script.toString(), input.toString(), output.toString());
  }
}
