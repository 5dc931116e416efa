package dev.saggar.importers.internal.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.model.io.IO;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Reference;
import dev.saggar.pipeline.Source;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A glTF 2 document, with the bytes that it names. Each look-up is checked. */
final class GltfFile {
  private static final int MAGIC = 0x46546C67;
  private static final int HEADER = 12;
  private static final int BINARY_CHUNK = 0x004E4942;

  /** By field, because the library's setters refuse the 1.0000001 that exporters write for 1. */
  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxStringLength(Integer.MAX_VALUE)
                          .maxNestingDepth(200)
                          .build())
                  .build())
          .setVisibility(PropertyAccessor.ALL, JsonAutoDetect.Visibility.NONE)
          .setVisibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  final GlTF document;
  final Location location;
  private final ImportContext context;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private @Nullable ByteBuffer binary;

  /** It goes by the content, since a file is often saved under the other kind's extension. */
  GltfFile(Source source, ImportContext context) {
    this.context = context;
    location = source.location();
    ByteBuffer all = ByteBuffer.wrap(source.bytes()).order(ByteOrder.LITTLE_ENDIAN);
    boolean packed = all.limit() >= HEADER && all.getInt(0) == MAGIC;
    if (packed && all.getInt(4) != 2) {
      throw otherVersion(String.valueOf(all.getInt(4)));
    }
    document = parse(packed ? unpack(all) : source.text(), !packed);
  }

  /** Returns the JSON. The library's own reader never ends on some damaged lengths. */
  private String unpack(ByteBuffer all) {
    ByteBuffer json = chunk(all, HEADER);
    int next = HEADER + 8 + json.limit();
    if (next + 8 <= all.limit() && all.getInt(next + 4) == BINARY_CHUNK) {
      binary = chunk(all, next);
    }
    return UTF_8.decode(json).toString();
  }

  private ByteBuffer chunk(ByteBuffer all, int start) {
    int length = start + 8 > all.limit() ? -1 : all.getInt(start);
    if (length < 0 || length > all.limit() - start - 8) {
      throw damaged("the file ends before its content does");
    }
    return all.slice(start + 8, length);
  }

  private GlTF parse(String json, boolean hasLines) {
    try {
      JsonNode tree = MAPPER.readTree(json);
      String version = tree.at("/asset/version").asText();
      if (!version.startsWith("2")) {
        throw version.isEmpty()
            ? damaged("this is not glTF, which says its version under \"asset\"")
            : otherVersion(version);
      }
      return MAPPER.treeToValue(tree, GlTF.class);
    } catch (JsonMappingException e) {
      String path =
          e.getPath().stream()
              .map(step -> Objects.toString(step.getFieldName(), String.valueOf(step.getIndex())))
              .collect(Collectors.joining("/"));
      throw damaged("the value at " + path + " is of the wrong kind");
    } catch (JacksonException e) {
      JsonLocation at = e.getLocation();
      boolean known = hasLines && at != null && at.getLineNr() > 0;
      throw Problems.damaged(
          known
              ? new Location(location.file(), at.getLineNr(), Math.max(0, at.getColumnNr()))
              : location,
          "its JSON is incomplete or invalid");
    }
  }

  private ContentException otherVersion(String version) {
    return damaged("this is glTF " + version + ", and Saggar reads glTF 2");
  }

  ContentException damaged(String message) {
    return Problems.damaged(location, message);
  }

  /** The item of a list that an index names. */
  <T> T item(@Nullable List<T> list, @Nullable Integer index, String noun) {
    T item =
        list == null || index == null || index < 0 || index >= list.size() ? null : list.get(index);
    if (item == null) {
      throw damaged(
          index == null
              ? "something that needs its " + noun + " names none"
              : "it names " + noun + " " + index + ", and has no such one");
    }
    return item;
  }

  static <T> List<T> orNone(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  /** Some numbers, or else their default, which has as many. */
  float[] numbers(float @Nullable [] given, String noun, float... otherwise) {
    if (given != null && given.length != otherwise.length) {
      throw damaged(
          "a " + noun + " has " + given.length + " numbers, and needs " + otherwise.length);
    }
    return given == null ? otherwise : given;
  }

  <T> Optional<T> extension(GlTFProperty owner, String name, Class<T> type) {
    try {
      return Optional.ofNullable(owner.getExtensions())
          .map(all -> all.get(name))
          .map(value -> MAPPER.convertValue(value, type));
    } catch (IllegalArgumentException e) {
      throw damaged("a value of its " + name + " is of the wrong kind");
    }
  }

  BufferView view(@Nullable Integer index) {
    return item(document.getBufferViews(), index, "buffer view");
  }

  ByteBuffer bytes(BufferView view) {
    Buffer buffer = item(document.getBuffers(), view.getBuffer(), "buffer");
    ByteBuffer all = buffers.computeIfAbsent(view.getBuffer(), key -> load(buffer));
    int offset = Objects.requireNonNullElse(view.getByteOffset(), 0);
    int length = Objects.requireNonNullElse(view.getByteLength(), -1);
    if (offset < 0 || length < 0 || length > all.limit() - offset) {
      String name =
          buffer.getUri() == null || isData(buffer.getUri()) ? "its buffer" : path(buffer.getUri());
      throw damaged(
          "it needs "
              + length
              + " bytes at "
              + offset
              + " of "
              + name
              + ", which has only "
              + all.limit());
    }
    return all.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  private ByteBuffer load(Buffer buffer) {
    String uri = buffer.getUri();
    if (uri == null) {
      if (binary == null) {
        throw damaged("a buffer has no bytes");
      }
      return binary;
    } else if (Problems.isRemote(uri)) {
      throw damaged("its geometry is at " + uri + ", and nothing is read from the network");
    }
    return ByteBuffer.wrap(isData(uri) ? data(uri) : read(path(uri), buffer.getByteLength()));
  }

  /**
   * Many models have a {@code scene.bin}, so a guess counts only if it has the stated length,
   * padding aside.
   */
  private byte[] read(String path, @Nullable Integer length) {
    Reference reference = Reference.toFile("buffer", path, location);
    Optional<Source> found = context.find(reference);
    Source source = found.orElseGet(() -> context.require(reference));
    byte[] bytes = source.bytes();
    if (found.isEmpty() && (length == null || Math.abs(bytes.length - length) > 3)) {
      throw damaged(
          "its buffer \"" + path + "\" is missing, and " + source.name() + " has another length");
    }
    return bytes;
  }

  static boolean isData(String uri) {
    return uri.regionMatches(true, 0, "data:", 0, 5);
  }

  byte[] data(String uri) {
    try {
      return IO.readDataUri(uri);
    } catch (IllegalArgumentException e) {
      throw damaged("some of its embedded data is not valid base64");
    }
  }

  /** A URI's path. Not every exporter escapes a percent sign. */
  static String path(String uri) {
    return URLDecoder.decode(
        uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
