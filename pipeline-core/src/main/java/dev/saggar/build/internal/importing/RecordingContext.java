package dev.saggar.build.internal.importing;

import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Reference;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.Data;
import dev.saggar.pipeline.content.Picture;
import dev.saggar.pipeline.internal.AssetPaths;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The context that plug-ins read through. It leaves a {@link Trace} of all that they asked. */
final class RecordingContext implements ImportContext {
  private static final int MAX_CHAIN = 16;

  private final Session session;
  private final Trace trace = new Trace();
  private final RecordedFiles files;
  private final List<String> chain;
  private final boolean peeking;

  RecordingContext(Session session, String... chain) {
    this(session, List.of(chain), false);
  }

  /** {@code chain} lists the files being imported, from the asset's own down to this one. */
  private RecordingContext(Session session, List<String> chain, boolean peeking) {
    this.session = session;
    this.files = new RecordedFiles(session, trace);
    this.chain = chain;
    this.peeking = peeking;
  }

  Trace trace() {
    return trace;
  }

  Source read(String name) {
    return files.read(name);
  }

  /** Runs a file's importer and the processors. */
  Object importContent(Source source) {
    Importer<?> importer = session.plugins().importerFor(source);
    Object content = Guard.call(importer, source, () -> importer.read(source, this));
    return session.plugins().process(content, source, this);
  }

  @Override
  public Optional<Source> open(String name) {
    return files.locate(AssetPaths.resolve("", name)).map(files::read);
  }

  @Override
  public Optional<Source> find(Reference reference) {
    return finder(reference, files).exact().map(files::read);
  }

  @Override
  public Optional<Source> guess(Reference reference) {
    return find(reference).or(() -> guessName(reference).map(files::read));
  }

  @Override
  public Source require(Reference reference) {
    return guess(reference)
        .orElseThrow(() -> finder(reference, files).missing(session.tree().assetFiles()));
  }

  @Override
  public List<String> list(String extension) {
    return files.withExtension(extension);
  }

  @Override
  public Picture picture(Source source) {
    return session.pictures().of(source).useIn(trace);
  }

  @Override
  public Picture picture(Reference reference, int neededWidth, int neededHeight) {
    RecordingContext named = new RecordingContext(session, chain, peeking);
    Outcome<Picture> outcome =
        Outcome.of(named.trace, () -> named.picture(named.require(reference)));
    Picture picture = outcome.value();
    String suffix = AssetPaths.resolutionSuffix(reference.location().file());
    if (picture != null
        && !suffix.isEmpty()
        && (picture.width() < neededWidth || picture.height() < neededHeight)) {
      String stem = Names.stem(picture.file());
      String bare =
          stem.substring(0, stem.length() - AssetPaths.resolutionSuffix(picture.file()).length());
      Optional<String> larger =
          files.locate(bare + suffix + picture.file().substring(stem.length()));
      if (larger.isPresent() && !larger.get().equals(picture.file())) {
        trace.lookups.addAll(named.trace.lookups);
        trace.guessed.add(larger.get());
        warn(
            "guessed-file",
            reference.location(),
            "the "
                + reference.role()
                + " \""
                + reference.path()
                + "\" is too small for this file, so "
                + larger.get()
                + " is used",
            "name \"" + Names.leaf(larger.get()) + "\" here");
        return picture(files.read(larger.get()));
      }
    }
    return outcome.useIn(trace);
  }

  @Override
  public Picture embeddedPicture(byte[] file, Location location) {
    return session.pictures().embedded(file, location).useIn(trace);
  }

  @Override
  public Bitmap pixels(Picture picture) {
    return session.pictures().bitmap(picture);
  }

  @Override
  public <T> T load(Source source, Class<T> type, Location location) {
    if (chain.contains(source.name())) {
      trace.contextual = true;
      throw new ContentException(
          "reference-cycle",
          location,
          "these files need each other: " + String.join(" -> ", chain) + " -> " + source.name(),
          "remove one of the references");
    }
    if (chain.size() > MAX_CHAIN) {
      trace.contextual = true;
      throw new ContentException(
          "too-large",
          location,
          "files lead from one to the next more than "
              + MAX_CHAIN
              + " times, starting at "
              + chain.get(0),
          "check that the right file is named here");
    }
    RecordingContext inner = inner(source.name(), peeking);
    inner.trace.lookups.add(new Lookup(Lookup.Kind.CONTENT, source.name()));
    Object content = session.load(source.name(), inner, () -> source).useIn(trace);
    if (!type.isInstance(content)) {
      throw new ContentException(
          "wrong-kind",
          location,
          source.name()
              + " holds "
              + kind(content.getClass())
              + " content, where "
              + kind(type)
              + " content is needed",
          "check that the right file is named here");
    }
    return type.cast(content);
  }

  @Override
  public <T> Optional<T> peek(String name, Class<T> type) {
    trace.contextual = true;
    if (peeking || chain.contains(name)) {
      return Optional.empty();
    }
    Optional<String> found = files.locate(name);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    RecordingContext inner = inner(found.get(), true);
    Outcome<Object> outcome = session.load(found.get(), inner, () -> inner.read(found.get()));
    trace.lookups.addAll(outcome.trace().lookups);
    trace.unrepeatable |=
        outcome
            .trace()
            .firstError()
            .filter(error -> error.code().equals("plugin-failure"))
            .isPresent();
    return Optional.ofNullable(outcome.value()).filter(type::isInstance).map(type::cast);
  }

  @Override
  public Optional<String> setting(String file, String key) {
    return files.setting(file, key);
  }

  @Override
  public void report(Diagnostic diagnostic) {
    trace.diagnostics.add(diagnostic);
  }

  private Optional<String> guessName(Reference reference) {
    // Comparing rivals reads them, which must not make them sources.
    Trace search = new Trace();
    Optional<Finder.Guess> guess;
    try {
      guess = finder(reference, new RecordedFiles(session, search)).guess();
    } finally {
      trace.lookups.addAll(search.lookups);
    }
    guess.ifPresent(
        found -> {
          trace.guessed.add(found.name());
          warn(
              "guessed-file",
              reference.location(),
              "cannot find the "
                  + reference.role()
                  + " \""
                  + reference.path()
                  + "\", so "
                  + found.name()
                  + " is used: "
                  + found.reason(),
              "if that is the right file, correct the path here");
        });
    return guess.map(Finder.Guess::name);
  }

  private Finder finder(Reference reference, RecordedFiles through) {
    return new Finder(through, session.plugins(), reference);
  }

  private RecordingContext inner(String name, boolean peek) {
    return new RecordingContext(
        session, Stream.concat(chain.stream(), Stream.of(name)).toList(), peek);
  }

  private static String kind(Class<?> type) {
    Class<?> named = Data.class.isAssignableFrom(type) ? Data.class : type;
    return named.getSimpleName().replace("Content", "").toLowerCase(Locale.ROOT);
  }
}
