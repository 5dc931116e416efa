package dev.saggar.importers.internal.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import javax.imageio.ImageIO;

/** Headers of picture files, for tests to add pixels to. */
final class Samples {
  /** An ETC1 block of one grey: 0x88, plus the smallest modifier of 2. */
  static final String GREY_ETC = "88888800 00000000";

  static final String RED_DXT = "00F80000 00000000";
  static final String RED_ASTC = "FCFDFFFFFFFFFFFF FFFF 0000 0000 FFFF";

  /** Opaque red, then half-transparent blue. */
  static final String LOSSLESS_WEBP = "2f010000100f10fb3fff0ffc8f0a1588e87f00";

  private Samples() {}

  static byte[] pngChunk(String type, byte[] body) {
    byte[] typed = new Binary().text(type).add(body).bytes();
    CRC32 crc = new CRC32();
    crc.update(typed);
    return new Binary().be32(body.length).add(typed).be32((int) crc.getValue()).bytes();
  }

  static byte[] pngHeader(int width, int height, int depth, int colourType) {
    return pngChunk(
        "IHDR", new Binary().be32(width, height).u8(depth, colourType, 0, 0, 0).bytes());
  }

  static byte[] pngRow(String pixels) {
    return pngChunk("IDAT", deflate(new Binary().u8(0).hex(pixels).bytes(), false));
  }

  static Binary png(byte[]... chunks) {
    Binary file = new Binary().hex("89504E47 0D0A1A0A");
    Arrays.stream(chunks).forEach(file::add);
    return file.add(pngChunk("IEND", new byte[0]));
  }

  static Binary bmp(int width, int height, int depth, int compression, int... table) {
    Binary file = new Binary().text("BM").le32(0, 0, 54 + 4 * table.length, 40, width, height);
    return file.le16(1, depth).le32(compression).zeros(20).le32(table);
  }

  static Binary tga(int type, int width, int height, int depth, int descriptor) {
    return new Binary().u8(0, 0, type).zeros(9).le16(width, height).u8(depth, descriptor);
  }

  static byte[] riffChunk(String type, Binary body) {
    int size = body.bytes().length;
    return new Binary().text(type).le32(size).add(body.bytes()).zeros(size % 2).bytes();
  }

  static Binary webp(byte[]... chunks) {
    Binary body = new Binary().text("WEBP");
    Arrays.stream(chunks).forEach(body::add);
    return new Binary().add(riffChunk("RIFF", body));
  }

  static Binary pvr2(int flags, int width, int height) {
    return new Binary().le32(52, height, width, 0, flags).zeros(24).text("PVR!").le32(1);
  }

  /** The metadata's size comes next. */
  static Binary pvr3(int flags, String format, int width, int height) {
    return new Binary()
        .text("PVR\3")
        .le32(flags)
        .text(format)
        .le32(0, 0, height, width, 1, 1, 1, 1);
  }

  static Binary pkm(int width, int height) {
    return new Binary().text("PKM 10").be16(0, 4, 4, width, height);
  }

  /** The metadata's size comes next. */
  static Binary ktx(int type, int format, int width, int height) {
    Binary file = new Binary().hex("AB4B5458 203131BB 0D0A1A0A").le32(0x04030201);
    return file.le32(type, 1, type == 0 ? 0 : format, format, 0, width, height, 0, 0, 1, 1);
  }

  static Binary dds(int flags, String code, int bits, int red, int green, int blue, int alpha) {
    Binary file = new Binary().text("DDS ").le32(124, 0, 1, 1).zeros(56).le32(32, flags);
    return file.text(code).le32(bits, red, green, blue, alpha).zeros(20);
  }

  static Binary astc(int width, int height) {
    return new Binary().hex("13ABA15C 040401").u8(width, 0, 0, height, 0, 0, 1, 0, 0);
  }

  static Binary ccz(Binary content) {
    byte[] bytes = content.bytes();
    return new Binary().text("CCZ!").be16(0, 2).be32(0, bytes.length).add(deflate(bytes, false));
  }

  static Binary gzip(Binary content) {
    byte[] bytes = content.bytes();
    CRC32 crc = new CRC32();
    crc.update(bytes);
    Binary file = new Binary().hex("1F8B08").zeros(7).add(deflate(bytes, true));
    return file.le32((int) crc.getValue(), bytes.length);
  }

  static byte[] deflate(byte[] bytes, boolean raw) {
    Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, raw);
    deflater.setInput(bytes);
    deflater.finish();
    byte[] packed = new byte[bytes.length + 64];
    int size = deflater.deflate(packed);
    deflater.end();
    return Arrays.copyOf(packed, size);
  }

  /** A file from one of the JDK's encoders; {@code argb} gives the colour at each x and y. */
  static byte[] written(String format, int type, int width, int height, IntBinaryOperator argb) {
    BufferedImage image = new BufferedImage(width, height, type);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
    }
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      assertThat(ImageIO.write(image, format, bytes)).isTrue();
      return bytes.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
