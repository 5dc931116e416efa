package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Uncompressed pixels, each a little-endian word with a mask for every channel. A colour without a
 * mask is zero, and alpha without one is opaque. Grey has the same mask three times.
 *
 * @param size bytes in a pixel, from 1 to 4
 * @param rowAlignment each row is padded to a multiple of this many bytes
 */
public record Packed(int size, int red, int green, int blue, int alpha, int rowAlignment)
    implements PixelFormat {
  // Channels of a whole byte are named in memory order, and others from the highest bit down.
  public static final Packed RGBA8888 = new Packed(4, 0xFF, 0xFF00, 0xFF0000, 0xFF000000);
  public static final Packed BGRA8888 = new Packed(4, 0xFF0000, 0xFF00, 0xFF, 0xFF000000);
  public static final Packed BGRX8888 = new Packed(4, 0xFF0000, 0xFF00, 0xFF, 0);
  public static final Packed RGB888 = new Packed(3, 0xFF, 0xFF00, 0xFF0000, 0);
  public static final Packed BGR888 = new Packed(3, 0xFF0000, 0xFF00, 0xFF, 0);
  public static final Packed RGBA4444 = new Packed(2, 0xF000, 0xF00, 0xF0, 0xF);
  public static final Packed ARGB4444 = new Packed(2, 0xF00, 0xF0, 0xF, 0xF000);
  public static final Packed RGBA5551 = new Packed(2, 0xF800, 0x7C0, 0x3E, 1);
  public static final Packed ARGB1555 = new Packed(2, 0x7C00, 0x3E0, 0x1F, 0x8000);
  public static final Packed XRGB1555 = new Packed(2, 0x7C00, 0x3E0, 0x1F, 0);
  public static final Packed RGB565 = new Packed(2, 0xF800, 0x7E0, 0x1F, 0);
  public static final Packed LA88 = new Packed(2, 0xFF, 0xFF, 0xFF, 0xFF00);
  public static final Packed L8 = new Packed(1, 0xFF, 0xFF, 0xFF, 0);
  public static final Packed A8 = new Packed(1, 0, 0, 0, 0xFF);

  public Packed {
    if (size < 1 || size > 4 || rowAlignment < 1) {
      throw new IllegalArgumentException(size + "-byte pixels aligned to " + rowAlignment);
    }
  }

  /** With no padding between rows. */
  public Packed(int size, int red, int green, int blue, int alpha) {
    this(size, red, green, blue, alpha, 1);
  }

  public Packed withRowAlignment(int bytes) {
    return new Packed(size, red, green, blue, alpha, bytes);
  }

  /** The last row needs no padding. */
  @Override
  public long byteCount(int width, int height) {
    return (long) stride(width) * (height - 1) + (long) width * size;
  }

  @Override
  public int[] decode(byte[] data, int offset, int width, int height) {
    int[] pixels = new int[width * height];
    if (equals(RGBA8888)) {
      ByteBuffer bytes = ByteBuffer.wrap(data, offset, pixels.length * size);
      bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(pixels);
      return pixels;
    }
    Strips rows = strips();
    for (int y = 0; y < height; y++) {
      rows.decode(data, offset + y * stride(width), width, 1, pixels, y * width);
    }
    return pixels;
  }

  Strips strips() {
    return new Rows(this);
  }

  private int stride(int width) {
    return Blocks.count(width * size, rowAlignment) * rowAlignment;
  }

  private static final class Rows implements Strips {
    private final int size;
    private final Channel red;
    private final Channel green;
    private final Channel blue;
    private final Channel alpha;

    Rows(Packed format) {
      size = format.size;
      red = new Channel(format.red, 0);
      green = new Channel(format.green, 0);
      blue = new Channel(format.blue, 0);
      alpha = new Channel(format.alpha, 255);
    }

    @Override
    public void decode(byte[] data, int offset, int width, int rows, int[] pixels, int at) {
      for (int x = 0; x < width; x++) {
        int from = offset + x * size;
        int word =
            size == 2
                ? (data[from] & 0xFF) | (data[from + 1] & 0xFF) << 8
                : (int) Bits.littleEndian(data, from, size);
        pixels[at + x] = Rgba.of(red.of(word), green.of(word), blue.of(word), alpha.of(word));
      }
    }
  }

  /** Scales the bits under a mask to a byte, going by the highest ten at most. */
  private static final class Channel {
    private final int shift;
    private final int max;
    private final int[] levels;

    Channel(int mask, int absent) {
      int end = 32 - Integer.numberOfLeadingZeros(mask);
      shift = Math.max(Integer.numberOfTrailingZeros(mask), end - 10);
      max = mask >>> shift;
      levels = new int[max + 1];
      for (int i = 0; i <= max; i++) {
        levels[i] = max == 0 ? absent : (i * 255 + max / 2) / max;
      }
    }

    int of(int word) {
      return levels[(word >>> shift) & max];
    }
  }
}
