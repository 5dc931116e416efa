package dev.saggar.bench;

import dev.saggar.pack.Pack;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** A table of 3,500 Chinese characters with its font at 32 points, beside a folder of sprites. */
final class FontBenchmark {
  private static final int CHARACTERS = 3500;
  private static final int RUNS = 7;
  private static final int SHORT_RUNS = 21;
  private static final Path FONT = Path.of("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc");

  private FontBenchmark() {}

  static void run(String script, Path work, Path sprites) throws IOException {
    Launcher launcher = new Launcher(script, work);
    Path alone = addFont(work.resolve("font"));
    String name = String.valueOf(sprites.getFileName());
    double[] first =
        Processes.medians(
            RUNS,
            run -> Processes.seconds(launcher.command("build", alone, "font" + run)),
            run -> Processes.seconds(launcher.command("build", sprites, "sprites" + run)));
    int glyphs = Pack.open(launcher.pack("font0").toFile()).font("chinese").glyphCount();
    Results.ratio(
        "first build, Chinese",
        Results.format(
            "%,d glyphs in %.2f s, %.2f times the %.2f s of %s (limit 2);",
            glyphs, first[0], first[0] / first[1], first[1], name),
        2 * first[1] / first[0]);

    Path mixed = work.resolve("mixed");
    Path plain = work.resolve("plain");
    Sprites.copy(sprites, mixed);
    Sprites.copy(sprites, plain);
    Files.writeString(plain.resolve("saggar.toml"), "edition = 2");
    try (Rebuilds with = new Rebuilds(new Launcher(script, work.resolve("with")), addFont(mixed));
        Rebuilds without = new Rebuilds(new Launcher(script, work.resolve("without")), plain)) {
      report(
          "nothing changed, with the font",
          Processes.medians(SHORT_RUNS, run -> with.unchanged(), run -> without.unchanged()));
      report(
          "repainted, with the font",
          Processes.medians(SHORT_RUNS, run -> with.repainted(), run -> without.repainted()));
    }
  }

  private static void report(String row, double[] times) {
    Results.ratio(
        row,
        Results.format("%.0f ms, and %.0f ms without it;", 1000 * times[0], 1000 * times[1]),
        times[1] / times[0]);
  }

  /** GB 2312 starts with the commonest characters, in rows of 94. */
  private static Path addFont(Path folder) throws IOException {
    StringBuilder table = new StringBuilder("key,zh");
    for (int i = 0; i < CHARACTERS; i++) {
      table.append(i % 10 == 0 ? "\nline" + i + "," : "");
      table.append(
          new String(
              new byte[] {(byte) (0xb0 + i / 94), (byte) (0xa1 + i % 94)},
              Charset.forName("GB2312")));
    }
    Files.copy(FONT, Files.createDirectories(folder).resolve("chinese.ttc"));
    Files.writeString(folder.resolve("text.csv"), table);
    Files.writeString(
        folder.resolve("saggar.toml"),
        "edition = 2\n[[rule]]\nmatch = 'text.csv'\nfonts = 'chinese.ttc'");
    return folder;
  }
}
