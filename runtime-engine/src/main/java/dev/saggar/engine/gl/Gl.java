package dev.saggar.engine.gl;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The OpenGL ES 3.0 calls that the engine makes, under their own names and with their own meaning.
 * An implementation only forwards, and allocates nothing in the calls that a frame makes. Buffers
 * are direct, are read from their position, and are left as they were.
 */
public interface Gl {
  /**
   * The first line of a shader: {@code #version 300 es}, or on desktop GL {@code #version 330
   * core}.
   */
  String shaderVersion();

  /** {@code glGetError}. */
  int getError();

  /** {@code glGetIntegerv}, for a single value. */
  int getInteger(int name);

  /** {@code glGetStringi}; null on an error. */
  @Nullable String getStringi(int name, int index);

  /** {@code glEnable}. */
  void enable(int capability);

  /** {@code glDisable}. */
  void disable(int capability);

  /** {@code glBlendFunc}. */
  void blendFunc(int source, int destination);

  /** {@code glViewport}. */
  void viewport(int x, int y, int width, int height);

  /** {@code glScissor}. */
  void scissor(int x, int y, int width, int height);

  /** {@code glClearColor}. */
  void clearColor(float red, float green, float blue, float alpha);

  /** {@code glClear}. */
  void clear(int mask);

  /** {@code glDrawArraysInstanced}. */
  void drawArraysInstanced(int mode, int first, int count, int instances);

  /** {@code glReadPixels}. */
  void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels);

  /** {@code glGenTextures}, for one. */
  int genTexture();

  /** {@code glDeleteTextures}, for one. */
  void deleteTexture(int texture);

  /** {@code glActiveTexture}. */
  void activeTexture(int unit);

  /** {@code glBindTexture}. */
  void bindTexture(int target, int texture);

  /** {@code glTexParameteri}. */
  void texParameteri(int target, int name, int value);

  /** {@code glTexImage2D}, with no border. With null pixels it only reserves the memory. */
  void texImage2D(
      int target,
      int level,
      int internalFormat,
      int width,
      int height,
      int format,
      int type,
      @Nullable ByteBuffer pixels);

  /** {@code glCompressedTexImage2D}. The buffer's remaining bytes are the image. */
  void compressedTexImage2D(
      int target, int level, int internalFormat, int width, int height, ByteBuffer data);

  /** {@code glPixelStorei}. */
  void pixelStorei(int name, int value);

  /** {@code glGenFramebuffers}, for one. */
  int genFramebuffer();

  /** {@code glDeleteFramebuffers}, for one. */
  void deleteFramebuffer(int framebuffer);

  /** {@code glBindFramebuffer}. */
  void bindFramebuffer(int target, int framebuffer);

  /** {@code glFramebufferTexture2D}. */
  void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level);

  /** {@code glCheckFramebufferStatus}. */
  int checkFramebufferStatus(int target);

  /** {@code glGenBuffers}, for one. */
  int genBuffer();

  /** {@code glDeleteBuffers}, for one. */
  void deleteBuffer(int buffer);

  /** {@code glBindBuffer}. */
  void bindBuffer(int target, int buffer);

  /** {@code glBufferData}, with {@code size} bytes of the buffer. */
  void bufferData(int target, int size, ByteBuffer data, int usage);

  /** {@code glGenVertexArrays}, for one. */
  int genVertexArray();

  /** {@code glDeleteVertexArrays}, for one. */
  void deleteVertexArray(int array);

  /** {@code glBindVertexArray}. */
  void bindVertexArray(int array);

  /** {@code glEnableVertexAttribArray}. */
  void enableVertexAttribArray(int index);

  /** {@code glVertexAttribPointer}, at an offset in bytes into the bound buffer. */
  void vertexAttribPointer(
      int index, int size, int type, boolean normalized, int stride, int offset);

  /** {@code glVertexAttribIPointer}, at an offset in bytes into the bound buffer. */
  void vertexAttribIPointer(int index, int size, int type, int stride, int offset);

  /** {@code glVertexAttribDivisor}. */
  void vertexAttribDivisor(int index, int divisor);

  /** {@code glCreateShader}. */
  int createShader(int type);

  /** {@code glDeleteShader}. */
  void deleteShader(int shader);

  /** {@code glShaderSource}, with one string. */
  void shaderSource(int shader, String source);

  /** {@code glCompileShader}. */
  void compileShader(int shader);

  /** {@code glGetShaderInfoLog}. */
  String getShaderInfoLog(int shader);

  /** {@code glCreateProgram}. */
  int createProgram();

  /** {@code glDeleteProgram}. */
  void deleteProgram(int program);

  /** {@code glAttachShader}. */
  void attachShader(int program, int shader);

  /** {@code glLinkProgram}. */
  void linkProgram(int program);

  /** {@code glGetProgramiv}, for a single value. */
  int getProgrami(int program, int name);

  /** {@code glGetProgramInfoLog}. */
  String getProgramInfoLog(int program);

  /** {@code glUseProgram}. */
  void useProgram(int program);

  /** {@code glGetUniformLocation}. */
  int getUniformLocation(int program, String name);

  /** {@code glUniform1i}. */
  void uniform1i(int location, int value);

  /** {@code glUniform3f}. */
  void uniform3f(int location, float x, float y, float z);

  /**
   * Which of these methods are implemented: at level 1 those above, and at level 2 those below too.
   * At level 1 the engine draws more slowly, and has no effects.
   */
  default int level() {
    return 1;
  }

  /** {@code glDrawElements}, at an offset in bytes into the bound indices. */
  default void drawElements(int mode, int count, int type, int offset) {
    throw new UnsupportedOperationException("drawElements");
  }

  /** {@code glUniform1f}. */
  default void uniform1f(int location, float x) {
    throw new UnsupportedOperationException("uniform1f");
  }

  /** {@code glUniform2f}. */
  default void uniform2f(int location, float x, float y) {
    throw new UnsupportedOperationException("uniform2f");
  }

  /** {@code glUniform4f}. */
  default void uniform4f(int location, float x, float y, float z, float w) {
    throw new UnsupportedOperationException("uniform4f");
  }

  /** {@code glUniformMatrix3fv}, for one matrix, not transposed. */
  default void uniformMatrix3fv(int location, float[] columns) {
    throw new UnsupportedOperationException("uniformMatrix3fv");
  }

  /** {@code glUniformMatrix4fv}, for one matrix, not transposed. */
  default void uniformMatrix4fv(int location, float[] columns) {
    throw new UnsupportedOperationException("uniformMatrix4fv");
  }

  /** {@code glGetString}; by default null. */
  default @Nullable String getString(int name) {
    return null;
  }
}
