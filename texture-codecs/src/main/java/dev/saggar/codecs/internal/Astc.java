package dev.saggar.codecs.internal;

import java.util.List;

/** Two-dimensional ASTC in its LDR profile. */
public record Astc(int blockWidth, int blockHeight) implements PixelFormat {
  /** Every block size, in the order that OpenGL and PVR number them. */
  public static final List<Astc> FOOTPRINTS =
      List.of(
          new Astc(4, 4),
          new Astc(5, 4),
          new Astc(5, 5),
          new Astc(6, 5),
          new Astc(6, 6),
          new Astc(8, 5),
          new Astc(8, 6),
          new Astc(8, 8),
          new Astc(10, 5),
          new Astc(10, 6),
          new Astc(10, 8),
          new Astc(10, 10),
          new Astc(12, 10),
          new Astc(12, 12));

  @Override
  public long byteCount(int width, int height) {
    return codec().byteCount(width, height);
  }

  /** Where a GPU would draw a block in magenta, this throws. */
  @Override
  public int[] decode(byte[] data, int offset, int width, int height) {
    return codec().decode(data, offset, width, height);
  }

  Blocks codec() {
    return new Blocks(blockWidth, blockHeight, 16, new AstcDecoder(blockWidth, blockHeight));
  }
}
