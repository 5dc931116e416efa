package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxAstcParams;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/** Arm's ASTC encoder, as libktx holds it. No other class here may name LWJGL. */
final class Libktx {
  private static final int VK_FORMAT_R8G8B8A8_UNORM = 37;

  static {
    // The library fills shared tables during its first use, with no lock. The JVM holds other
    // threads back until this is done.
    compress(IntBuffer.allocate(1), 1, 1, 4, ByteBuffer.allocate(16));
  }

  private Libktx() {}

  static void compress(IntBuffer pixels, int width, int height, int blockSide, ByteBuffer target) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ktxTexture2 texture = create(stack, width, height);
      try {
        data(texture).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(pixels);
        ktxAstcParams params =
            ktxAstcParams
                .calloc(stack)
                .structSize(ktxAstcParams.SIZEOF)
                .threadCount(1)
                .blockDimension(dimension(blockSide))
                .mode(KTX.KTX_PACK_ASTC_ENCODER_MODE_LDR)
                .qualityLevel(KTX.KTX_PACK_ASTC_QUALITY_LEVEL_FAST);
        check(KTX.ktxTexture2_CompressAstcEx(texture, params));
        ByteBuffer blocks = data(texture);
        if (blocks.remaining() != target.remaining()) {
          throw new CodecException(
              "libktx made " + blocks.remaining() + " bytes of ASTC, not " + target.remaining());
        }
        target.put(blocks);
      } finally {
        KTX.ktxTexture2_Destroy(texture);
      }
    }
  }

  private static ktxTexture2 create(MemoryStack stack, int width, int height) {
    ktxTextureCreateInfo info =
        ktxTextureCreateInfo
            .calloc(stack)
            .vkFormat(VK_FORMAT_R8G8B8A8_UNORM)
            .baseWidth(width)
            .baseHeight(height)
            .baseDepth(1)
            .numDimensions(2)
            .numLevels(1)
            .numLayers(1)
            .numFaces(1);
    PointerBuffer created = stack.mallocPointer(1);
    check(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, created));
    return ktxTexture2.create(created.get(0));
  }

  private static ByteBuffer data(ktxTexture2 texture) {
    return ktxTexture.create(texture.address()).pData();
  }

  private static int dimension(int blockSide) {
    return switch (blockSide) {
      case 4 -> KTX.KTX_PACK_ASTC_BLOCK_DIMENSION_4x4;
      case 6 -> KTX.KTX_PACK_ASTC_BLOCK_DIMENSION_6x6;
      default -> KTX.KTX_PACK_ASTC_BLOCK_DIMENSION_8x8;
    };
  }

  private static void check(int status) {
    if (status != KTX.KTX_SUCCESS) {
      throw new CodecException("libktx cannot encode ASTC: " + KTX.ktxErrorString(status));
    }
  }
}
