package dev.saggar.build.internal.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a raster as a PNG. ImageIO's writer takes several times as long as all the rest of an
 * export.
 */
final class Png {
  private static final long SIGNATURE = 0x89504e470d0a1a0aL;
  private static final int RGBA = 6;
  private static final byte PLAIN = 0;
  private static final byte DIFFERENCES = 1;

  /** How many bands of rows are tried to choose a filter, and how many rows each has. */
  private static final int SAMPLE = 4;

  private Png() {}

  static byte[] encode(Raster raster) {
    byte[] header =
        ByteBuffer.allocate(13)
            .putInt(raster.width())
            .putInt(raster.height())
            .put((byte) 8)
            .put((byte) RGBA)
            .array();
    byte[] rows =
        deflate(raster, IntStream.range(0, raster.height()).toArray(), chooseFilter(raster));
    ByteBuffer file =
        ByteBuffer.allocate(8 + 3 * 12 + header.length + rows.length).putLong(SIGNATURE);
    chunk("IHDR", header, file);
    chunk("IDAT", rows, file);
    chunk("IEND", new byte[0], file);
    return file.array();
  }

  private static void chunk(String type, byte[] data, ByteBuffer file) {
    int start = file.putInt(data.length).position();
    file.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
    CRC32 checksum = new CRC32();
    checksum.update(file.slice(start, file.position() - start));
    file.putInt((int) checksum.getValue());
  }

  /**
   * Drawn art repeats its colours exactly, which any filter hides. Photographs and gradients do
   * not.
   */
  private static byte chooseFilter(Raster raster) {
    int[] sample =
        IntStream.range(0, SAMPLE * SAMPLE)
            .map(i -> (2 * (i / SAMPLE) + 1) * raster.height() / (2 * SAMPLE) + i % SAMPLE)
            .filter(y -> y < raster.height())
            .toArray();
    return deflate(raster, sample, DIFFERENCES).length < 0.9 * deflate(raster, sample, PLAIN).length
        ? DIFFERENCES
        : PLAIN;
  }

  private static byte[] deflate(Raster raster, int[] rows, byte filter) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] row = new byte[1 + 4 * raster.width()];
    row[0] = filter;
    IntBuffer words =
        ByteBuffer.wrap(row, 1, row.length - 1)
            .slice()
            .order(ByteOrder.LITTLE_ENDIAN)
            .asIntBuffer();
    Deflater deflater = new Deflater();
    try (OutputStream out = new DeflaterOutputStream(bytes, deflater, 1 << 16)) {
      for (int y : rows) {
        words.put(0, raster.pixels(), y * raster.width(), raster.width());
        for (int at = row.length - 1; filter == DIFFERENCES && at > 4; at--) {
          row[at] -= row[at - 4];
        }
        out.write(row);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return bytes.toByteArray();
  }
}
