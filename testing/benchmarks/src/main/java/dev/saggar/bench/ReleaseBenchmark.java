package dev.saggar.bench;

import dev.saggar.pack.Pack;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;

/** What a release costs: its download, its updates, and the time that it takes to build. */
public final class ReleaseBenchmark {
  private static final int RUNS = 3;
  private static final int UPDATES = 9;
  private static final String SOUND = "(?i).*\\.(wav|ogg|oga|opus|mp3|flac|aiff?|caf|m4a|aac|mid)";
  private static final String[] ETC2 = {"--texture-format", "etc2", "--compress", "deflate"};

  private final String saggar;
  private final Path work;
  private int runs;

  private ReleaseBenchmark(String saggar, Path work) {
    this.saggar = saggar;
    this.work = work;
  }

  /**
   * Takes the launcher, that of release 0.1.0, an empty folder, the sprites to update, and the
   * games.
   */
  public static void main(String[] args) throws IOException {
    ReleaseBenchmark bench = new ReleaseBenchmark(args[0], Path.of(args[2]));
    List<Path> games = new ArrayList<>();
    for (int i = 4; i < args.length; i++) {
      games.add(bench.copy(Path.of(args[i]).toRealPath()));
    }
    double[] speeds = new double[games.size()];
    double[] sizes = new double[games.size()];
    for (int i = 0; i < games.size(); i++) {
      speeds[i] = bench.speed(games.get(i), args[1]);
    }
    for (int i = 0; i < games.size(); i++) {
      sizes[i] = bench.size(games.get(i));
    }
    Results.ratio(
        "packs over the zip",
        Results.format(
            "median %.2f (limit 0.55), largest %.2f;",
            median(sizes), DoubleStream.of(sizes).max().orElse(0)),
        0.55 / median(sizes));
    bench.updates(Path.of(args[3]));
    Results.ratio(
        "first ETC2 build over 0.1.0's",
        Results.format("median %.2f times the speed (target 2);", median(speeds)),
        median(speeds) / 2);
  }

  private static double median(double[] values) {
    double[] sorted = DoubleStream.of(values).sorted().toArray();
    return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
  }

  /** Without its sounds and its settings. */
  private Path copy(Path game) throws IOException {
    Path copy = work.resolve("game" + runs++).resolve(String.valueOf(game.getFileName()));
    for (Path file : files(game)) {
      if (!file.toString().matches(SOUND) && !file.endsWith("saggar.toml")) {
        Path target = copy.resolve(game.relativize(file));
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        Files.copy(file, target);
      }
    }
    return copy;
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** Builds with an empty cache, and goes on past the broken files that real games have. */
  private Path build(String launcher, Path game, String... options) {
    Path own = work.resolve("run" + runs++);
    List<String> command =
        new ArrayList<>(
            List.of(
                launcher,
                "build",
                game.toString(),
                "--keep-going",
                "-o",
                own + "/out",
                "--cache-dir",
                own + "/cache"));
    command.addAll(List.of(options));
    Processes.finish(command);
    return own.resolve("out/main.pack");
  }

  private double speed(Path game, String old) throws IOException {
    Path[] packs = new Path[2];
    List<String> launchers = List.of(saggar, old);
    IntFunction<IntToDoubleFunction> timed =
        side ->
            run -> {
              long start = System.nanoTime();
              packs[side] = build(launchers.get(side), game, ETC2);
              return (System.nanoTime() - start) / 1e9;
            };
    double[] times = Processes.medians(RUNS, timed.apply(0), timed.apply(1));
    String detail =
        Results.format(
            "saggar %.2f s, %.2f dB; 0.1.0 %.2f s, %.2f dB;",
            times[0],
            Fidelity.of(open(packs[0]), open(build(saggar, game))).overall(),
            times[1],
            Fidelity.of(open(packs[1]), open(build(old, game))).overall());
    Results.ratio("  speed, " + game.getFileName(), detail, times[1] / times[0]);
    return times[1] / times[0];
  }

  private double size(Path game) throws IOException {
    Path zip = work.resolve("game.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (Path file : files(game)) {
        out.putNextEntry(new ZipEntry(game.relativize(file).toString()));
        Files.copy(file, out);
      }
    }
    Processes.seconds(List.of(saggar, "init", game.toString()));
    Pack pack = open(build(saggar, game, "--target", "android"));
    Fidelity fidelity =
        Fidelity.of(
            pack,
            open(
                build(
                    saggar,
                    game,
                    "--target",
                    "android",
                    "--texture-format",
                    "rgba8",
                    "--compress",
                    "zstd")));
    double share = (double) pack.size() / Files.size(zip);
    String detail =
        Results.format(
            "pack %.2f MB, zip %.2f MB: %.2f; %.1f dB, and its worst region %.2f (floor 32);",
            pack.size() / 1e6, Files.size(zip) / 1e6, share, fidelity.overall(), fidelity.worst());
    Results.ratio("  size, " + game.getFileName(), detail, 1 / share);
    return share;
  }

  /** Each round repaints, adds and removes a sprite, chosen by its seed. */
  private void updates(Path sprites) throws IOException {
    List<String> options = new ArrayList<>(List.of(ETC2));
    options.addAll(List.of("--atlas", "all"));
    Path old = build(saggar, sprites, options.toArray(String[]::new));
    options.addAll(List.of("--base", old.toString()));
    double[] shares = new double[UPDATES];
    for (int seed = 0; seed < UPDATES; seed++) {
      Path copy = copy(sprites);
      List<Path> files = new ArrayList<>(Sprites.list(copy));
      Collections.shuffle(files, new Random(seed));
      recolour(files.get(0), files.get(0));
      recolour(files.get(1), files.get(1).resolveSibling("added.png"));
      Files.delete(files.get(2));
      Path patch = work.resolve("patch" + seed);
      Path pack = build(saggar, copy, options.toArray(String[]::new));
      Processes.seconds(
          List.of("xdelta3", "-e", "-s", old.toString(), pack.toString(), patch.toString()));
      shares[seed] = 100.0 * Files.size(patch) / Files.size(pack);
    }
    double largest = DoubleStream.of(shares).max().orElse(0);
    Results.ratio(
        "xdelta3 patch, " + sprites.getFileName(),
        Results.format(
            "median %.1f%% of %.2f MB, largest of %d %.1f%% (limit 3);",
            median(shares), Files.size(old) / 1e6, UPDATES, largest),
        3 / largest);
  }

  private static void recolour(Path from, Path to) throws IOException {
    BufferedImage old = ImageIO.read(from.toFile());
    BufferedImage fresh =
        new BufferedImage(old.getWidth(), old.getHeight(), BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < old.getHeight(); y++) {
      for (int x = 0; x < old.getWidth(); x++) {
        fresh.setRGB(x, y, old.getRGB(x, y) ^ 0x402010);
      }
    }
    ImageIO.write(fresh, "png", to.toFile());
  }

  private static Pack open(Path file) throws IOException {
    return Pack.open(file.toFile());
  }
}
