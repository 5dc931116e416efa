package dev.saggar.bench;

import dev.saggar.pack.Pack;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Whole builds of folders of loose sprites, beside libGDX's packer. */
public final class BuildBenchmark {
  private static final int RUNS = 5;
  private static final int PEER_RUNS = 3;

  private final String launcher;
  private final Path work;

  private BuildBenchmark(String launcher, Path work) {
    this.launcher = launcher;
    this.work = work;
  }

  /** Takes the launcher, an empty folder to work in, and the folders to build. */
  public static void main(String[] args) throws IOException {
    for (int i = 2; i < args.length; i++) {
      Path sprites = Path.of(args[i]).toRealPath();
      new BuildBenchmark(args[0], Path.of(args[1], "set" + i)).firstBuild(sprites);
    }
  }

  private void firstBuild(Path sprites) throws IOException {
    double ours =
        Processes.median(
            RUNS, run -> Processes.seconds(saggar(sprites, work.resolve("saggar" + run))));
    double theirs =
        Processes.median(
            PEER_RUNS, run -> Processes.seconds(gdx(sprites, work.resolve("gdx" + run))));
    Pack pack = Pack.open(work.resolve("saggar0/out/main.pack").toFile());
    List<File> files = List.of(Objects.requireNonNull(work.resolve("gdx0").toFile().listFiles()));
    Report.ratio(
        "first build, " + sprites.getFileName(),
        Report.format(
            "saggar %.2f s, %d pages, %.1f MB; libGDX %.2f s, %d pages, %.1f MB;",
            ours,
            pack.pageCount(),
            pack.size() / 1e6,
            theirs,
            files.size() - 1,
            files.stream().mapToLong(File::length).sum() / 1e6),
        theirs / ours);
  }

  private List<String> saggar(Path sprites, Path folder) {
    return List.of(
        launcher,
        "build",
        sprites.toString(),
        "--atlas",
        "all",
        "--compress",
        "zstd",
        "-o",
        folder + "/out",
        "--cache-dir",
        folder + "/cache");
  }

  private static List<String> gdx(Path sprites, Path output) {
    String classPath = System.getProperty("java.class.path");
    return List.of(
        Processes.JAVA,
        "-Djava.awt.headless=true",
        "-cp",
        classPath,
        GdxPacker.class.getName(),
        sprites.toString(),
        output.toString());
  }
}
