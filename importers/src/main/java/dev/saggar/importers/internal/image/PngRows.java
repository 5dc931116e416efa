package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBImage;

/**
 * Decodes a PNG without letting it inflate far past its last row. stb would go on for gigabytes, so
 * the rows are inflated here, and handed over as stored deflate blocks.
 */
final class PngRows {
  /** Like libpng, this forgives some data after the last row. */
  private static final int MAX_SURPLUS = 1 << 20;

  private static final int BLOCK = 0xffff;
  private static final int BLOCK_HEADER = 5;
  private static final short ZLIB_HEADER = 0x7801;

  private PngRows() {}

  static Bitmap decode(PngChunks chunks, PictureFile file) {
    long room = chunks.rowsSize() + MAX_SURPLUS;
    // The rows land this far in, so that what is written before each block never overtakes them.
    int start = PngChunks.OVERHEAD + (int) (room / BLOCK + 2) * BLOCK_HEADER;
    if (start + room + PngChunks.OVERHEAD > Integer.MAX_VALUE) {
      throw file.error(
          "picture-too-large",
          "the picture's 16-bit pixels take more than 2 GiB",
          "export it with 8 bits a channel");
    }
    try (Stb stb = new Stb(start + (int) room + PngChunks.OVERHEAD)) {
      ByteBuffer out = stb.input();
      int size = inflate(chunks, out.slice(start, (int) room));
      if (size <= 0) {
        throw file.damaged(
            "its compressed pixels are incomplete or invalid, or inflate to over "
                + (MAX_SURPLUS >> 20)
                + " MiB more than its size needs");
      }
      int blocks = (size - 1) / BLOCK + 1;
      chunks.writeHead(
          out, (chunks.hasZlibHeader() ? Short.BYTES : 0) + blocks * BLOCK_HEADER + size);
      if (chunks.hasZlibHeader()) {
        out.putShort(ZLIB_HEADER);
      }
      for (int at = 0; at < size; at += BLOCK) {
        int length = Math.min(BLOCK, size - at);
        short stored = Short.reverseBytes((short) length);
        out.put((byte) (at + length == size ? 1 : 0)).putShort(stored).putShort((short) ~stored);
        out.put(out.slice(start + at, length));
      }
      PngChunks.writeEnd(out);
      return stb.decode(file);
    }
  }

  /** Returns the size of the rows, or -1 if they are damaged or do not fit. */
  private static int inflate(PngChunks chunks, ByteBuffer rows) {
    try (Stb packed = new Stb(chunks.dataSize())) {
      chunks.writeData(packed.input());
      ByteBuffer data = packed.input().flip();
      return chunks.hasZlibHeader()
          ? STBImage.stbi_zlib_decode_buffer(rows, data)
          : STBImage.stbi_zlib_decode_noheader_buffer(rows, data);
    }
  }
}
