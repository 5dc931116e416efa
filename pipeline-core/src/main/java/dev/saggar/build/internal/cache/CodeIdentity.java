package dev.saggar.build.internal.cache;

import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.pipeline.ContentWriter;
import dev.saggar.pipeline.FolderImporter;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.PictureDecoder;
import dev.saggar.pipeline.Processor;
import dev.saggar.pipeline.export.Exporter;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Identifies all the code that a build can run: Saggar, its libraries, the plug-ins and Java's
 * version.
 */
public final class CodeIdentity {
  /** A loader's classes do not change once it is running, whatever happens to its files. */
  private static final Map<ClassLoader, Hash> KNOWN = new WeakHashMap<>();

  private CodeIdentity() {}

  /** It goes by content alone, so it is the same wherever the jars lie. */
  public static synchronized Hash of(ClassLoader plugins) {
    Hash known = KNOWN.get(plugins);
    if (known == null) {
      Set<String> parts = new TreeSet<>();
      for (File entry : classPath(plugins)) {
        describe(entry, "", parts);
      }
      known =
          new Encoder()
              .text(System.getProperty("java.specification.version"))
              .texts(parts)
              .toHash();
      KNOWN.put(plugins, known);
    }
    return known;
  }

  private static Set<File> classPath(ClassLoader plugins) {
    Set<File> entries = new HashSet<>();
    for (ClassLoader start : List.of(plugins, CodeIdentity.class.getClassLoader())) {
      for (ClassLoader loader = start; loader != null; loader = loader.getParent()) {
        List<File> listed = listedBy(loader);
        entries.addAll(listed);
        // As under java -jar. Opening every jar of a long list would slow each build down.
        if (listed.size() == 1) {
          entries.addAll(namedInManifest(listed.get(0)));
        }
      }
    }
    if (!plugins.equals(ClassLoader.getSystemClassLoader())) {
      entries.addAll(registrars(plugins));
    }
    return entries;
  }

  private static List<File> listedBy(ClassLoader loader) {
    List<File> entries = new ArrayList<>();
    if (loader instanceof URLClassLoader urls) {
      for (URL url : urls.getURLs()) {
        entries.add(file(url.toString()));
      }
    } else if (loader.equals(ClassLoader.getSystemClassLoader())) {
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        entries.add(new File(entry));
      }
    }
    return entries;
  }

  private static List<File> namedInManifest(File jar) {
    try (JarFile open = new JarFile(jar, false)) {
      Manifest manifest = open.getManifest();
      String names = manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
      List<File> entries = new ArrayList<>();
      for (String name : Objects.toString(names, "").split(" ", -1)) {
        if (!name.isEmpty()) {
          entries.add(file(new URL(jar.toURI().toURL(), name).toString()));
        }
      }
      return entries;
    } catch (IOException e) {
      // A folder of classes, or a jar that the loader passes over too.
      return List.of();
    }
  }

  /** Where plug-ins are registered. A Maven realm also sees jars that no parent of it lists. */
  private static List<File> registrars(ClassLoader loader) {
    List<File> found = new ArrayList<>();
    for (Class<?> service :
        List.of(
            Importer.class,
            FolderImporter.class,
            Processor.class,
            ContentWriter.class,
            PictureDecoder.class,
            Exporter.class)) {
      String resource = "META-INF/services/" + service.getName();
      for (URL url : loader.resources(resource).toList()) {
        found.add(file(url.toString().replaceAll("^jar:|!?/" + resource + "$", "")));
      }
    }
    return found;
  }

  private static File file(String url) {
    try {
      return new File(new URI(url));
    } catch (URISyntaxException | IllegalArgumentException e) {
      return new File(url.replaceFirst("^file:", ""));
    }
  }

  private static void describe(File file, String name, Set<String> parts) {
    if (file.isFile()) {
      try {
        if (name.isEmpty()) {
          describeJar(file, parts);
        } else {
          parts.add(name + " " + checksums(Files.readAllBytes(file.toPath())));
        }
      } catch (IOException e) {
        parts.add(name + " unreadable");
      }
    } else if (!file.getPath().isEmpty()) {
      for (File child : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
        describe(child, name + "/" + child.getName(), parts);
      }
    }
  }

  /**
   * A jar's directory holds each entry's checksum, so it stands for the jar at a fraction of the
   * reading.
   */
  private static void describeJar(File file, Set<String> parts) throws IOException {
    try (ZipFile jar = new ZipFile(file)) {
      if (!FrontEndJars.include(file.getName(), jar)) {
        long listing = 0;
        for (Enumeration<? extends ZipEntry> all = jar.entries(); all.hasMoreElements(); ) {
          ZipEntry entry = all.nextElement();
          listing = Hash.mix(listing + (entry.getCrc() << 32) + entry.getName().hashCode());
        }
        parts.add(" " + listing);
      }
    } catch (ZipException e) {
      parts.add(" " + checksums(Files.readAllBytes(file.toPath())));
    }
  }

  /**
   * Two CRCs, because the processor does those from the first moment, while Java is still
   * interpreted.
   */
  private static long checksums(byte[] bytes) {
    CRC32 first = new CRC32();
    CRC32C second = new CRC32C();
    first.update(bytes);
    second.update(bytes);
    return first.getValue() << 32 | second.getValue();
  }
}
