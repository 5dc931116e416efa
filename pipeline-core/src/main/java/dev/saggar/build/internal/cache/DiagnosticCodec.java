package dev.saggar.build.internal.cache;

import dev.saggar.build.internal.hash.Decoder;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Diagnostics as bytes. */
public final class DiagnosticCodec {
  private DiagnosticCodec() {}

  public static void write(Collection<Diagnostic> diagnostics, Encoder out) {
    out.integer(diagnostics.size());
    for (Diagnostic d : diagnostics) {
      out.choice(d.severity())
          .text(d.code())
          .text(d.location().file())
          .integer(d.location().line())
          .integer(d.location().column());
      out.text(d.message()).text(d.hint()).text(d.excerpt());
    }
  }

  public static List<Diagnostic> read(Decoder in) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      diagnostics.add(
          new Diagnostic(
              in.choice(Diagnostic.Severity.values()),
              in.text(),
              new Location(in.text(), in.integer(), in.integer()),
              in.text(),
              in.text(),
              in.text()));
    }
    return diagnostics;
  }
}
