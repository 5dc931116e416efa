package dev.saggar.build.internal.cache;

import dev.saggar.build.internal.hash.Decoder;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.importing.ImportStep;
import dev.saggar.build.internal.importing.Lookup;
import dev.saggar.build.internal.importing.Session;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.pipeline.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An import step that succeeded, with the answer that each of its look-ups got. */
record StepRecord(
    WrittenAsset asset, List<Diagnostic> warnings, List<Lookup> lookups, List<String> answers) {
  private static final Lookup.Kind[] KINDS = Lookup.Kind.values();

  /**
   * Empty for a step that failed, or that met a file which could not be read: both may be passing.
   */
  static Optional<StepRecord> of(ImportStep step, Session session) {
    WrittenAsset asset = step.asset();
    List<String> answers = new ArrayList<>();
    for (Lookup lookup : step.lookups()) {
      if (lookup.kind() == Lookup.Kind.CONTENT && session.files().known(lookup.subject()) == null) {
        return Optional.empty();
      }
      answers.add(session.answer(lookup));
    }
    return asset == null || step.isUnrepeatable()
        ? Optional.empty()
        : Optional.of(new StepRecord(asset, step.diagnostics(), step.lookups(), answers));
  }

  /** Why the step would now give something else, or null if it would not. */
  @Nullable String whyOutdated(Session session) {
    for (int i = 0; i < lookups.size(); i++) {
      Lookup lookup = lookups.get(i);
      if (!session.answer(lookup).equals(answers.get(i))) {
        return lookup.describeChange(answers.get(i));
      }
    }
    return null;
  }

  ImportStep toStep() {
    return new ImportStep(asset, warnings, lookups, false);
  }

  void write(Encoder out) {
    byte[] bytes = asset.bytes();
    out.text(asset.name())
        .text(asset.type())
        .integer(asset.version())
        .hash(asset.hash())
        .flag(bytes != null);
    if (bytes != null) {
      out.bytes(bytes);
    }
    RegionCodec.write(asset.regions(), out);
    out.texts(asset.frameNames()).texts(asset.sources()).texts(asset.guessed());
    DiagnosticCodec.write(warnings, out);
    out.list(lookups, lookup -> out.choice(lookup.kind()).text(lookup.subject())).texts(answers);
  }

  static StepRecord read(Decoder in) {
    WrittenAsset asset =
        new WrittenAsset(
            in.text(),
            in.text(),
            in.integer(),
            in.hash(),
            in.flag() ? in.bytes() : null,
            RegionCodec.read(in),
            in.texts(),
            in.texts(),
            in.texts(),
            1);
    return new StepRecord(
        asset,
        DiagnosticCodec.read(in),
        in.list(() -> new Lookup(in.choice(KINDS), in.text())),
        in.texts());
  }
}
