package dev.saggar.codecs.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.egl.EGL14.EGL_CONTEXT_CLIENT_VERSION;
import static org.lwjgl.egl.EGL14.EGL_NONE;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGLCapabilities;
import org.lwjgl.opengles.GLES;
import org.lwjgl.opengles.GLES20;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/** Decodes textures by drawing them with Mesa's OpenGL ES, which needs no display. */
final class Mesa implements AutoCloseable {
  private static final int SURFACELESS = 0x31DD;

  private static final String VERTEX =
      """
      #version 300 es
      void main() {
        gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
      }
      """;
  private static final String FRAGMENT =
      """
      #version 300 es
      uniform highp sampler2D picture;
      out highp vec4 colour;
      void main() {
        colour = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
      }
      """;

  private final long display;

  Mesa() {
    // LWJGL's own wrappers refuse the null display and configuration that this platform takes.
    EGLCapabilities egl = EGL.getCapabilities();
    display = JNI.callPPP(SURFACELESS, 0L, 0L, egl.eglGetPlatformDisplay);
    assertThat(EGL10.eglInitialize(display, new int[1], new int[1])).isTrue();
    int[] attributes = {EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE};
    long context = JNI.callPPPPP(display, 0L, 0L, attributes, egl.eglCreateContext);
    assertThat(EGL10.eglMakeCurrent(display, 0, 0, context)).isTrue();
    GLES.createCapabilities();
    int program = GLES20.glCreateProgram();
    attach(program, GLES20.GL_VERTEX_SHADER, VERTEX);
    attach(program, GLES20.GL_FRAGMENT_SHADER, FRAGMENT);
    GLES20.glLinkProgram(program);
    GLES20.glUseProgram(program);
    GLES20.glBindFramebuffer(GLES20.GL_FRAMEBUFFER, GLES20.glGenFramebuffers());
  }

  private static void attach(int program, int type, String source) {
    int shader = GLES20.glCreateShader(type);
    GLES20.glShaderSource(shader, source);
    GLES20.glCompileShader(shader);
    GLES20.glAttachShader(program, shader);
  }

  int[] decode(int glFormat, byte[] data, int width, int height) {
    return draw(
        data,
        width,
        height,
        blocks ->
            GLES20.glCompressedTexImage2D(
                GLES20.GL_TEXTURE_2D, 0, glFormat, width, height, 0, blocks));
  }

  /** For pixels of 16 bits, with no padding between rows. */
  int[] decode(int glFormat, int type, byte[] data, int width, int height) {
    GLES20.glPixelStorei(GLES20.GL_UNPACK_ALIGNMENT, 2);
    return draw(
        data,
        width,
        height,
        words ->
            GLES20.glTexImage2D(
                GLES20.GL_TEXTURE_2D, 0, glFormat, width, height, 0, glFormat, type, words));
  }

  private static int[] draw(byte[] data, int width, int height, Consumer<ByteBuffer> upload) {
    int flat = GLES20.GL_TEXTURE_2D;
    int rgba = GLES20.GL_RGBA;
    int target = newTexture();
    GLES20.nglTexImage2D(flat, 0, rgba, width, height, 0, rgba, GLES20.GL_UNSIGNED_BYTE, 0);
    GLES20.glFramebufferTexture2D(
        GLES20.GL_FRAMEBUFFER, GLES20.GL_COLOR_ATTACHMENT0, flat, target, 0);
    newTexture();
    ByteBuffer blocks = MemoryUtil.memAlloc(data.length).put(data).flip();
    upload.accept(blocks);
    MemoryUtil.memFree(blocks);
    GLES20.glViewport(0, 0, width, height);
    GLES20.glDrawArrays(GLES20.GL_TRIANGLES, 0, 3);
    int[] pixels = new int[width * height];
    GLES20.glReadPixels(0, 0, width, height, rgba, GLES20.GL_UNSIGNED_BYTE, pixels);
    assertThat(GLES20.glGetError()).isZero();
    return pixels;
  }

  private static int newTexture() {
    int texture = GLES20.glGenTextures();
    GLES20.glBindTexture(GLES20.GL_TEXTURE_2D, texture);
    GLES20.glTexParameteri(GLES20.GL_TEXTURE_2D, GLES20.GL_TEXTURE_MIN_FILTER, GLES20.GL_NEAREST);
    return texture;
  }

  @Override
  public void close() {
    EGL10.eglMakeCurrent(display, 0, 0, 0);
    EGL10.eglTerminate(display);
  }
}
