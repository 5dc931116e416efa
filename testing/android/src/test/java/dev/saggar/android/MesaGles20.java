package dev.saggar.android;

import static dev.saggar.android.Gpu.gl;
import static org.assertj.core.api.Assertions.assertThat;

import android.opengl.GLES20;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.List;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/** Android's OpenGL ES 2.0 calls on Mesa. {@link AndroidGlTest} fails if one is missing. */
@Implements(GLES20.class)
public class MesaGles20 {
  @Implementation
  protected static int glGetError() {
    return gl().getError();
  }

  @Implementation
  protected static void glGetIntegerv(int name, int[] values, int offset) {
    values[offset] = gl().getInteger(name);
  }

  @Implementation
  protected static void glEnable(int capability) {
    gl().enable(capability);
  }

  @Implementation
  protected static void glDisable(int capability) {
    gl().disable(capability);
  }

  @Implementation
  protected static void glBlendFunc(int source, int destination) {
    gl().blendFunc(source, destination);
  }

  @Implementation
  protected static void glViewport(int x, int y, int width, int height) {
    gl().viewport(x, y, width, height);
  }

  @Implementation
  protected static void glScissor(int x, int y, int width, int height) {
    gl().scissor(x, y, width, height);
  }

  @Implementation
  protected static void glClearColor(float red, float green, float blue, float alpha) {
    gl().clearColor(red, green, blue, alpha);
  }

  @Implementation
  protected static void glClear(int mask) {
    gl().clear(mask);
  }

  @Implementation
  protected static void glReadPixels(
      int x, int y, int width, int height, int format, int type, Buffer pixels) {
    gl().readPixels(x, y, width, height, format, type, (ByteBuffer) pixels);
  }

  @Implementation
  protected static void glGenTextures(int count, int[] names, int offset) {
    for (int i = 0; i < count; i++) {
      names[offset + i] = gl().genTexture();
    }
  }

  @Implementation
  protected static void glDeleteTextures(int count, int[] names, int offset) {
    for (int i = 0; i < count; i++) {
      gl().deleteTexture(names[offset + i]);
    }
  }

  @Implementation
  protected static void glActiveTexture(int unit) {
    gl().activeTexture(unit);
  }

  @Implementation
  protected static void glBindTexture(int target, int texture) {
    gl().bindTexture(target, texture);
  }

  @Implementation
  protected static void glTexParameteri(int target, int name, int value) {
    gl().texParameteri(target, name, value);
  }

  @Implementation
  protected static void glTexImage2D(
      int target,
      int level,
      int internalFormat,
      int width,
      int height,
      int border,
      int format,
      int type,
      Buffer pixels) {
    Gpu.current.require(border == 0, "a texture with a border");
    gl().texImage2D(
            target, level, internalFormat, width, height, format, type, (ByteBuffer) pixels);
  }

  @Implementation
  protected static void glCompressedTexImage2D(
      int target,
      int level,
      int internalFormat,
      int width,
      int height,
      int border,
      int size,
      Buffer data) {
    Gpu.current.require(border == 0 && size == data.remaining(), "a wrong border or size");
    gl().compressedTexImage2D(target, level, internalFormat, width, height, (ByteBuffer) data);
  }

  @Implementation
  protected static void glPixelStorei(int name, int value) {
    gl().pixelStorei(name, value);
  }

  @Implementation
  protected static void glGenFramebuffers(int count, int[] names, int offset) {
    for (int i = 0; i < count; i++) {
      names[offset + i] = gl().genFramebuffer();
    }
  }

  @Implementation
  protected static void glDeleteFramebuffers(int count, int[] names, int offset) {
    for (int i = 0; i < count; i++) {
      gl().deleteFramebuffer(names[offset + i]);
    }
  }

  @Implementation
  protected static void glBindFramebuffer(int target, int framebuffer) {
    gl().bindFramebuffer(target, framebuffer);
  }

  @Implementation
  protected static void glFramebufferTexture2D(
      int target, int attachment, int textureTarget, int texture, int level) {
    gl().framebufferTexture2D(target, attachment, textureTarget, texture, level);
  }

  @Implementation
  protected static int glCheckFramebufferStatus(int target) {
    return gl().checkFramebufferStatus(target);
  }

  @Implementation
  protected static void glGenBuffers(int count, int[] names, int offset) {
    for (int i = 0; i < count; i++) {
      names[offset + i] = gl().genBuffer();
    }
  }

  @Implementation
  protected static void glDeleteBuffers(int count, int[] names, int offset) {
    for (int i = 0; i < count; i++) {
      gl().deleteBuffer(names[offset + i]);
    }
  }

  @Implementation
  protected static void glBindBuffer(int target, int buffer) {
    gl().bindBuffer(target, buffer);
  }

  @Implementation
  protected static void glBufferData(int target, int size, Buffer data, int usage) {
    gl().bufferData(target, size, (ByteBuffer) data, usage);
  }

  @Implementation
  protected static void glEnableVertexAttribArray(int index) {
    gl().enableVertexAttribArray(index);
  }

  @Implementation
  protected static void glVertexAttribPointer(
      int index, int size, int type, boolean normalized, int stride, int offset) {
    gl().vertexAttribPointer(index, size, type, normalized, stride, offset);
  }

  @Implementation
  protected static int glCreateShader(int type) {
    return gl().createShader(type);
  }

  @Implementation
  protected static void glDeleteShader(int shader) {
    gl().deleteShader(shader);
  }

  @Implementation
  protected static void glShaderSource(int shader, String source) {
    gl().shaderSource(shader, source);
  }

  @Implementation
  protected static void glCompileShader(int shader) {
    gl().compileShader(shader);
  }

  @Implementation
  protected static String glGetShaderInfoLog(int shader) {
    return gl().getShaderInfoLog(shader);
  }

  @Implementation
  protected static int glCreateProgram() {
    return gl().createProgram();
  }

  @Implementation
  protected static void glDeleteProgram(int program) {
    gl().deleteProgram(program);
  }

  @Implementation
  protected static void glAttachShader(int program, int shader) {
    gl().attachShader(program, shader);
  }

  @Implementation
  protected static void glLinkProgram(int program) {
    gl().linkProgram(program);
  }

  @Implementation
  protected static void glGetProgramiv(int program, int name, int[] values, int offset) {
    values[offset] = gl().getProgrami(program, name);
  }

  @Implementation
  protected static String glGetProgramInfoLog(int program) {
    return gl().getProgramInfoLog(program);
  }

  @Implementation
  protected static void glUseProgram(int program) {
    gl().useProgram(program);
  }

  @Implementation
  protected static int glGetUniformLocation(int program, String name) {
    return gl().getUniformLocation(program, name);
  }

  @Implementation
  protected static void glUniform1i(int location, int value) {
    gl().uniform1i(location, value);
  }

  @Implementation
  protected static void glUniform3f(int location, float x, float y, float z) {
    gl().uniform3f(location, x, y, z);
  }

  @Implementation
  protected static void glDrawElements(int mode, int count, int type, int offset) {
    gl().drawElements(mode, count, type, offset);
  }

  @Implementation
  protected static void glUniform1f(int location, float x) {
    gl().uniform1f(location, x);
  }

  @Implementation
  protected static void glUniform2f(int location, float x, float y) {
    gl().uniform2f(location, x, y);
  }

  @Implementation
  protected static void glUniform4f(int location, float x, float y, float z, float w) {
    gl().uniform4f(location, x, y, z, w);
  }

  @Implementation
  protected static void glUniformMatrix3fv(
      int location, int count, boolean transpose, float[] columns, int offset) {
    assertThat(List.<Object>of(count, transpose, offset)).containsExactly(1, false, 0);
    gl().uniformMatrix3fv(location, columns);
  }

  @Implementation
  protected static void glUniformMatrix4fv(
      int location, int count, boolean transpose, float[] columns, int offset) {
    assertThat(List.<Object>of(count, transpose, offset)).containsExactly(1, false, 0);
    gl().uniformMatrix4fv(location, columns);
  }

  @Implementation
  protected static String glGetString(int name) {
    return gl().getString(name);
  }
}
