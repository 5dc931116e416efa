package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.Model;
import dev.saggar.pack.internal.ModelLayout;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/** A model's vertices and indices, uploaded straight from the mapping. */
final class ModelBuffers extends Resource {
  final PackTextures owner;
  private final ByteBuffer vertices;

  /** The loader has checked each against the vertices. */
  private final ByteBuffer indices;

  private int vertexArray;
  private int vertexBuffer;
  private int indexBuffer;

  ModelBuffers(Graphics graphics, Model model, PackTextures owner) {
    super(graphics);
    this.owner = owner;
    vertices = model.vertices();
    indices = model.indices();
  }

  void bind(Gl gl) {
    ensure();
    gl.bindVertexArray(vertexArray);
  }

  @Override
  void create(Gl gl) {
    vertexArray = gl.genVertexArray();
    vertexBuffer = gl.genBuffer();
    indexBuffer = gl.genBuffer();
    gl.bindVertexArray(vertexArray);
    upload(gl, GlEnum.ELEMENT_ARRAY_BUFFER, indexBuffer, indices);
    upload(gl, GlEnum.ARRAY_BUFFER, vertexBuffer, vertices);
    attribute(gl, 2, 4, GlEnum.UNSIGNED_BYTE, ModelLayout.COLOR);
    attribute(gl, 3, 3, GlEnum.FLOAT, ModelLayout.POSITION);
    attribute(gl, 4, 3, GlEnum.SHORT, ModelLayout.NORMAL);
    attribute(gl, 5, 2, GlEnum.FLOAT, ModelLayout.UV);
    // Indices whose vertices found no room would read past their buffer.
    if (gl.getError() == GlEnum.OUT_OF_MEMORY) {
      throw new GraphicsException("the GPU has no memory left for a model");
    }
  }

  private static void upload(Gl gl, int target, int buffer, ByteBuffer bytes) {
    ByteBuffer direct = bytes;
    if (!bytes.isDirect()) {
      direct = ByteBuffer.allocateDirect(bytes.remaining()).put(bytes.duplicate());
      ((Buffer) direct).flip();
    }
    gl.bindBuffer(target, buffer);
    gl.bufferData(target, direct.remaining(), direct, GlEnum.STATIC_DRAW);
  }

  private static void attribute(Gl gl, int index, int size, int type, int offset) {
    gl.vertexAttribPointer(
        index, size, type, type != GlEnum.FLOAT, ModelLayout.VERTEX_SIZE, offset);
    gl.enableVertexAttribArray(index);
  }

  @Override
  void destroy(Gl gl) {
    gl.deleteVertexArray(vertexArray);
    gl.deleteBuffer(vertexBuffer);
    gl.deleteBuffer(indexBuffer);
  }
}
