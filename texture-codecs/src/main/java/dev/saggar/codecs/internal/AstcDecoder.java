package dev.saggar.codecs.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decodes ASTC blocks of one size. */
record AstcDecoder(int width, int height) implements Blocks.Decoder {
  private static final int SOLID_MODE = 0x1FC;
  private static final int MAX_COLOUR_VALUES = 18;

  @Override
  public void decode(byte[] data, int offset, int[] texels) {
    AstcBits block =
        new AstcBits(Bits.littleEndian(data, offset, 8), Bits.littleEndian(data, offset + 8, 8));
    if (block.field(0, 9) == SOLID_MODE) {
      Arrays.fill(texels, solidColour(block, offset));
      return;
    }
    AstcGrid grid = AstcGrid.of(block.field(0, 11));
    int count = block.field(11, 2) + 1;
    if (grid == null || !grid.fits(width, height) || (count == 4 && grid.planes() == 2)) {
      throw invalid(offset);
    }
    // What does not fit the header lies below the weights: more bits of the partitions' modes,
    // and then the channel that has the second plane.
    int extraModeBits = count > 1 && block.field(23, 2) != 0 ? 3 * count - 4 : 0;
    int extraModeStart = 128 - grid.bitCount() - extraModeBits;
    int colourEnd = extraModeStart - (grid.planes() == 2 ? 2 : 0);
    int ownPlane = grid.planes() == 2 ? block.field(colourEnd, 2) : -1;
    int[] modes = modes(block, count, block.field(extraModeStart, extraModeBits));

    @Nullable AstcEndpoints[] endpoints = endpoints(block, modes, colourEnd, offset);
    AstcPartitions partitions = new AstcPartitions(count, block.field(13, 10), texels.length);
    int[] weights = grid.range().readWeights(block, grid.count());
    int own = ownPlane < 0 ? 0 : 0xFF << (8 * ownPlane);
    int stepAcross = (1024 + width / 2) / (width - 1);
    int stepDown = (1024 + height / 2) / (height - 1);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        AstcEndpoints ends = endpoints[count == 1 ? 0 : partitions.at(x, y)];
        if (ends == null) {
          throw highRange(offset);
        }
        int texel = ends.at(grid.sample(weights, 0, x * stepAcross, y * stepDown));
        if (own != 0) {
          int other = ends.at(grid.sample(weights, 1, x * stepAcross, y * stepDown));
          texel = (texel & ~own) | (other & own);
        }
        texels[y * width + x] = texel;
      }
    }
  }

  /** The block also says how far its colour reaches, which only a texture cache cares about. */
  private static int solidColour(AstcBits block, int offset) {
    if (block.field(9, 1) != 0) {
      throw highRange(offset);
    }
    return Rgba.of(
        block.field(72, 8), block.field(88, 8), block.field(104, 8), block.field(120, 8));
  }

  private static int[] modes(AstcBits block, int count, int extraBits) {
    int[] modes = new int[count];
    int packed = block.field(23, 6) | extraBits << 6;
    for (int i = 0; i < count; i++) {
      if (count == 1 || (packed & 3) == 0) {
        modes[i] = block.field(count == 1 ? 13 : 25, 4);
      } else {
        int family = (packed & 3) - 1 + Bits.field(packed, 2 + i, 1);
        modes[i] = family << 2 | Bits.field(packed, 2 + count + 2 * i, 2);
      }
    }
    return modes;
  }

  private static @Nullable AstcEndpoints[] endpoints(
      AstcBits block, int[] modes, int end, int offset) {
    int start = modes.length == 1 ? 17 : 29;
    int total = 0;
    for (int mode : modes) {
      total += AstcEndpoints.valueCount(mode);
    }
    AstcRange range = AstcRange.forColours(total, end - start);
    if (range == null || total > MAX_COLOUR_VALUES) {
      throw invalid(offset);
    }
    int[] values = range.readColours(block, start, total);
    @Nullable AstcEndpoints[] endpoints = new AstcEndpoints[modes.length];
    int at = 0;
    for (int i = 0; i < modes.length; i++) {
      int next = at + AstcEndpoints.valueCount(modes[i]);
      endpoints[i] = AstcEndpoints.of(modes[i], Arrays.copyOfRange(values, at, next));
      at = next;
    }
    return endpoints;
  }

  private static CodecException invalid(int offset) {
    return new CodecException("the ASTC block at byte " + offset + " is invalid");
  }

  private static CodecException highRange(int offset) {
    return new CodecException("the ASTC block at byte " + offset + " holds HDR colours");
  }
}
