package dev.saggar.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One checkout's command, and the folder that its runs write to. */
record Launcher(String script, Path work) {
  /** Each name of a run has its own output and its own cache. */
  List<String> command(String word, Path folder, String run, String... more) {
    Path own = work.resolve(run);
    return Stream.concat(
            Stream.of(
                script,
                word,
                folder.toString(),
                "--atlas",
                "all",
                "--compress",
                "zstd",
                "-o",
                own + "/out",
                "--cache-dir",
                own + "/cache"),
            Stream.of(more))
        .toList();
  }

  List<String> export(Path folder, String engine, String run) {
    Path own = work.resolve(run);
    return List.of(
        script,
        "export",
        folder.toString(),
        "--for",
        engine,
        "--atlas",
        "all",
        "-o",
        own + "/out",
        "--cache-dir",
        own + "/cache");
  }

  Path pack(String run) {
    return work.resolve(run + "/out/main.pack");
  }
}
