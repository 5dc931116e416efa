package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.disk.ScratchFolder;
import dev.saggar.build.internal.folder.Stamp;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.internal.text.IoFailures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one build. It runs copies of the plug-ins' jars, so that an author can
 * replace them at any moment, and the code that runs is the code that the cache's keys cover.
 */
public final class PluginJars implements AutoCloseable {
  private static final String SERVICES =
      "META-INF/services/" + Importer.class.getPackageName() + ".";

  private final ClassLoader callers = Thread.currentThread().getContextClassLoader();
  private ClassLoader loader;
  private @Nullable URLClassLoader own;
  private @Nullable ScratchFolder copies;

  private PluginJars(ClassLoader parent) {
    loader = parent;
  }

  /** Loads jars, or folders of classes. Close the result on the same thread. */
  public static PluginJars open(List<Path> jars, ClassLoader parent) {
    PluginJars result = new PluginJars(parent);
    try {
      if (!jars.isEmpty()) {
        result.load(jars);
      }
    } catch (ContentException e) {
      result.close();
      throw e;
    }
    // A plug-in's libraries look for their own services there, and the workers inherit it.
    Thread.currentThread().setContextClassLoader(result.loader);
    return result;
  }

  /** A value that changes when one of the jars does. */
  public static List<Long> stamps(List<Path> jars) {
    List<Long> stamps = new ArrayList<>();
    for (Path jar : jars) {
      try {
        walk(jar).forEach(file -> stamps.add(Stamp.of(file).value()));
      } catch (IOException e) {
        stamps.add(Stamp.ABSENT.value());
      }
    }
    return stamps;
  }

  public ClassLoader loader() {
    return loader;
  }

  @Override
  public void close() {
    Thread.currentThread().setContextClassLoader(callers);
    try {
      if (own != null) {
        own.close();
      }
    } catch (IOException e) {
      // A jar that stays open is no reason to fail a build.
    }
    if (copies != null) {
      copies.close();
    }
  }

  private void load(List<Path> jars) {
    List<URL> urls = new ArrayList<>();
    boolean registers = false;
    for (Path jar : jars) {
      try {
        copies = copies == null ? ScratchFolder.create() : copies;
        Path copy = copies.path().resolve(urls.size() + ".jar");
        for (Path file : walk(jar)) {
          Path target = copy.resolve(jar.relativize(file));
          if (Files.isDirectory(file)) {
            Files.createDirectory(target);
          } else {
            Files.copy(file, target);
          }
        }
        registers |= entries(copy).stream().anyMatch(name -> name.startsWith(SERVICES));
        urls.add(copy.toUri().toURL());
      } catch (ZipException e) {
        // A class loader would pass over it, and the plug-in's files would become raw assets.
        throw failure(jar, "this plug-in is not a jar, or is a damaged one", "build it again");
      } catch (IOException e) {
        throw failure(
            jar,
            "cannot load this plug-in: " + IoFailures.cause(e),
            "check that it is there, and that the temporary folder is writable");
      }
    }
    if (!registers) {
      throw failure(
          jars.get(0),
          "no plug-in jar registers an importer, a processor, a writer, a decoder, a presenter or an exporter",
          "name each class in a file such as " + SERVICES + "Importer");
    }
    own = new URLClassLoader(urls.toArray(URL[]::new), loader);
    loader = own;
  }

  private static List<String> entries(Path jar) throws IOException {
    if (Files.isDirectory(jar)) {
      return walk(jar).stream()
          .map(file -> jar.relativize(file).toString().replace('\\', '/'))
          .toList();
    }
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(entry -> entry.getName()).toList();
    }
  }

  private static List<Path> walk(Path start) throws IOException {
    try (Stream<Path> files = Files.walk(start, FileVisitOption.FOLLOW_LINKS)) {
      return files.sorted().toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static ContentException failure(Path jar, String message, String hint) {
    return new ContentException("plugin-failure", Location.of(jar.toString()), message, hint);
  }
}
