package dev.saggar.system;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.Pipeline;
import dev.saggar.pack.Compression;
import dev.saggar.testing.Built;
import java.nio.file.Path;

/** The checkout that the tests run in. */
final class Checkout {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  static final Path SAMPLES = ROOT.resolve("samples/assets");

  private Checkout() {}

  static Built buildSamples(Path output, Compression compression) {
    return new Built(
        Pipeline.build(new BuildOptions(SAMPLES).cache(null).compression(compression), output));
  }
}
