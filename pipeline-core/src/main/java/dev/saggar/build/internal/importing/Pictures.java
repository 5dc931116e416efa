package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.settings.Style;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.PictureDecoder;
import dev.saggar.pipeline.ScalableDecoder;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.Data;
import dev.saggar.pipeline.content.Picture;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decodes each picture of a build once, and keeps the latest bitmaps within a memory budget. */
final class Pictures {
  private static final long BUDGET_PIXELS = 16 << 20;

  private final Session session;
  private final Map<String, FutureTask<Outcome<Picture>>> files = new ConcurrentHashMap<>();
  private final Map<List<Object>, FutureTask<Outcome<Picture>>> embedded =
      new ConcurrentHashMap<>();
  private final Map<Picture, Bitmap> recent = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<Picture, Hash> drawings = new ConcurrentHashMap<>();
  private final Painters painters;
  private long heldPixels;

  Pictures(Session session) {
    this.session = session;
    this.painters = new Painters(file -> new Import(session, file).paintersOnly());
  }

  /**
   * The scalable pictures that have been opened, each with the hash of all that it is drawn from.
   */
  Map<Picture, Hash> drawings() {
    return drawings;
  }

  Painters painters() {
    return painters;
  }

  Outcome<Picture> of(Source source) {
    FutureTask<Outcome<Picture>> task =
        files.computeIfAbsent(source.name(), name -> new FutureTask<>(() -> open(source, null)));
    task.run();
    return Workers.await(task);
  }

  /** A font and each of its tables name the same glyphs. */
  Outcome<Picture> embedded(byte[] bytes, Location location) {
    FutureTask<Outcome<Picture>> task =
        embedded.computeIfAbsent(
            List.of(new Data.Bytes(bytes), location.toString()),
            key -> new FutureTask<>(() -> openEmbedded(bytes, location)));
    task.run();
    return Workers.await(task);
  }

  private Outcome<Picture> openEmbedded(byte[] bytes, Location location) {
    Outcome<Picture> outcome = open(new Source(location.file(), bytes), new Data.Bytes(bytes));
    List<Diagnostic> found = List.copyOf(outcome.trace().diagnostics);
    outcome.trace().diagnostics.clear();
    for (Diagnostic d : found) {
      String message = "in the embedded picture: " + d.message();
      outcome
          .trace()
          .diagnostics
          .add(new Diagnostic(d.severity(), d.code(), location, message, d.hint(), ""));
    }
    return outcome;
  }

  /** A picture's pixels, decoded or painted again if they were let go. */
  Bitmap bitmap(Picture picture) {
    synchronized (this) {
      Bitmap bitmap = recent.get(picture);
      if (bitmap != null) {
        return bitmap;
      }
    }
    Bitmap bitmap = picture.label().isEmpty() ? decodeAgain(picture) : painters.paint(picture);
    hold(picture, bitmap);
    return bitmap;
  }

  private Bitmap decodeAgain(Picture picture) {
    Data.Bytes embedded = picture.embedded();
    byte[] bytes = embedded == null ? session.files().read(picture.file()) : embedded.value();
    Source source = new Source(picture.file(), bytes);
    PictureDecoder decoder = decoder(source, embedded != null);
    ImportContext context = new RecordingContext(session);
    return decoder instanceof ScalableDecoder scalable
        ? run(
            decoder,
            source,
            () -> scalable.draw(source, picture.width(), picture.height(), context))
        : run(decoder, source, () -> decoder.decode(source, context));
  }

  /** Lets a picture go early, because nothing else is likely to need it. */
  synchronized void release(Picture picture) {
    Bitmap bitmap = recent.remove(picture);
    heldPixels -= bitmap == null ? 0 : bitmap.pixels().length;
  }

  private Outcome<Picture> open(Source source, Data.@Nullable Bytes embedded) {
    RecordingContext context = new RecordingContext(session);
    return Outcome.of(
        context.trace(),
        () -> {
          PictureDecoder decoder = decoder(source, embedded != null);
          Bitmap bitmap = run(decoder, source, () -> decoder.decode(source, context));
          Picture picture = new Picture(source.name(), embedded, bitmap.width(), bitmap.height());
          if (decoder instanceof ScalableDecoder) {
            Encoder inputs = new Encoder().hash(Hash.of(source.bytes()));
            context.trace().lookups.forEach(lookup -> inputs.text(session.answer(lookup)));
            drawings.put(picture, inputs.toHash());
          }
          hold(picture, bitmap);
          return picture;
        });
  }

  private PictureDecoder decoder(Source source, boolean embedded) {
    Optional<PictureDecoder> found = session.claims().decoderFor(source, embedded);
    if (found.isEmpty() && session.stages().later().decoderFor(source, embedded).isPresent()) {
      throw new ContentException(
          "not-a-picture",
          source.location(),
          "this is a picture in a format that edition "
              + session.settings().edition()
              + " does not read",
          LaterEdition.hint() + ", or export it as PNG");
    } else if (found.isEmpty()) {
      throw new ContentException(
          "not-a-picture",
          source.location(),
          "this is not a picture in any format that Saggar reads",
          "export it as PNG");
    }
    return found.get();
  }

  private Bitmap run(PictureDecoder decoder, Source source, Supplier<Bitmap> work) {
    Bitmap bitmap = Guard.call(decoder, source, work);
    // Whoever uses the pixels records a look-up of the picture's cutting, which covers this.
    return session.settings().get(source.name(), Style.PREMULTIPLIED)
        ? new Bitmap(bitmap.width(), bitmap.height(), bitmap.pixels(), true)
        : bitmap;
  }

  private synchronized void hold(Picture picture, Bitmap bitmap) {
    release(picture);
    Iterator<Bitmap> oldest = recent.values().iterator();
    while (oldest.hasNext() && heldPixels + bitmap.pixels().length > BUDGET_PIXELS) {
      heldPixels -= oldest.next().pixels().length;
      oldest.remove();
    }
    recent.put(picture, bitmap);
    heldPixels += bitmap.pixels().length;
  }
}
