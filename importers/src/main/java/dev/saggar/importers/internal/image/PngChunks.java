package dev.saggar.importers.internal.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/**
 * The chunks of a PNG that decide its pixels, with their checksums and header checked. Like libpng,
 * it passes over faults in the optional chunks.
 */
final class PngChunks {
  static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";

  private static final int CGBI = 0x43674249;
  private static final int IHDR = 0x49484452;
  private static final int PLTE = 0x504C5445;
  private static final int TRNS = 0x74524E53;
  private static final int IDAT = 0x49444154;
  private static final int IEND = 0x49454E44;
  private static final int ACTL = 0x6163544C;
  private static final int OPTIONAL = 0x20000000;

  private static final int GREY = 0;
  private static final int RGB = 2;
  private static final int INDEXED = 3;
  private static final int GREY_ALPHA = 4;
  private static final int RGBA = 6;

  /** A chunk's length, type and checksum. */
  private static final int FRAME = 12;

  private static final int MAX_DEFLATE_RATIO = 1032;
  private static final int HEADER_SIZE = 13;
  private static final int FULL_PALETTE = 256 * 3;

  /** The most bytes that are written around the pixel data. */
  static final int OVERHEAD = 2 * FULL_PALETTE + 10 * FRAME;

  private final PictureFile file;

  // Where each chunk starts, or 0 if there is none.
  private int header;
  private int palette;
  private int transparency;
  private int firstData;
  private int lastData;

  private int dataSize;
  private long pixelBits;
  private boolean apple;
  private boolean animated;

  PngChunks(PictureFile file) {
    this.file = file;
    CRC32 crc = new CRC32();
    int at = SIGNATURE.length();
    // Viewers forgive a missing IEND, and a file cut any earlier runs out of pixels.
    while (at <= file.length() - FRAME && typeAt(at) != IEND) {
      file.require(at, file.be32(at) + FRAME);
      if ((typeAt(at) & OPTIONAL) == 0 || typeAt(at) == TRNS) {
        crc.reset();
        crc.update(file.bytes(), at + 4, sizeAt(at) + 4);
        if (crc.getValue() != file.be32(at + 8 + sizeAt(at))) {
          throw file.damaged(describe(at) + " fails its checksum");
        }
      }
      note(at);
      at += sizeAt(at) + FRAME;
    }
    check();
  }

  private void note(int at) {
    switch (typeAt(at)) {
      case CGBI -> apple = true;
      case IHDR -> header = at;
      case PLTE -> palette = at;
      case TRNS -> transparency = at;
      case ACTL -> animated = sizeAt(at) >= 4 && file.be32(at + 8) > 1;
      case IDAT -> {
        firstData = firstData == 0 ? at : firstData;
        lastData = at;
        dataSize += sizeAt(at);
      }
      default -> {
        if ((typeAt(at) & OPTIONAL) == 0) {
          throw file.damaged(describe(at) + " is no part of PNG");
        }
      }
    }
  }

  private void check() {
    if (header == 0 || sizeAt(header) != HEADER_SIZE) {
      throw file.damaged("it has no PNG header");
    }
    file.checkSize(file.be32(header + 8), file.be32(header + 12));
    int depth = file.u8(header + 16);
    int channels =
        switch (colourType()) {
          case GREY -> 1;
          case INDEXED -> depth <= 8 ? 1 : 0;
          case GREY_ALPHA -> depth >= 8 ? 2 : 0;
          case RGB -> depth >= 8 ? 3 : 0;
          case RGBA -> depth >= 8 ? 4 : 0;
          default -> 0;
        };
    if (channels == 0 || depth > 16 || Integer.bitCount(depth) != 1) {
      throw file.damaged("PNG has no colour type " + colourType() + " of " + depth + " bits");
    }
    if (colourType() == INDEXED && (palette == 0 || sizeAt(palette) > FULL_PALETTE)) {
      throw file.damaged("it has no valid palette");
    }
    pixelBits = (long) width() * height() * channels * depth;
    if (pixelBits > 8L * dataSize * MAX_DEFLATE_RATIO) {
      throw file.tooLittleData(width(), height());
    }
  }

  private int width() {
    return (int) file.be32(header + 8);
  }

  private int height() {
    return (int) file.be32(header + 12);
  }

  /** The most bytes that the rows take once inflated. Interlacing nearly doubles their number. */
  long rowsSize() {
    return pixelBits / 8 + 4L * height() + 16;
  }

  /** The most bytes that the pixel data could inflate to. */
  long mostInflated() {
    return (long) dataSize * MAX_DEFLATE_RATIO;
  }

  /** Whether Xcode has rewritten the file, which leaves it as premultiplied BGRA. */
  boolean isAppleColour() {
    return apple && (colourType() == RGB || colourType() == RGBA);
  }

  boolean isAnimated() {
    return animated;
  }

  int dataSize() {
    return dataSize;
  }

  /** Xcode leaves the zlib header out. */
  boolean hasZlibHeader() {
    return !apple;
  }

  /**
   * Writes the picture with nothing that stb would stumble over, and with no checksums, which it
   * does not read.
   */
  void writePlain(ByteBuffer out) {
    writeHead(out, dataSize);
    writeData(out);
    writeEnd(out);
  }

  /** Writes all that comes before pixel data of some size. */
  void writeHead(ByteBuffer out, int size) {
    out.order(ByteOrder.BIG_ENDIAN).put(file.bytes(), 0, SIGNATURE.length());
    if (apple) {
      out.putInt(0).putInt(CGBI).putInt(0);
    }
    out.put(file.bytes(), header, HEADER_SIZE + FRAME);
    if (colourType() == INDEXED) {
      // stb would take an index beyond a short palette from uninitialised memory.
      out.putInt(FULL_PALETTE).putInt(PLTE).put(file.bytes(), palette + 8, sizeAt(palette));
      out.put(new byte[FULL_PALETTE - sizeAt(palette)]).putInt(0);
    }
    int kept = usableTransparency();
    if (kept > 0) {
      out.putInt(kept).putInt(TRNS).put(file.bytes(), transparency + 8, kept).putInt(0);
    }
    out.putInt(size).putInt(IDAT);
  }

  void writeData(ByteBuffer out) {
    for (int at = firstData; at <= lastData; at += sizeAt(at) + FRAME) {
      if (typeAt(at) == IDAT) {
        out.put(file.bytes(), at + 8, sizeAt(at));
      }
    }
  }

  static void writeEnd(ByteBuffer out) {
    out.putInt(0).putInt(0).putInt(IEND).putInt(0);
  }

  private int usableTransparency() {
    int size = transparency == 0 ? 0 : sizeAt(transparency);
    return switch (colourType()) {
      case INDEXED -> Math.min(size, 256);
      case GREY -> size == 2 ? size : 0;
      case RGB -> size == 6 ? size : 0;
      default -> 0;
    };
  }

  private int colourType() {
    return file.u8(header + 17);
  }

  private int sizeAt(int chunk) {
    return (int) file.be32(chunk);
  }

  private int typeAt(int chunk) {
    return (int) file.be32(chunk + 4);
  }

  private String describe(int chunk) {
    return "the " + file.tag(chunk + 4) + " chunk at byte " + chunk;
  }
}
