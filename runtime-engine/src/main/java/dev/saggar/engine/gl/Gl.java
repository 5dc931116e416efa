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

  int getError();

  int getInteger(int name);

  @Nullable String getStringi(int name, int index);

  void enable(int capability);

  void disable(int capability);

  void blendFunc(int source, int destination);

  void viewport(int x, int y, int width, int height);

  void scissor(int x, int y, int width, int height);

  void clearColor(float red, float green, float blue, float alpha);

  void clear(int mask);

  void drawArraysInstanced(int mode, int first, int count, int instances);

  void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels);

  int genTexture();

  void deleteTexture(int texture);

  void activeTexture(int unit);

  void bindTexture(int target, int texture);

  void texParameteri(int target, int name, int value);

  void texImage2D(
      int target,
      int level,
      int internalFormat,
      int width,
      int height,
      int format,
      int type,
      @Nullable ByteBuffer pixels);

  /** The buffer's remaining bytes are the image. */
  void compressedTexImage2D(
      int target, int level, int internalFormat, int width, int height, ByteBuffer data);

  void pixelStorei(int name, int value);

  int genFramebuffer();

  void deleteFramebuffer(int framebuffer);

  void bindFramebuffer(int target, int framebuffer);

  void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level);

  int checkFramebufferStatus(int target);

  int genBuffer();

  void deleteBuffer(int buffer);

  void bindBuffer(int target, int buffer);

  void bufferData(int target, int size, ByteBuffer data, int usage);

  int genVertexArray();

  void deleteVertexArray(int array);

  void bindVertexArray(int array);

  void enableVertexAttribArray(int index);

  void vertexAttribPointer(
      int index, int size, int type, boolean normalized, int stride, int offset);

  void vertexAttribIPointer(int index, int size, int type, int stride, int offset);

  void vertexAttribDivisor(int index, int divisor);

  int createShader(int type);

  void deleteShader(int shader);

  void shaderSource(int shader, String source);

  void compileShader(int shader);

  String getShaderInfoLog(int shader);

  int createProgram();

  void deleteProgram(int program);

  void attachShader(int program, int shader);

  void linkProgram(int program);

  int getProgrami(int program, int name);

  String getProgramInfoLog(int program);

  void useProgram(int program);

  int getUniformLocation(int program, String name);

  void uniform1i(int location, int value);

  void uniform3f(int location, float x, float y, float z);
}
