package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Turns premultiplied pixels into the bytes that a GPU takes. Many threads may use one encoder at
 * once.
 *
 * <p>What is drawn from a block-compressed format must have its colour clamped to its alpha. The
 * ETC2 encoder relies on that: it may leave colour in a clear pixel that shares a block with
 * visible ones.
 */
public final class Encoder {
  /** What stands behind an encoder. */
  interface Bands {
    /** Fills {@code target}, which is little-endian and exactly as long as these rows' bytes. */
    void encode(Pixels source, int top, int rows, ByteBuffer target);
  }

  private final PixelFormat format;
  private final int blockSide;
  private final Bands bands;

  private Encoder(PixelFormat format, int blockSide, Bands bands) {
    this.format = format;
    this.blockSide = blockSide;
    this.bands = bands;
  }

  /** The pixels as they are. */
  public static Encoder rgba8888() {
    return new Encoder(
        Packed.RGBA8888,
        1,
        (source, top, rows, target) -> target.asIntBuffer().put(source.rows(top, rows)));
  }

  /**
   * GL's {@code UNSIGNED_SHORT_4_4_4_4}, little-endian, with no padding between rows. Clear stays
   * clear, opaque stays opaque, and colour is never above alpha.
   *
   * @param dither whether to mix neighbouring levels, in a pattern that repeats every 4 pixels
   */
  public static Encoder rgba4444(boolean dither) {
    return new Encoder(Packed.RGBA4444, 1, new PackedEncoder(Packed.RGBA4444, dither));
  }

  /** As {@link #rgba4444}, for GL's {@code UNSIGNED_SHORT_5_6_5}. Alpha is dropped. */
  public static Encoder rgb565(boolean dither) {
    return new Encoder(Packed.RGB565, 1, new PackedEncoder(Packed.RGB565, dither));
  }

  /** GL's {@code COMPRESSED_RGB8_ETC2}. Alpha is dropped. */
  public static Encoder etc2Rgb() {
    return etc2(false, 0);
  }

  /** GL's {@code COMPRESSED_RGBA8_ETC2_EAC}. Alpha 0 and alpha 255 are always kept exactly. */
  public static Encoder etc2Rgba() {
    return etc2(true, 0);
  }

  /**
   * Either kind of ETC2. An encoder remembers the blocks that it has seen, so keep it for many
   * pictures.
   *
   * @param tolerance the squared error that a block may gain to become a plane, which takes under
   *     half of the bytes in a compressed pack
   */
  public static Encoder etc2(boolean hasAlpha, int tolerance) {
    return new Encoder(
        hasAlpha ? Compressed.ETC2_RGBA : Compressed.ETC2_RGB,
        4,
        new EtcEncoder(hasAlpha, tolerance));
  }

  /**
   * ASTC in its LDR profile, by libktx, which is loaded when the first band is encoded. The library
   * takes a few milliseconds to set itself up for each band, so bands should not be tiny. Its bytes
   * may differ between operating systems and processor families, which those of the other encoders
   * do not.
   *
   * @param blockSide 4, 6 or 8
   */
  public static Encoder astc(int blockSide) {
    if (blockSide != 4 && blockSide != 6 && blockSide != 8) {
      throw new IllegalArgumentException("ASTC blocks of " + blockSide + " a side: use 4, 6 or 8");
    }
    return new Encoder(new Astc(blockSide, blockSide), blockSide, new AstcEncoder(blockSide));
  }

  /** The format that is written, which gives its size and decodes it. */
  public PixelFormat format() {
    return format;
  }

  /** The side of the squares that are encoded together: 1 for a format without blocks. */
  public int blockSide() {
    return blockSide;
  }

  /** Encodes a whole picture as one band. */
  public void encode(Pixels source, ByteBuffer target) {
    encode(source, 0, source.height(), target);
  }

  /**
   * Encodes a band of rows. The bytes do not depend on how a picture is cut into bands, and threads
   * may write different bands to one buffer at once.
   *
   * @param top a multiple of {@link #blockSide}
   * @param rows a multiple of {@link #blockSide}, unless the band ends the picture
   * @param target room for the whole picture from its position on, of which the band's part is
   *     written; its position, limit and byte order are left alone
   * @throws CodecException if the encoder's native library is missing or fails
   */
  public void encode(Pixels source, int top, int rows, ByteBuffer target) {
    bands.encode(source, top, rows, band(source, top, rows, target));
  }

  /**
   * As {@link #encode(Pixels, int, int, ByteBuffer)}, and returns the loss of what a window has of
   * the band.
   */
  public Loss encode(Pixels source, int top, int rows, ByteBuffer target, Window window) {
    if (bands instanceof EtcEncoder etc) {
      return etc.encode(source, top, rows, band(source, top, rows, target), window);
    }
    encode(source, top, rows, target);
    int from = Math.max(top, window.y());
    int to = Math.min(top + rows, window.y() + window.height());
    return from < to
        ? Loss.measure(this, source, target, window.x(), from, window.width(), to - from)
        : Loss.NONE;
  }

  private ByteBuffer band(Pixels source, int top, int rows, ByteBuffer target) {
    int width = source.width();
    int height = source.height();
    boolean inside = top >= 0 && rows > 0 && rows <= height - top;
    if (!inside || top % blockSide != 0 || (rows % blockSide != 0 && top + rows != height)) {
      throw new IllegalArgumentException(
          rows + " rows from row " + top + " of " + height + ", in blocks of " + blockSide);
    }
    long size = format.byteCount(width, height);
    if (target.remaining() < size) {
      throw new IllegalArgumentException(
          "room for " + target.remaining() + " of " + size + " bytes");
    }
    int start = target.position() + (int) format.byteCount(width, top);
    return target.slice(start, (int) format.byteCount(width, rows)).order(ByteOrder.LITTLE_ENDIAN);
  }
}
