package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.region.AreaLimit;
import dev.saggar.build.internal.region.Cutting;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.pack.AssetType;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.Picture;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.content.SpriteContent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One file's way from bytes to a written asset.
 *
 * @param asset null after an error
 * @param lookups all that the result depends on, failed look-ups included
 * @param isUnrepeatable whether a plug-in failed on a file that was only peeked at, and might not
 *     again
 */
public record ImportStep(
    @Nullable WrittenAsset asset,
    List<Diagnostic> diagnostics,
    List<Lookup> lookups,
    boolean isUnrepeatable) {

  public static ImportStep run(Session session, String name) {
    RecordingContext context = new RecordingContext(session, name);
    Trace trace = context.trace();
    WrittenAsset asset = Outcome.of(trace, () -> write(session, name, context)).value();
    boolean blamed =
        trace.diagnostics.stream().anyMatch(d -> d.isError() && d.location().file().equals(name));
    if (asset == null && !blamed) {
      String culprit = trace.firstError().orElseThrow().location().file();
      context.report(
          Diagnostic.error(
              "broken-dependency",
              Location.of(name),
              "this needs " + culprit + ", which has an error",
              "mend that file first"));
    }
    return new ImportStep(
        asset, List.copyOf(trace.diagnostics), List.copyOf(trace.lookups), trace.unrepeatable);
  }

  private static WrittenAsset write(Session session, String name, RecordingContext context) {
    try {
      Source source = context.read(name);
      Object content = context.importContent(source);
      AssetOutput output = new AssetOutput();
      AssetType<?> type = session.plugins().write(content, source, output);
      List<Region> recipes = output.regions();
      AreaLimit.check(recipes, source.location());
      List<MeasuredRegion> regions =
          session.regions().measure(recipes, picture -> cutting(picture, session, context.trace()));
      if (content instanceof SpriteContent sprite) {
        session.pictures().release(sprite.region().picture());
      }
      Trace trace = context.trace();
      byte[] bytes = output.toBytes();
      boolean verbatim = Arrays.equals(bytes, source.bytes());
      Hash hash = verbatim ? Objects.requireNonNull(session.files().known(name)) : Hash.of(bytes);
      return new WrittenAsset(
          name,
          type.tag(),
          type.version(),
          hash,
          verbatim ? null : bytes,
          regions,
          output.frameNames(),
          List.copyOf(trace.sources),
          List.copyOf(trace.guessed),
          1);
    } catch (OutOfMemoryError e) {
      throw new ContentException(
          "out-of-memory",
          Location.of(name),
          "there is not enough memory to build this file",
          "build with fewer --jobs, or give Java more, for example with SAGGAR_OPTS=-Xmx8g");
    }
  }

  private static Cutting cutting(Picture picture, Session session, Trace trace) {
    trace.lookups.add(new Lookup(Lookup.Kind.CUTTING, picture.file()));
    return session.cutting(picture.file());
  }
}
