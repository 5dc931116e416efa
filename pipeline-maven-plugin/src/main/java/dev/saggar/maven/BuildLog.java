package dev.saggar.maven;

import dev.saggar.build.BuildResult;
import dev.saggar.build.PackSummary;
import dev.saggar.pack.internal.ControlCharacters;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.internal.text.Words;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;

/** A build's result, in Maven's log. */
record BuildLog(Log log, File source) {
  /** Logs the result, and throws if it is a failure. */
  void show(BuildResult result, boolean explain) throws MojoFailureException {
    result.diagnostics().forEach(this::show);
    if (explain) {
      result.explanations().forEach(why -> log.info(ControlCharacters.escape(why.toString())));
    }
    for (PackSummary pack : result.packs()) {
      log.info(
          String.format(
              Locale.ROOT,
              "%s %s: %s, %s, %,d bytes, %,d on the GPU",
              pack.changed() ? "Built" : "Up to date:",
              pack.file(),
              Words.count(pack.assetCount(), "asset"),
              Words.count(pack.pageCount(), "page"),
              pack.size(),
              pack.gpuBytes()));
    }
    result
        .export()
        .ifPresent(
            export ->
                log.info(
                    String.format(
                        Locale.ROOT,
                        "%s %s: %s, %,d bytes; %d written, %d removed",
                        export.changed() ? "Exported" : "Up to date:",
                        export.folder(),
                        Words.count(export.files().size(), "file"),
                        export.size(),
                        export.written(),
                        export.removed())));
    log.info(Words.count(result.built(), "step") + " ran, and the cache served " + result.cached());
    if (!result.succeeded()) {
      throw new MojoFailureException(failure(result));
    }
  }

  private void show(Diagnostic diagnostic) {
    Consumer<CharSequence> level =
        switch (diagnostic.severity()) {
          case ERROR -> log::error;
          case WARNING -> log::warn;
          case NOTE -> log::info;
        };
    level.accept(headline(diagnostic));
    if (!diagnostic.hint().isEmpty()) {
      level.accept(
          "  hint: "
              + ControlCharacters.escape(diagnostic.hint().replace("SAGGAR_OPTS", "MAVEN_OPTS")));
    }
  }

  /** As the compiler plug-in writes it, which is what IDEs and build servers link to the file. */
  private String headline(Diagnostic diagnostic) {
    Location at = diagnostic.location();
    // File, because under LC_ALL=C a Path cannot hold an accent.
    File file = new File(at.file());
    String place =
        at.file().equals(".")
            ? source.getPath()
            : (file.isAbsolute() ? file : new File(source, at.file())).getPath();
    String position = at.line() > 0 ? "[" + at.line() + "," + Math.max(1, at.column()) + "]" : "";
    return ControlCharacters.escape(
        place + ":" + position + " " + diagnostic.message() + " [" + diagnostic.code() + "]");
  }

  /** It repeats one problem, since the end of a long log is all that most people read. */
  private String failure(BuildResult result) {
    List<Diagnostic> errors = withSeverity(result, Diagnostic.Severity.ERROR);
    List<Diagnostic> culprits =
        errors.isEmpty() ? withSeverity(result, Diagnostic.Severity.WARNING) : errors;
    return "the assets have "
        + (errors.isEmpty()
            ? Words.count(culprits.size(), "warning") + ", which strict does not allow"
            : Words.count(errors.size(), "error"))
        + (culprits.isEmpty()
            ? ""
            : "; the first is" + System.lineSeparator() + headline(culprits.get(0)));
  }

  private static List<Diagnostic> withSeverity(BuildResult result, Diagnostic.Severity severity) {
    return result.diagnostics().stream()
        .filter(diagnostic -> diagnostic.severity() == severity)
        .toList();
  }
}
