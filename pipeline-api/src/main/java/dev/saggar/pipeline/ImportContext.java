package dev.saggar.pipeline;

import dev.saggar.pipeline.content.Picture;
import dev.saggar.pipeline.content.SheetContent;
import dev.saggar.pipeline.internal.DecodedText;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * An importer's only way to other files, which the build alone implements. It records every read
 * and every failed look-up, so an asset's dependencies cannot be forgotten. A file that it returns
 * becomes one of the asset's sources, except through {@link #peek}. A context belongs to one call
 * on one thread.
 */
public interface ImportContext {
  /** Reads the file with exactly this name, relative to the asset folder. */
  Optional<Source> open(String name);

  /** Looks for a file as written, then in {@code images/}, then from each parent folder. */
  Optional<Source> find(Reference reference);

  /** As {@link #find}, and then guesses, with a warning that names the guess. */
  Optional<Source> guess(Reference reference);

  /**
   * As {@link #guess}.
   *
   * @throws ContentException if there is no such file
   */
  Source require(Reference reference);

  /**
   * The names of the folder's files that have an extension, sorted. Skipped files are among them.
   */
  List<String> list(String extension);

  /**
   * Decodes a picture file.
   *
   * @throws ContentException if it is no picture, or a damaged one
   */
  Picture picture(Source source);

  /**
   * Requires and decodes the picture that a descriptor cuts up. If it is smaller than the size that
   * the descriptor needs, and the descriptor has a resolution suffix such as {@code -hd}, then the
   * picture with that suffix is taken instead, with a warning. The result may still be too small.
   */
  Picture picture(Reference reference, int neededWidth, int neededHeight);

  /** Decodes a picture file that is embedded in another file at {@code location}. */
  Picture embeddedPicture(byte[] file, Location location);

  /**
   * Names a picture that the importer or processor makes. The build calls the painter when it needs
   * the pixels, from any thread, and again if it has let them go, for which it may first import the
   * file again. So the painter should hold the parsed file and not the pixels, must give the same
   * pixels each time, and may ask this context only for {@link #pixels}.
   *
   * @param label tells the file's pictures apart, and is never shown to a game
   * @param painter gives a bitmap of this size, or throws a {@link ContentException}
   * @throws IllegalArgumentException if the label is empty or taken, or a side is not from 1 to
   *     {@link Bitmap#MAX_SIDE}
   */
  Picture makePicture(String label, int width, int height, Supplier<Bitmap> painter);

  /** The pixels of a picture, for the rare importer that must look at them. */
  Bitmap pixels(Picture picture);

  /**
   * Imports another file, once a build however many ask. Its sources and diagnostics are added to
   * this asset's.
   *
   * @param location where the file is named
   * @throws ContentException if the file has errors, is of another type, or leads back to this one
   */
  <T> T load(Source source, Class<T> type, Location location);

  /**
   * Finds out what a file holds, without making it a source or reporting its problems. It is empty
   * if the file has errors or is of another type. While a file is being peeked at, its own peeks
   * are all empty. The type {@link Source} gives the file itself, at any time.
   */
  <T> Optional<T> peek(String name, Class<T> type);

  /**
   * The names of the files with an extension that are sheets and have a frame, sorted. The build
   * answers from an index, and runs this step again only when the answer changes. Like a {@link
   * #peek}, it is empty while a file is being peeked at.
   */
  default List<String> sheetsWith(String frame, String extension) {
    return list(extension).stream()
        .filter(
            name ->
                peek(name, SheetContent.class)
                    .filter(sheet -> sheet.frames().containsKey(frame))
                    .isPresent())
        .toList();
  }

  /**
   * Adds the asset {@code FILE#LABEL}. Its content goes through the processors and its writer like
   * any other. An error in the file's own asset stops it too, while an error in it costs no other.
   *
   * @throws ContentException if the file has given this label already
   */
  void emit(String label, Object content);

  /**
   * As {@link #emit(String, Object)}, for content that is made from the file's own once that has
   * been through the processors. So an animation's frames get the pivots that rules give its sheet.
   */
  <T> void emit(String label, Class<T> ownType, Function<T, ?> fromOwn);

  /**
   * What {@code saggar.toml} says for a file, or else the default. While a labelled asset is
   * processed, rules that match {@code FILE#LABEL} count for its file too. At any time, {@code
   * file} may be such a name.
   */
  <T> T setting(String file, Setting<T> setting);

  /** The same for one frame of a sheet, under a setting that is {@link Setting#forFrames}. */
  <T> T setting(String file, String frame, Setting<T> setting);

  /** What {@code saggar.toml} says for a file, as text. Commas join the items of a list. */
  Optional<String> setting(String file, String key);

  /** Reports a problem and goes on. After an error the asset is not built. */
  void report(Diagnostic diagnostic);

  /** Reports a {@linkplain Diagnostic#warning warning}. */
  default void warn(String code, Location location, String message, String hint) {
    report(Diagnostic.warning(code, location, message, hint));
  }

  /**
   * Decodes a text file: UTF-8, 16 or 32, with or without a byte order mark, or what an XML
   * declaration names. Bytes that fit none of these are read as Windows-1252, with a warning.
   */
  default String text(Source source) {
    DecodedText decoded = DecodedText.of(source.bytes());
    if (decoded.guessedLine() > 0) {
      warn(
          "text-encoding",
          new Location(source.name(), decoded.guessedLine(), 0),
          "some bytes are not valid " + decoded.charset() + ", so their letters are a guess",
          "save the file as UTF-8");
    }
    return decoded.text();
  }
}
