package dev.saggar.importers.internal.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;

/** Spells out a binary file. */
final class Binary {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  Binary text(String text) {
    return add(text.getBytes(ISO_8859_1));
  }

  Binary hex(String digits) {
    return add(HexFormat.of().parseHex(digits.replace(" ", "")));
  }

  Binary zeros(int count) {
    return add(new byte[count]);
  }

  Binary add(byte[] bytes) {
    out.writeBytes(bytes);
    return this;
  }

  Binary u8(int... values) {
    Arrays.stream(values).forEach(out::write);
    return this;
  }

  Binary le16(int... values) {
    Arrays.stream(values).forEach(value -> u8(value, value >> 8));
    return this;
  }

  Binary be16(int... values) {
    Arrays.stream(values).forEach(value -> u8(value >> 8, value));
    return this;
  }

  Binary le32(int... values) {
    Arrays.stream(values).forEach(value -> le16(value, value >> 16));
    return this;
  }

  Binary be32(int... values) {
    Arrays.stream(values).forEach(value -> be16(value >> 16, value));
    return this;
  }

  byte[] bytes() {
    return out.toByteArray();
  }
}
