package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.settings.GivenValue;
import dev.saggar.build.internal.settings.Subject;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Reference;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.Data;
import dev.saggar.pipeline.content.Picture;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The context that plug-ins read through. It leaves a {@link Trace} of all that they asked. */
final class RecordingContext implements ImportContext {
  private static final int MAX_CHAIN = 16;

  private final Session session;
  private final Trace trace = new Trace();
  private final RecordedFiles files;
  private final List<String> chain;
  private final boolean peeking;
  private final @Nullable Products products;

  RecordingContext(Session session, String... chain) {
    this(session, List.of(chain), false);
  }

  /** {@code chain} lists the files being imported, from the asset's own down to this one. */
  private RecordingContext(Session session, List<String> chain, boolean peeking) {
    this.session = session;
    this.files = new RecordedFiles(session, trace);
    this.chain = chain;
    this.peeking = peeking;
    this.products = chain.isEmpty() ? null : new Products(chain.get(chain.size() - 1));
  }

  Trace trace() {
    return trace;
  }

  /** Whether the loads that gave an outcome would all be allowed from here too. */
  boolean hasRoomFor(Outcome<?> outcome) {
    return chain.size() + outcome.trace().depth - 1 <= MAX_CHAIN;
  }

  RecordedFiles files() {
    return files;
  }

  Products products() {
    if (products == null) {
      throw new IllegalStateException("a picture decoder can make no assets or pictures");
    }
    return products;
  }

  /** Runs a file's importer and the processors. */
  Object importContent(Source source) {
    Importer<?> importer = session.claims().importerFor(source);
    if (chain.size() == 1) {
      LaterEdition.markIfRecognised(source, importer, session.stages(), this);
    }
    Object content = Guard.call(importer, source, () -> importer.read(source, this));
    return session.stages().process(content, source, this);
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
    return guess(reference).orElseThrow(() -> finder(reference, files).missing());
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
  public Picture makePicture(String label, int width, int height, Supplier<Bitmap> painter) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > Bitmap.MAX_SIDE) {
      throw new IllegalArgumentException("a picture cannot be " + width + " by " + height);
    }
    Picture picture = new Picture(products().file, null, width, height, products().qualify(label));
    session
        .pictures()
        .painters()
        .add(picture, Objects.requireNonNull(painter), products().painters);
    return picture;
  }

  @Override
  public Bitmap pixels(Picture picture) {
    trace.lookups.add(new Lookup(Lookup.Kind.CUTTING, picture.file()));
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
    Outcome<Object> outcome = session.load(source.name(), inner, () -> source);
    trace.depth = Math.max(trace.depth, outcome.trace().depth + 1);
    Object content = outcome.useIn(trace);
    outcome.trace().sources.forEach(file -> trace.lenders.putIfAbsent(file, source.name()));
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
    if (type.equals(Source.class)) {
      Trace glance = new Trace();
      Optional<Source> source =
          files
              .locate(name)
              .map(
                  found ->
                      Outcome.of(glance, () -> new RecordedFiles(session, glance).read(found))
                          .value());
      trace.lookups.addAll(glance.lookups);
      return source.map(type::cast);
    }
    trace.contextual = true;
    if (peeking || chain.contains(name)) {
      return Optional.empty();
    }
    Optional<String> found = files.locate(name);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    RecordingContext inner = inner(found.get(), true);
    Outcome<Object> outcome = session.load(found.get(), inner, () -> inner.files.read(found.get()));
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
  public List<String> sheetsWith(String frame, String extension) {
    trace.contextual = true;
    if (peeking) {
      return List.of();
    }
    trace.lookups.add(new Lookup(Lookup.Kind.FRAME, extension + "/" + frame));
    return session.frames().holders(extension, frame);
  }

  /** What {@link #peek} would find in a file, for no step in particular. */
  static @Nullable Object peekAt(String name, Session session) {
    RecordingContext context = new RecordingContext(session, List.of(name), true);
    return session.load(name, context, () -> context.files.read(name)).value();
  }

  @Override
  public void emit(String label, Object content) {
    Objects.requireNonNull(content, "the content is null");
    products().emit(label, own -> content, trace.takeRecent());
  }

  @Override
  public <T> void emit(String label, Class<T> ownType, Function<T, ?> fromOwn) {
    Source source = new Source(products().file, new byte[0]);
    products()
        .emit(
            label,
            own -> Guard.call(fromOwn, source, () -> fromOwn.apply(ownType.cast(own))),
            trace.takeRecent());
  }

  @Override
  public <T> T setting(String file, Setting<T> setting) {
    return setting(file, "", setting);
  }

  @Override
  public <T> T setting(String file, String frame, Setting<T> setting) {
    GivenValue value = files.setting(subject(file, frame), setting.key());
    return value == null ? setting.defaultValue() : value.as(setting);
  }

  @Override
  public Optional<String> setting(String file, String key) {
    return Optional.ofNullable(files.setting(subject(file, ""), key)).map(GivenValue::text);
  }

  @Override
  public void report(Diagnostic diagnostic) {
    trace.diagnostics.add(diagnostic);
  }

  private Subject subject(String file, String frame) {
    int mark = file.lastIndexOf('#');
    if (mark > 0
        && files.locate(file).isEmpty()
        && files.locate(file.substring(0, mark)).isPresent()) {
      return new Subject(file.substring(0, mark), file.substring(mark + 1), frame);
    }
    return new Subject(
        file, products != null && products.file.equals(file) ? products.current() : "", frame);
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
    return new Finder(through, session.claims(), reference);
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
