package dev.saggar.importers.internal.tiled;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** The ways in which Tiled writes cells. */
enum Encoding {
  ELEMENTS,
  CSV,
  BASE64,
  GZIP,
  ZLIB,
  ZSTD;

  String xmlAttributes() {
    return switch (this) {
      case ELEMENTS -> "";
      case CSV -> "encoding=\"csv\"";
      default -> "encoding=\"base64\" compression=\"" + compression() + '"';
    };
  }

  String xml(int... cells) {
    return switch (this) {
      case ELEMENTS ->
          numbers(cells)
              .map(gid -> gid.equals("0") ? "<tile/>" : "<tile gid=\"" + gid + "\"/>")
              .collect(Collectors.joining());
      case CSV -> numbers(cells).collect(Collectors.joining(",", "\n", "\n"));
      default -> "\n   " + Base64.getMimeEncoder().encodeToString(bytes(cells)) + "\n  ";
    };
  }

  String jsonMembers() {
    return this == ELEMENTS || this == CSV
        ? ""
        : "\"encoding\":\"base64\",\"compression\":\"" + compression() + "\",";
  }

  String json(int... cells) {
    return this == ELEMENTS || this == CSV
        ? numbers(cells).collect(Collectors.joining(", ", "[", "]"))
        : '"' + Base64.getEncoder().encodeToString(bytes(cells)).replace("/", "\\/") + '"';
  }

  byte[] bytes(int... cells) {
    ByteBuffer plain = ByteBuffer.allocate(cells.length * 4).order(ByteOrder.LITTLE_ENDIAN);
    plain.asIntBuffer().put(cells);
    if (this != GZIP && this != ZLIB) {
      return this == ZSTD ? Zstd.compress(plain.array()) : plain.array();
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream output =
        this == GZIP ? new GZIPOutputStream(packed) : new DeflaterOutputStream(packed)) {
      output.write(plain.array());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  private String compression() {
    return this == BASE64 ? "" : name().toLowerCase(Locale.ROOT);
  }

  private static Stream<String> numbers(int[] cells) {
    return Arrays.stream(cells).mapToObj(Integer::toUnsignedString);
  }
}
