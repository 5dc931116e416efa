package dev.saggar.testing.damage;

import dev.saggar.engine.gl.Gl;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A GPU that draws nothing, and fails where a driver would read past a buffer. Its sizes follow
 * OpenGL ES 3.0, and owe nothing to the engine's.
 */
public final class StrictGl implements InvocationHandler {
  private static final int MAX_TEXTURE_SIZE = 0x0d33;
  private static final int INDICES = 0x8893;
  private static final int UNSIGNED_INT = 0x1405;
  private static final int UNPACK_ALIGNMENT = 0x0cf5;
  private static final int FRAMEBUFFER_COMPLETE = 0x8cd5;

  private final int longestSide;
  private int alignment = 4;
  private int names;
  private int boundArray;
  private int boundBuffer;

  /** The bytes of each buffer that was filled as indices, and each vertex array's such buffer. */
  private final Map<Integer, ByteBuffer> indices = new HashMap<>();

  private final Map<Integer, Integer> indexBuffers = new HashMap<>();

  /**
   * The size of each buffer, and the buffer, stride and offset of each vertex array's attributes.
   */
  private final Map<Integer, Integer> sizes = new HashMap<>();

  private final Map<Integer, Map<Integer, int[]>> arrays = new HashMap<>();

  private StrictGl(int longestSide) {
    this.longestSide = longestSide;
  }

  /** A GPU that has every format, and textures of up to this side. */
  public static Gl create(int longestSide) {
    return (Gl)
        Proxy.newProxyInstance(
            Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, new StrictGl(longestSide));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] args) {
    if (method.getReturnType() != void.class) {
      return switch (method.getName()) {
        case "shaderVersion" -> "#version 300 es";
        case "getStringi" -> "GL_KHR_texture_compression_astc_ldr";
        case "getInteger" -> (int) args[0] == MAX_TEXTURE_SIZE ? longestSide : 1;
        case "getError" -> 0;
        case "level" -> 2;
        case "genBuffer", "genVertexArray" -> ++names;
        case "checkFramebufferStatus" -> FRAMEBUFFER_COMPLETE;
        default -> method.getReturnType() == String.class ? "" : (Object) 1;
      };
    }
    if (!accepts(method.getName(), args)) {
      throw new AssertionError("unsafe call: " + method.getName() + Arrays.toString(args));
    }
    return null;
  }

  private boolean accepts(String call, Object[] args) {
    switch (call) {
      case "pixelStorei" ->
          alignment = (int) args[0] == UNPACK_ALIGNMENT ? (int) args[1] : alignment;
      case "bindVertexArray" -> boundArray = (int) args[0];
      case "bindBuffer" -> {
        boundBuffer = (int) args[1];
        if ((int) args[0] == INDICES) {
          indexBuffers.put(boundArray, boundBuffer);
        }
      }
      case "vertexAttribPointer" ->
          arrays
              .computeIfAbsent(boundArray, key -> new HashMap<>())
              .put((int) args[0], new int[] {boundBuffer, (int) args[4], (int) args[5]});
      case "bufferData" -> {
        sizes.put(boundBuffer, (int) args[1]);
        if ((int) args[0] == INDICES) {
          indices.put(boundBuffer, ((ByteBuffer) args[2]).slice().order(ByteOrder.LITTLE_ENDIAN));
        }
      }
      default -> {}
    }
    return switch (call) {
      case "texImage2D" ->
          isLevel(args) && (args[7] == null || readable(args[7]) >= plainSize(args));
      case "compressedTexImage2D" -> isLevel(args) && readable(args[5]) == compressedSize(args);
      case "bufferData" -> (int) args[1] >= 0 && readable(args[2]) >= (int) args[1];
      case "drawElements" ->
          (int) args[2] == UNSIGNED_INT
              ? holdsTriangles((int) args[3], (int) args[1])
              : holdsQuads((int) args[1] / 6);
      case "blendFunc" -> isFactor((int) args[0]) && isFactor((int) args[1]);
      default -> true;
    };
  }

  /** Whether 16-bit indices reach this many quads, and the bound vertex array has them. */
  private boolean holdsQuads(int quads) {
    return quads > 0 && 4 * quads <= 1 << 16 && hasVertex(4 * quads - 1);
  }

  /** Whether the bound vertex array has a run of 32-bit indices, and each vertex that they name. */
  private boolean holdsTriangles(int offset, int count) {
    ByteBuffer all =
        indices.getOrDefault(indexBuffers.getOrDefault(boundArray, 0), ByteBuffer.allocate(0));
    return offset >= 0
        && count >= 0
        && offset + 4L * count <= all.remaining()
        && IntStream.range(0, count)
            .allMatch(i -> hasVertex(Integer.toUnsignedLong(all.getInt(offset + 4 * i))));
  }

  private boolean hasVertex(long vertex) {
    return arrays.getOrDefault(boundArray, Map.of()).values().stream()
        .allMatch(source -> source[2] + vertex * source[1] < sizes.getOrDefault(source[0], 0));
  }

  private boolean isLevel(Object[] args) {
    int level = (int) args[1];
    int width = (int) args[3];
    int height = (int) args[4];
    return level >= 0
        && level < 31
        && Math.min(width, height) > 0
        && Math.max(width, height) <= longestSide >> level;
  }

  private long plainSize(Object[] args) {
    int texel =
        switch ((int) args[5] << 16 | (int) args[6]) {
          case 0x1908_1401 -> 4; // RGBA in bytes
          case 0x1908_8033, 0x1907_8363 -> 2; // 4444 and 565
          default -> throw new AssertionError("unknown pixels: " + Arrays.toString(args));
        };
    long row = (long) (int) args[3] * texel;
    return steps(row, alignment) * alignment * ((int) args[4] - 1) + row;
  }

  private static long compressedSize(Object[] args) {
    int format = (int) args[2];
    int side =
        switch (format) {
          case 0x9274, 0x9278, 0x93b0 -> 4; // Both kinds of ETC2, and ASTC
          case 0x93b4 -> 6;
          case 0x93b7 -> 8;
          default -> throw new AssertionError("unknown blocks: " + Arrays.toString(args));
        };
    return steps((int) args[3], side) * steps((int) args[4], side) * (format == 0x9274 ? 8 : 16);
  }

  private static long steps(long length, int step) {
    return (length + step - 1) / step;
  }

  private static int readable(Object buffer) {
    return buffer instanceof ByteBuffer bytes && bytes.isDirect() ? bytes.remaining() : -1;
  }

  private static boolean isFactor(int factor) {
    return factor == 0 || factor == 1 || (factor >= 0x300 && factor <= 0x308);
  }
}
