package dev.saggar.desktop;

import dev.saggar.engine.gl.Gl;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.system.MemoryUtil;

/** Forwards to OpenGL ES 3.0. */
final class EsGl implements Gl {
  @Override
  public String shaderVersion() {
    return "#version 300 es";
  }

  @Override
  public int getError() {
    return GLES30.glGetError();
  }

  @Override
  public int getInteger(int name) {
    return GLES30.glGetInteger(name);
  }

  @Override
  public @Nullable String getStringi(int name, int index) {
    return GLES30.glGetStringi(name, index);
  }

  @Override
  public void enable(int capability) {
    GLES30.glEnable(capability);
  }

  @Override
  public void disable(int capability) {
    GLES30.glDisable(capability);
  }

  @Override
  public void blendFunc(int source, int destination) {
    GLES30.glBlendFunc(source, destination);
  }

  @Override
  public void viewport(int x, int y, int width, int height) {
    GLES30.glViewport(x, y, width, height);
  }

  @Override
  public void scissor(int x, int y, int width, int height) {
    GLES30.glScissor(x, y, width, height);
  }

  @Override
  public void clearColor(float red, float green, float blue, float alpha) {
    GLES30.glClearColor(red, green, blue, alpha);
  }

  @Override
  public void clear(int mask) {
    GLES30.glClear(mask);
  }

  @Override
  public void drawArraysInstanced(int mode, int first, int count, int instances) {
    GLES30.glDrawArraysInstanced(mode, first, count, instances);
  }

  @Override
  public void readPixels(
      int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
    GLES30.glReadPixels(x, y, width, height, format, type, pixels);
  }

  @Override
  public int genTexture() {
    return GLES30.glGenTextures();
  }

  @Override
  public void deleteTexture(int texture) {
    GLES30.glDeleteTextures(texture);
  }

  @Override
  public void activeTexture(int unit) {
    GLES30.glActiveTexture(unit);
  }

  @Override
  public void bindTexture(int target, int texture) {
    GLES30.glBindTexture(target, texture);
  }

  @Override
  public void texParameteri(int target, int name, int value) {
    GLES30.glTexParameteri(target, name, value);
  }

  @Override
  public void texImage2D(
      int target,
      int level,
      int internalFormat,
      int width,
      int height,
      int format,
      int type,
      @Nullable ByteBuffer pixels) {
    GLES30.glTexImage2D(target, level, internalFormat, width, height, 0, format, type, pixels);
  }

  @Override
  public void compressedTexImage2D(
      int target, int level, int internalFormat, int width, int height, ByteBuffer data) {
    GLES30.glCompressedTexImage2D(target, level, internalFormat, width, height, 0, data);
  }

  @Override
  public void pixelStorei(int name, int value) {
    GLES30.glPixelStorei(name, value);
  }

  @Override
  public int genFramebuffer() {
    return GLES30.glGenFramebuffers();
  }

  @Override
  public void deleteFramebuffer(int framebuffer) {
    GLES30.glDeleteFramebuffers(framebuffer);
  }

  @Override
  public void bindFramebuffer(int target, int framebuffer) {
    GLES30.glBindFramebuffer(target, framebuffer);
  }

  @Override
  public void framebufferTexture2D(
      int target, int attachment, int textureTarget, int texture, int level) {
    GLES30.glFramebufferTexture2D(target, attachment, textureTarget, texture, level);
  }

  @Override
  public int checkFramebufferStatus(int target) {
    return GLES30.glCheckFramebufferStatus(target);
  }

  @Override
  public int genBuffer() {
    return GLES30.glGenBuffers();
  }

  @Override
  public void deleteBuffer(int buffer) {
    GLES30.glDeleteBuffers(buffer);
  }

  @Override
  public void bindBuffer(int target, int buffer) {
    GLES30.glBindBuffer(target, buffer);
  }

  @Override
  public void bufferData(int target, int size, ByteBuffer data, int usage) {
    GLES30.nglBufferData(target, size, MemoryUtil.memAddress(data), usage);
  }

  @Override
  public int genVertexArray() {
    return GLES30.glGenVertexArrays();
  }

  @Override
  public void deleteVertexArray(int array) {
    GLES30.glDeleteVertexArrays(array);
  }

  @Override
  public void bindVertexArray(int array) {
    GLES30.glBindVertexArray(array);
  }

  @Override
  public void enableVertexAttribArray(int index) {
    GLES30.glEnableVertexAttribArray(index);
  }

  @Override
  public void vertexAttribPointer(
      int index, int size, int type, boolean normalized, int stride, int offset) {
    GLES30.glVertexAttribPointer(index, size, type, normalized, stride, offset);
  }

  @Override
  public void vertexAttribIPointer(int index, int size, int type, int stride, int offset) {
    GLES30.glVertexAttribIPointer(index, size, type, stride, offset);
  }

  @Override
  public void vertexAttribDivisor(int index, int divisor) {
    GLES30.glVertexAttribDivisor(index, divisor);
  }

  @Override
  public int createShader(int type) {
    return GLES30.glCreateShader(type);
  }

  @Override
  public void deleteShader(int shader) {
    GLES30.glDeleteShader(shader);
  }

  @Override
  public void shaderSource(int shader, String source) {
    GLES30.glShaderSource(shader, source);
  }

  @Override
  public void compileShader(int shader) {
    GLES30.glCompileShader(shader);
  }

  @Override
  public String getShaderInfoLog(int shader) {
    return GLES30.glGetShaderInfoLog(shader);
  }

  @Override
  public int createProgram() {
    return GLES30.glCreateProgram();
  }

  @Override
  public void deleteProgram(int program) {
    GLES30.glDeleteProgram(program);
  }

  @Override
  public void attachShader(int program, int shader) {
    GLES30.glAttachShader(program, shader);
  }

  @Override
  public void linkProgram(int program) {
    GLES30.glLinkProgram(program);
  }

  @Override
  public int getProgrami(int program, int name) {
    return GLES30.glGetProgrami(program, name);
  }

  @Override
  public String getProgramInfoLog(int program) {
    return GLES30.glGetProgramInfoLog(program);
  }

  @Override
  public void useProgram(int program) {
    GLES30.glUseProgram(program);
  }

  @Override
  public int getUniformLocation(int program, String name) {
    return GLES30.glGetUniformLocation(program, name);
  }

  @Override
  public void uniform1i(int location, int value) {
    GLES30.glUniform1i(location, value);
  }

  @Override
  public void uniform3f(int location, float x, float y, float z) {
    GLES30.glUniform3f(location, x, y, z);
  }

  @Override
  public int level() {
    return 2;
  }

  @Override
  public void drawElements(int mode, int count, int type, int offset) {
    GLES30.glDrawElements(mode, count, type, offset);
  }

  @Override
  public void uniform1f(int location, float x) {
    GLES30.glUniform1f(location, x);
  }

  @Override
  public void uniform2f(int location, float x, float y) {
    GLES30.glUniform2f(location, x, y);
  }

  @Override
  public void uniform4f(int location, float x, float y, float z, float w) {
    GLES30.glUniform4f(location, x, y, z, w);
  }

  @Override
  public void uniformMatrix3fv(int location, float[] columns) {
    GLES30.glUniformMatrix3fv(location, false, columns);
  }

  @Override
  public void uniformMatrix4fv(int location, float[] columns) {
    GLES30.glUniformMatrix4fv(location, false, columns);
  }

  @Override
  public @Nullable String getString(int name) {
    return GLES30.glGetString(name);
  }
}
