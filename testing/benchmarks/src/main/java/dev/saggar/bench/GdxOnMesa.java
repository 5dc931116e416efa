package dev.saggar.bench;

import com.badlogic.gdx.graphics.GL20;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengles.GLES20;
import org.lwjgl.system.MemoryUtil;

/**
 * Forwards libGDX's GL calls to the current OpenGL ES context. Its own back end brings an older
 * LWJGL.
 */
public final class GdxOnMesa {
  private static final Map<Method, Method> NAMESAKES = new HashMap<>();

  private GdxOnMesa() {}

  public static GL20 gl() {
    return GdxHost.proxy(
        GL20.class, (self, method, args) -> forward(method, args == null ? new Object[0] : args));
  }

  private static @Nullable Object forward(Method method, Object[] a)
      throws ReflectiveOperationException {
    switch (method.getName()) {
      case "glGenBuffer" -> {
        return GLES20.glGenBuffers();
      }
      case "glGenTexture" -> {
        return GLES20.glGenTextures();
      }
      case "glGetActiveAttrib" -> {
        return GLES20.glGetActiveAttrib(
            (int) a[0], (int) a[1], 256, (IntBuffer) a[2], (IntBuffer) a[3]);
      }
      case "glGetActiveUniform" -> {
        return GLES20.glGetActiveUniform(
            (int) a[0], (int) a[1], 256, (IntBuffer) a[2], (IntBuffer) a[3]);
      }
      case "glDeleteTexture" -> GLES20.glDeleteTextures((int) a[0]);
      case "glBufferData" ->
          GLES20.nglBufferData((int) a[0], (int) a[1], address(a[2]), (int) a[3]);
      case "glBufferSubData" ->
          GLES20.nglBufferSubData((int) a[0], (int) a[1], (int) a[2], address(a[3]));
      case "glDrawElements" ->
          GLES20.nglDrawElements((int) a[0], (int) a[1], (int) a[2], address(a[3]));
      case "glVertexAttribPointer" ->
          GLES20.nglVertexAttribPointer(
              (int) a[0], (int) a[1], (int) a[2], (boolean) a[3], (int) a[4], address(a[5]));
      case "glUniformMatrix4fv" ->
          GLES20.glUniformMatrix4fv((int) a[0], (boolean) a[2], (float[]) a[3]);
      case "glTexImage2D" ->
          GLES20.nglTexImage2D(
              (int) a[0],
              (int) a[1],
              (int) a[2],
              (int) a[3],
              (int) a[4],
              (int) a[5],
              (int) a[6],
              (int) a[7],
              address(a[8]));
      default -> {
        if (!NAMESAKES.containsKey(method)) {
          Class<?>[] types =
              Stream.of(method.getParameterTypes())
                  .map(type -> type == String.class ? CharSequence.class : type)
                  .toArray(Class<?>[]::new);
          NAMESAKES.put(method, GLES20.class.getMethod(method.getName(), types));
        }
        return NAMESAKES.get(method).invoke(null, a);
      }
    }
    return null;
  }

  private static long address(@Nullable Object pointer) {
    return pointer instanceof Buffer buffer
        ? MemoryUtil.memAddress(buffer)
        : pointer instanceof Integer offset ? offset : 0;
  }
}
