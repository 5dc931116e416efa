package dev.saggar.cli;

import dev.saggar.build.BuildResult;
import dev.saggar.build.PackSummary;
import dev.saggar.cli.internal.terminal.GithubAnnotations;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.pack.Compression;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.internal.text.Sizes;
import dev.saggar.pipeline.internal.text.Words;
import dev.saggar.pipeline.presentation.JsonWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A build's result, for people and for scripts. */
final class BuildOutput {
  /** What a command was to write. */
  enum Product {
    NOTHING,
    PACKS,
    FILES
  }

  private BuildOutput() {}

  static void explain(BuildResult result, Screen out) {
    result
        .explanations()
        .forEach(why -> out.styled(Style.STRONG, why.step()).line(": " + why.reason()));
    out.line(
        Words.count(result.built(), "step")
            + " ran, and the cache served "
            + result.cached()
            + ".");
  }

  static void annotate(
      BuildResult result, Path source, boolean explain, Product product, Screen out) {
    GithubAnnotations annotations = new GithubAnnotations(source, out);
    result.diagnostics().forEach(annotations::print);
    annotations.shield(
        () -> {
          if (explain) {
            explain(result, out);
          }
          print(result, product, out);
        });
  }

  static void print(BuildResult result, Product product, Screen out) {
    long errors = result.diagnostics().stream().filter(Diagnostic::isError).count();
    long warnings =
        result.diagnostics().stream()
            .filter(d -> d.severity() == Diagnostic.Severity.WARNING)
            .count();
    String time = " in " + Sizes.tenths(result.millis() / 1000.0) + " s";
    for (PackSummary pack : result.packs()) {
      out.styled(Style.GOOD, pack.changed() ? "Built " : "Up to date: ")
          .text(pack.file() + time + ": ");
      out.line(
          Words.count(pack.assetCount(), "asset") + ", " + Words.count(pack.pageCount(), "page"));
      out.line(
          "  source "
              + Sizes.bytes(result.sourceBytes())
              + ", pack "
              + Sizes.bytes(pack.size())
              + ", GPU "
              + Sizes.bytes(pack.gpuBytes()));
      if (pack.compression() == Compression.NONE
          && pack.size() > result.sourceBytes() * 3 / 2
          && pack.pageCount() > 0) {
        out.styled(Style.HINT, "  hint: ")
            .line(
                "pages are stored raw, so that they load at once; --compress deflate or --texture-format etc2 shrinks the pack");
      }
    }
    result
        .export()
        .ifPresent(
            export -> {
              out.styled(Style.GOOD, export.changed() ? "Exported " : "Up to date: ")
                  .text(export.folder() + time + ": ");
              out.line(
                  Words.count(result.assetCount(), "asset")
                      + " in "
                      + Words.count(export.files().size(), "file")
                      + ", "
                      + Sizes.bytes(export.size()));
              if (export.changed()
                  && (export.written() < export.files().size() || export.removed() > 0)) {
                out.line(
                    "  "
                        + Words.count(export.written(), "file")
                        + " written, "
                        + export.removed()
                        + " removed");
              }
            });
    List<String> problems = new ArrayList<>();
    if (errors > 0) {
      problems.add(Words.count(errors, "error"));
    }
    if (warnings > 0) {
      problems.add(Words.count(warnings, "warning"));
    }
    String found = problems.isEmpty() ? "no problems" : String.join(" and ", problems);
    if (!result.succeeded()) {
      String strict = errors == 0 ? ", which --strict does not allow" : "";
      boolean lacks =
          result.diagnostics().stream()
              .anyMatch(d -> d.isError() && !d.code().equals("over-budget"));
      String kept =
          switch (product) {
            case NOTHING -> "";
            case PACKS ->
                result.packs().isEmpty()
                    ? ". No pack was written; --keep-going writes what did build"
                    : lacks ? ". The pack lacks the assets that have errors" : "";
            case FILES ->
                result.export().isEmpty()
                    ? ". The export was not made"
                    : lacks ? ". The export lacks the assets that have errors" : "";
          };
      out.styled(Style.ERROR, "Failed ").line("with " + found + strict + kept + ".");
    } else if (product == Product.NOTHING) {
      out.styled(Style.GOOD, "Checked ")
          .line(Words.count(result.assetCount(), "asset") + time + ": " + found + ".");
    } else if (warnings > 0) {
      out.styled(Style.WARNING, "  " + found).line(", listed above");
    }
  }

  static void write(BuildResult result, boolean explain, JsonWriter json) {
    json.object(
        () -> {
          json.field("succeeded", result.succeeded());
          json.field("packs", result.packs().stream().map(pack -> pack.file().toString()).toList());
          json.field("assets", result.assetCount())
              .field("built", result.built())
              .field("cached", result.cached());
          json.field("sourceBytes", result.sourceBytes());
          json.field("packBytes", result.packs().stream().mapToLong(PackSummary::size).sum());
          json.field("gpuBytes", result.packs().stream().mapToLong(PackSummary::gpuBytes).sum());
          result
              .export()
              .ifPresent(
                  export ->
                      json.key("export")
                          .object(
                              () ->
                                  json.field("files", export.files())
                                      .field("written", export.written())
                                      .field("removed", export.removed())
                                      .field("bytes", export.size())));
          if (explain) {
            json.objects(
                "steps",
                result.explanations(),
                why -> json.field("step", why.step()).field("reason", why.reason()));
          }
          json.objects("diagnostics", result.diagnostics(), diagnostic -> write(diagnostic, json));
        });
  }

  private static void write(Diagnostic diagnostic, JsonWriter json) {
    Location at = diagnostic.location();
    json.field("severity", diagnostic.severity())
        .field("code", diagnostic.code())
        .field("file", at.file());
    json.field("line", at.line() > 0 ? at.line() : null)
        .field("column", at.column() > 0 ? at.column() : null);
    json.field("message", diagnostic.message()).field("hint", diagnostic.hint());
  }
}
