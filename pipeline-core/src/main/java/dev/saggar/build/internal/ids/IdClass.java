package dev.saggar.build.internal.ids;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.saggar.build.internal.disk.PendingFile;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.internal.Locales;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Presenter;
import dev.saggar.pipeline.internal.text.IoFailures;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The class of ids to generate. It is made from the finished packs, so it does not matter which
 * steps ran.
 *
 * @param name with its package, and {@linkplain #isValidName valid}
 * @param folder the root of the source tree
 */
public record IdClass(String name, Path folder) {
  // Listed here because SourceVersion is in a module that a trimmed Java lacks.
  private static final Set<String> RESERVED =
      Set.of(
          """
          _ abstract assert boolean break byte case catch char class const continue default do \
          double else enum extends false final finally float for goto if implements import \
          instanceof int interface long native new null package private protected public return \
          short static strictfp super switch synchronized this throw throws transient true try \
          void volatile while\
          """
              .split(" "));

  /** Whether a class of this name would compile. */
  public static boolean isValidName(String name) {
    return name.matches("([A-Za-z_]\\w*\\.)*[A-Z]\\w{0,63}")
        && Arrays.stream(name.split("\\.")).noneMatch(RESERVED::contains)
        && !IdSource.IMPORTS.contains(name.substring(name.lastIndexOf('.') + 1));
  }

  public Path file() {
    return folder.resolve(name.replace('.', '/') + ".java");
  }

  /**
   * Writes the class for the packs that are in a folder now, which may be a later build's. A file
   * that would not change is left alone, so that nothing is recompiled.
   *
   * @param presenters gives the presenter of an asset
   * @param typeOwners gives the class that holds a tag's type in a constant, and is asked once for
   *     each tag that is not built in
   */
  public void write(
      PackFolder packs,
      Function<Entry, Presenter<?>> presenters,
      Function<String, Optional<Class<?>>> typeOwners) {
    Map<String, Optional<JavaType>> types = new HashMap<>();
    Map<String, JavaType> builtIn = JavaType.declaredIn(AssetType.class);
    try {
      Scope root = new Scope(name, "", 0);
      // A build that failed may have listed a pack that it never wrote.
      for (Path pack : packs.packs().stream().filter(Files::exists).toList()) {
        for (Entry entry : open(pack).entries()) {
          if (entry.name().startsWith(Locales.FOLDER)) {
            continue;
          }
          AssetName asset = AssetName.of(entry.name(), entry::sources);
          Presenter<?> presenter = presenters.apply(entry);
          Optional<JavaType> type =
              builtIn.containsKey(entry.type()) && entry.is(presenter.assetType())
                  ? Optional.of(builtIn.get(entry.type()))
                  : types.computeIfAbsent(
                      entry.type(),
                      tag -> typeOwners.apply(tag).map(owner -> JavaType.of(tag, owner)));
          root.addAsset(asset, entry.type(), presenter.idRank(), type);
          presenter.partIds(entry).ifPresent(parts -> root.addParts(asset, parts));
        }
      }
      int dot = name.lastIndexOf('.');
      String source =
          IdSource.of(name.substring(0, Math.max(dot, 0)), name.substring(dot + 1), root);
      replace(file(), source.getBytes(US_ASCII));
    } catch (IOException e) {
      throw new ContentException(
          "write-failed",
          Location.of(file().toString()),
          "cannot write the class of ids: " + IoFailures.cause(e),
          "check that the folder is writable and the disk has room");
    }
  }

  private static Pack open(Path file) throws IOException {
    // Windows would not let the next build replace a file that this process still has mapped.
    return File.separatorChar == '\\'
            && Files.size(file) < Runtime.getRuntime().maxMemory() / 4
            && Files.size(file) < 1 << 30
        ? Pack.open(ByteBuffer.wrap(Files.readAllBytes(file)), file.toString())
        : Pack.open(file.toFile());
  }

  private static void replace(Path file, byte[] bytes) throws IOException {
    PendingFile.sweep(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), bytes)) {
      PendingFile.replace(file, bytes);
    }
  }
}
