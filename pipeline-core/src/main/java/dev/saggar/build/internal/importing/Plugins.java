package dev.saggar.build.internal.importing;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.ContentWriter;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.PictureDecoder;
import dev.saggar.pipeline.Processor;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.internal.AssetPaths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The importers, processors, writers and picture decoders of a build, in a fixed order. */
public final class Plugins {
  private final List<Importer<?>> importers = new ArrayList<>();
  private final List<Processor<?>> processors = new ArrayList<>();
  private final List<ContentWriter<?>> writers = new ArrayList<>();
  private final List<PictureDecoder> decoders = new ArrayList<>();
  private final Map<String, Importer<?>> byExtension = new HashMap<>();
  private final Importer<?> pictures;
  private final Importer<?> raw = new RawImporter();

  private Plugins(ClassLoader loader) {
    find(Importer.class, loader).forEach(importers::add);
    find(Processor.class, loader).forEach(processors::add);
    processors.sort(Comparator.comparing(processor -> processor.getClass().getName()));
    find(ContentWriter.class, loader).forEach(writers::add);
    decoders.addAll(find(PictureDecoder.class, loader));
    pictures = new PictureImporter(decoders);
    importers.add(pictures);
    for (Importer<?> importer : importers) {
      importer.extensions().forEach(extension -> byExtension.putIfAbsent(extension, importer));
    }
  }

  public static Plugins load(ClassLoader loader) {
    try {
      return new Plugins(loader);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new ContentException(
          "plugin-failure",
          Location.of("."),
          "a plug-in cannot be loaded: " + e.getMessage(),
          "check the plug-in's jar and what it depends on");
    }
  }

  /** The keys that plug-ins accept in rules. */
  public Set<String> settingKeys() {
    Set<String> keys = new TreeSet<>();
    importers.forEach(importer -> keys.addAll(importer.settings()));
    decoders.forEach(decoder -> keys.addAll(decoder.settings()));
    return keys;
  }

  /** Whether some importer reads files of this name, whatever they hold. */
  boolean isClaimed(String name) {
    return claimant(name) != null;
  }

  /** Whether a name is a plain picture's, or no importer's. Other assets can absorb such files. */
  boolean isPlain(String name) {
    Importer<?> importer = claimant(name);
    return importer == null || importer.equals(pictures);
  }

  boolean isPictureName(String name) {
    return pictures.extensions().stream()
        .anyMatch(extension -> AssetPaths.hasExtension(name, extension));
  }

  Importer<?> importerFor(Source source) {
    Importer<?> claimant = claimant(source.name());
    if (claimant != null) {
      return claimant;
    }
    for (Importer<?> importer : importers) {
      if (guard(importer, source, () -> importer.recognises(source))) {
        return importer;
      }
    }
    return raw;
  }

  /**
   * The decoder that recognises the bytes, or else one for the extension, which can say what is
   * wrong.
   */
  Optional<PictureDecoder> decoderFor(Source source, boolean embedded) {
    for (PictureDecoder decoder : decoders) {
      if (guard(decoder, source, () -> decoder.recognises(source))) {
        return Optional.of(decoder);
      }
    }
    return embedded
        ? Optional.empty()
        : decoders.stream()
            .filter(decoder -> decoder.extensions().stream().anyMatch(source::hasExtension))
            .findFirst();
  }

  Object process(Object imported, Source source, ImportContext context) {
    Object content = imported;
    for (Processor<?> processor : processors) {
      if (processor.contentType().isInstance(content)) {
        content = process(processor, content, source, context);
      }
    }
    return content;
  }

  private static <T> Object process(
      Processor<T> processor, Object content, Source source, ImportContext context) {
    return guard(
        processor,
        source,
        () -> processor.process(processor.contentType().cast(content), source, context));
  }

  /** Writes content, and returns the type that it became. */
  AssetType<?> write(Object content, Source source, AssetOutput output) {
    for (ContentWriter<?> writer : writers) {
      if (writer.contentType().isInstance(content)) {
        return write(writer, content, source, output);
      }
    }
    throw new ContentException(
        "plugin-failure",
        source.location(),
        "no writer takes content of the type " + content.getClass().getName(),
        "the plug-in must register a ContentWriter for it");
  }

  private static <T> AssetType<?> write(
      ContentWriter<T> writer, Object content, Source source, AssetOutput output) {
    return guard(
        writer,
        source,
        () -> {
          writer.write(writer.contentType().cast(content), output);
          return writer.assetType();
        });
  }

  /** Calls a plug-in, so that whatever it throws costs one asset and names the culprit. */
  static <T> T guard(Object plugin, Source source, Supplier<T> call) {
    try {
      return Objects.requireNonNull(call.get(), "it returned null");
    } catch (ContentException e) {
      throw e;
    } catch (Exception | LinkageError | StackOverflowError | AssertionError e) {
      throw new ContentException(
          "plugin-failure",
          source.location(),
          plugin.getClass().getName() + " failed on this file: " + e,
          "this is a fault in that code; please send its author this message and the file");
    }
  }

  private @Nullable Importer<?> claimant(String name) {
    String leaf = Names.leaf(name).toLowerCase(Locale.ROOT);
    for (int dot = leaf.indexOf('.'); dot >= 0; dot = leaf.indexOf('.', dot + 1)) {
      Importer<?> importer = byExtension.get(leaf.substring(dot + 1));
      if (importer != null) {
        return importer;
      }
    }
    return null;
  }

  /** Other people's plug-ins come first, so that they can replace the built-in ones. */
  private static <T> List<T> find(Class<T> service, ClassLoader loader) {
    SortedMap<String, T> found = new TreeMap<>();
    for (T plugin : ServiceLoader.load(service, loader)) {
      String name = plugin.getClass().getName();
      boolean builtIn =
          name.startsWith("dev.saggar.importers.") || name.startsWith("dev.saggar.build.");
      found.put((builtIn ? "1" : "0") + name, plugin);
    }
    return List.copyOf(found.values());
  }
}
