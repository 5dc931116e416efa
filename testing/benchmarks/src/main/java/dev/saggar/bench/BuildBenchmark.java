package dev.saggar.bench;

import dev.saggar.pack.Pack;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Whole builds of folders of loose sprites, beside libGDX's packer, AssetPack and a bare JVM. */
public final class BuildBenchmark {
  private static final int RUNS = 5;
  private static final int SHORT_RUNS = 15;
  private static final int SLOW_RUNS = 3;

  private final Launcher launcher;
  private final Path work;
  private final Path sprites;
  private final String name;

  private BuildBenchmark(String launcher, Path work, Path sprites) {
    this.launcher = new Launcher(launcher, work);
    this.work = work;
    this.sprites = sprites;
    this.name = String.valueOf(sprites.getFileName());
  }

  /** Takes the launcher, an empty folder to work in, and the folders to build. */
  public static void main(String[] args) throws IOException, InterruptedException {
    List<BuildBenchmark> sets = new ArrayList<>();
    for (int i = 2; i < args.length; i++) {
      sets.add(
          new BuildBenchmark(args[0], Path.of(args[1], "set" + i), Path.of(args[i]).toRealPath()));
    }
    FontBenchmark.run(args[0], Path.of(args[1], "fonts"), sets.get(0).sprites);
    for (BuildBenchmark set : sets) {
      set.firstBuilds();
      set.rebuilds();
    }
    sets.get(0).tenTimes();
  }

  private void firstBuilds() throws IOException {
    AssetPack assetPack = new AssetPack(sprites, work);
    double[] times =
        Processes.medians(
            RUNS,
            run -> Processes.seconds(launcher.command("build", sprites, "first" + run)),
            run ->
                Processes.seconds(
                    launcher.command("build", sprites, "etc" + run, "--texture-format", "etc2")),
            run -> Processes.seconds(gdx("usual", run)),
            run -> Processes.seconds(gdx("tight", run)),
            run -> Processes.seconds(launcher.export(sprites, "libgdx", "atlas" + run)),
            run -> Processes.seconds(launcher.export(sprites, "pixi", "sheets" + run)),
            run -> Processes.seconds(assetPack.command(work.resolve("assetpack" + run))));
    double ours = times[0];
    double etc2 = times[1];
    // Of its two settings, the peer gets the better of each figure.
    double theirs = Math.min(times[2], times[3]);
    long[] usual = pixelsAndBytes(work.resolve("usual0"));
    long[] tight = pixelsAndBytes(work.resolve("tight0"));
    String peer =
        "libGDX " + figures(theirs, Math.min(usual[0], tight[0]), Math.min(usual[1], tight[1]));
    Results.ratio("first build, " + name, describe(ours, "first0") + peer, theirs / ours);
    Results.ratio("first ETC2 build, " + name, describe(etc2, "etc0") + peer, theirs / etc2);
    reportExport("libgdx", times[4], "atlas0/out", "libGDX", theirs, "tight0");
    reportExport("pixi", times[5], "sheets0/out", "AssetPack", times[6], "assetpack0");
  }

  private void reportExport(
      String engine, double ours, String ourFolder, String peer, double theirs, String theirFolder)
      throws IOException {
    long[] own = pixelsAndBytes(work.resolve(ourFolder));
    long[] other = pixelsAndBytes(work.resolve(theirFolder));
    Results.ratio(
        "first export, " + engine + ", " + name,
        "saggar "
            + figures(ours, own[0], own[1])
            + peer
            + " "
            + figures(theirs, other[0], other[1])
            + Results.format("%.3f times the size;", (double) own[1] / other[1]),
        theirs / ours);
  }

  private void rebuilds() throws IOException, InterruptedException {
    try (Rebuilds rebuilds = new Rebuilds(launcher, sprites)) {
      reportShort("nothing changed", 6, run -> rebuilds.unchanged());
      reportShort("one sprite repainted", 12, run -> rebuilds.repainted());
      rebuilds.watch();
      reportShort("repainted under watch", 4, run -> rebuilds.repaintedUnderWatch());
    }
  }

  private void tenTimes() throws IOException {
    Path many = work.resolve("many");
    Sprites.multiply(sprites, many);
    AtomicLong resident = new AtomicLong();
    double[] times =
        Processes.medians(
            SLOW_RUNS,
            run -> Processes.seconds(launcher.command("build", sprites, "one" + run)),
            run -> Processes.seconds(launcher.command("build", many, "ten" + run), resident));
    double one = times[0];
    double ten = times[1];
    String detail =
        Results.format(
            "%,d sprites, %.1f times the time (limit 12), %d MB resident;",
            Sprites.list(many).size(), ten / one, resident.get() / 1_000_000);
    Results.ratio("ten times " + name, describe(ten, "ten0") + detail, 12 * one / ten);
  }

  /** The peer is the limit: so many bare starts of the JVM. */
  private void reportShort(String what, int limit, IntToDoubleFunction ours) {
    double[] times = Processes.medians(SHORT_RUNS, ours, run -> Processes.seconds(bareJvm()));
    double seconds = times[0];
    double start = times[1];
    Results.ratio(
        what + ", " + name,
        Results.format(
            "saggar %.0f ms, which is %.1f JVM starts of %.0f ms (limit %d);",
            seconds * 1000, seconds / start, start * 1000, limit),
        limit * start / seconds);
  }

  private String describe(double seconds, String run) throws IOException {
    Pack pack = Pack.open(launcher.pack(run).toFile());
    long pixels =
        IntStream.range(0, pack.pageCount())
            .mapToObj(pack::page)
            .mapToLong(page -> (long) page.width() * page.height())
            .sum();
    return "saggar " + figures(seconds, pixels, pack.size());
  }

  private static String figures(double seconds, long pixels, long bytes) {
    return Results.format("%.2f s, %.1f Mpx, %.2f MB; ", seconds, pixels / 1e6, bytes / 1e6);
  }

  private static long[] pixelsAndBytes(Path folder) throws IOException {
    long[] sums = new long[2];
    for (File file : Objects.requireNonNull(folder.toFile().listFiles())) {
      if (file.getName().endsWith(".png")) {
        BufferedImage page = ImageIO.read(file);
        sums[0] += (long) page.getWidth() * page.getHeight();
      }
      sums[1] += file.length();
    }
    return sums;
  }

  private List<String> gdx(String pages, int run) {
    return List.of(
        Processes.JAVA,
        "-Djava.awt.headless=true",
        "-cp",
        System.getProperty("java.class.path"),
        GdxPacker.class.getName(),
        sprites.toString(),
        work.resolve(pages + run).toString(),
        pages);
  }

  /** With only the folder of this module's classes to look in, which comes first. */
  private static List<String> bareJvm() {
    String classes = System.getProperty("java.class.path").split(File.pathSeparator, -1)[0];
    return List.of(Processes.JAVA, "-cp", classes, Nothing.class.getName());
  }
}
