package dev.saggar.desktop;

import dev.saggar.engine.gl.Gl;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** Forwards to OpenGL 3.3 core. */
final class CoreGl implements Gl {
  /** The framebuffer that stands for the window's. */
  int screen;

  @Override
  public String shaderVersion() {
    return "#version 330 core";
  }

  @Override
  public int getError() {
    return GL33C.glGetError();
  }

  @Override
  public int getInteger(int name) {
    return GL33C.glGetInteger(name);
  }

  @Override
  public @Nullable String getStringi(int name, int index) {
    return GL33C.glGetStringi(name, index);
  }

  @Override
  public void enable(int capability) {
    GL33C.glEnable(capability);
  }

  @Override
  public void disable(int capability) {
    GL33C.glDisable(capability);
  }

  @Override
  public void blendFunc(int source, int destination) {
    GL33C.glBlendFunc(source, destination);
  }

  @Override
  public void viewport(int x, int y, int width, int height) {
    GL33C.glViewport(x, y, width, height);
  }

  @Override
  public void scissor(int x, int y, int width, int height) {
    GL33C.glScissor(x, y, width, height);
  }

  @Override
  public void clearColor(float red, float green, float blue, float alpha) {
    GL33C.glClearColor(red, green, blue, alpha);
  }

  @Override
  public void clear(int mask) {
    GL33C.glClear(mask);
  }

  @Override
  public void drawArraysInstanced(int mode, int first, int count, int instances) {
    GL33C.glDrawArraysInstanced(mode, first, count, instances);
  }

  @Override
  public void readPixels(
      int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
    GL33C.glReadPixels(x, y, width, height, format, type, pixels);
  }

  @Override
  public int genTexture() {
    return GL33C.glGenTextures();
  }

  @Override
  public void deleteTexture(int texture) {
    GL33C.glDeleteTextures(texture);
  }

  @Override
  public void activeTexture(int unit) {
    GL33C.glActiveTexture(unit);
  }

  @Override
  public void bindTexture(int target, int texture) {
    GL33C.glBindTexture(target, texture);
  }

  @Override
  public void texParameteri(int target, int name, int value) {
    GL33C.glTexParameteri(target, name, value);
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
    GL33C.glTexImage2D(target, level, internalFormat, width, height, 0, format, type, pixels);
  }

  @Override
  public void compressedTexImage2D(
      int target, int level, int internalFormat, int width, int height, ByteBuffer data) {
    GL33C.glCompressedTexImage2D(target, level, internalFormat, width, height, 0, data);
  }

  @Override
  public void pixelStorei(int name, int value) {
    GL33C.glPixelStorei(name, value);
  }

  @Override
  public int genFramebuffer() {
    return GL33C.glGenFramebuffers();
  }

  @Override
  public void deleteFramebuffer(int framebuffer) {
    GL33C.glDeleteFramebuffers(framebuffer);
  }

  @Override
  public void bindFramebuffer(int target, int framebuffer) {
    GL33C.glBindFramebuffer(target, framebuffer == 0 ? screen : framebuffer);
  }

  @Override
  public void framebufferTexture2D(
      int target, int attachment, int textureTarget, int texture, int level) {
    GL33C.glFramebufferTexture2D(target, attachment, textureTarget, texture, level);
  }

  @Override
  public int checkFramebufferStatus(int target) {
    return GL33C.glCheckFramebufferStatus(target);
  }

  @Override
  public int genBuffer() {
    return GL33C.glGenBuffers();
  }

  @Override
  public void deleteBuffer(int buffer) {
    GL33C.glDeleteBuffers(buffer);
  }

  @Override
  public void bindBuffer(int target, int buffer) {
    GL33C.glBindBuffer(target, buffer);
  }

  @Override
  public void bufferData(int target, int size, ByteBuffer data, int usage) {
    GL33C.nglBufferData(target, size, MemoryUtil.memAddress(data), usage);
  }

  @Override
  public int genVertexArray() {
    return GL33C.glGenVertexArrays();
  }

  @Override
  public void deleteVertexArray(int array) {
    GL33C.glDeleteVertexArrays(array);
  }

  @Override
  public void bindVertexArray(int array) {
    GL33C.glBindVertexArray(array);
  }

  @Override
  public void enableVertexAttribArray(int index) {
    GL33C.glEnableVertexAttribArray(index);
  }

  @Override
  public void vertexAttribPointer(
      int index, int size, int type, boolean normalized, int stride, int offset) {
    GL33C.glVertexAttribPointer(index, size, type, normalized, stride, offset);
  }

  @Override
  public void vertexAttribIPointer(int index, int size, int type, int stride, int offset) {
    GL33C.glVertexAttribIPointer(index, size, type, stride, offset);
  }

  @Override
  public void vertexAttribDivisor(int index, int divisor) {
    GL33C.glVertexAttribDivisor(index, divisor);
  }

  @Override
  public int createShader(int type) {
    return GL33C.glCreateShader(type);
  }

  @Override
  public void deleteShader(int shader) {
    GL33C.glDeleteShader(shader);
  }

  @Override
  public void shaderSource(int shader, String source) {
    GL33C.glShaderSource(shader, source);
  }

  @Override
  public void compileShader(int shader) {
    GL33C.glCompileShader(shader);
  }

  @Override
  public String getShaderInfoLog(int shader) {
    return GL33C.glGetShaderInfoLog(shader);
  }

  @Override
  public int createProgram() {
    return GL33C.glCreateProgram();
  }

  @Override
  public void deleteProgram(int program) {
    GL33C.glDeleteProgram(program);
  }

  @Override
  public void attachShader(int program, int shader) {
    GL33C.glAttachShader(program, shader);
  }

  @Override
  public void linkProgram(int program) {
    GL33C.glLinkProgram(program);
  }

  @Override
  public int getProgrami(int program, int name) {
    return GL33C.glGetProgrami(program, name);
  }

  @Override
  public String getProgramInfoLog(int program) {
    return GL33C.glGetProgramInfoLog(program);
  }

  @Override
  public void useProgram(int program) {
    GL33C.glUseProgram(program);
  }

  @Override
  public int getUniformLocation(int program, String name) {
    return GL33C.glGetUniformLocation(program, name);
  }

  @Override
  public void uniform1i(int location, int value) {
    GL33C.glUniform1i(location, value);
  }

  @Override
  public void uniform3f(int location, float x, float y, float z) {
    GL33C.glUniform3f(location, x, y, z);
  }

  @Override
  public int level() {
    return 2;
  }

  @Override
  public void drawElements(int mode, int count, int type, int offset) {
    GL33C.glDrawElements(mode, count, type, offset);
  }

  @Override
  public void uniform1f(int location, float x) {
    GL33C.glUniform1f(location, x);
  }

  @Override
  public void uniform2f(int location, float x, float y) {
    GL33C.glUniform2f(location, x, y);
  }

  @Override
  public void uniform4f(int location, float x, float y, float z, float w) {
    GL33C.glUniform4f(location, x, y, z, w);
  }

  @Override
  public void uniformMatrix3fv(int location, float[] columns) {
    GL33C.glUniformMatrix3fv(location, false, columns);
  }

  @Override
  public void uniformMatrix4fv(int location, float[] columns) {
    GL33C.glUniformMatrix4fv(location, false, columns);
  }

  @Override
  public @Nullable String getString(int name) {
    return GL33C.glGetString(name);
  }
}
