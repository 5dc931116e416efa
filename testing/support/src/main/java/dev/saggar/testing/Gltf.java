package dev.saggar.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Writes small glTF files for tests. JSON is given with single quotes. */
public final class Gltf {
  private final ByteBuffer bytes = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
  private final List<String> views = new ArrayList<>();
  private final List<String> accessors = new ArrayList<>();

  /**
   * Accessors 0 to 2: a square from -1 to 1 that faces z, its places in a picture, and its two
   * triangles.
   */
  public static Gltf square() {
    return new Gltf()
        .floats(3, -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0)
        .floats(2, 0, 1, 1, 1, 1, 0, 0, 0)
        .indices(0, 1, 2, 0, 2, 3);
  }

  /** Adds the next accessor, of vectors with so many numbers. */
  public Gltf floats(int width, float... numbers) {
    int start = bytes.position();
    for (float number : numbers) {
      bytes.putFloat(number);
    }
    return add(start, 5126, "VEC" + width, numbers.length / width);
  }

  public Gltf indices(int... numbers) {
    int start = bytes.position();
    Arrays.stream(numbers).forEach(bytes::putInt);
    return add(start, 5125, "SCALAR", numbers.length);
  }

  private Gltf add(int start, int component, String type, int count) {
    accessors.add(
        "{'bufferView':%d,'componentType':%d,'type':'%s','count':%d}"
            .formatted(views.size(), component, type, count));
    views.add(
        "{'buffer':0,'byteOffset':%d,'byteLength':%d}".formatted(start, bytes.position() - start));
    return this;
  }

  /** Adds the next accessor as it is written. */
  public Gltf accessor(String json) {
    accessors.add(json);
    return this;
  }

  public byte[] buffer() {
    return Arrays.copyOf(bytes.array(), bytes.position());
  }

  /** With its buffer within it. {@code rest} has the document's other members. */
  public String json(String rest) {
    return json(
        "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer()),
        rest);
  }

  /** An empty URI is left out. */
  public String json(String uri, String rest) {
    String buffer =
        (uri.isEmpty() ? "" : "'uri':'" + uri + "',") + "'byteLength':" + bytes.position();
    return "{'asset':{'version':'2.0'},'buffers':[{%s}],'bufferViews':%s,'accessors':%s,%s}"
        .formatted(buffer, views, accessors, rest)
        .replace('\'', '"');
  }

  public byte[] glb(String rest) {
    byte[] text = json("", rest).getBytes(UTF_8);
    int padded = (text.length + 3) & -4;
    ByteBuffer file =
        ByteBuffer.allocate(28 + padded + bytes.position()).order(ByteOrder.LITTLE_ENDIAN);
    file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
    file.putInt(padded)
        .put("JSON".getBytes(UTF_8))
        .put(text)
        .put(" ".repeat(padded - text.length).getBytes(UTF_8));
    return file.putInt(bytes.position()).put("BIN\0".getBytes(UTF_8)).put(buffer()).array();
  }
}
