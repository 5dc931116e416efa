package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Sends quads to the GPU. All batches of one {@link Graphics} share it, as only one draws at a
 * time.
 */
final class QuadRenderer extends Resource {
  /** The most quads in a draw call: what 16-bit indices can reach, less their restart value. */
  static final int CAPACITY = 16383;

  /** The most textures in a draw call. */
  static final int SLOTS = 8;

  /**
   * A vertex is x and y; then texture coordinates with the slot in the top 4 bits, and the colour.
   */
  static final int LONGS_PER_QUAD = 8;

  static final int SLOT_SHIFT = 28;

  private static final int VERTEX_BYTES = 16;

  /**
   * Counts the draw calls that have been put together, so that a texture knows if its slot is
   * current.
   */
  long serial;

  private final ByteBuffer bytes =
      ByteBuffer.allocateDirect(CAPACITY * LONGS_PER_QUAD * 8).order(ByteOrder.LITTLE_ENDIAN);
  private final java.nio.LongBuffer longs = bytes.asLongBuffer();
  private final SpriteShader[] shaders = new SpriteShader[SLOTS];
  private int vertexArray;
  private int vertexBuffer;
  private int indexBuffer;

  QuadRenderer(Graphics graphics) {
    super(graphics);
    for (int i = 0; i < SLOTS; i++) {
      shaders[i] = new SpriteShader(graphics, i + 1);
    }
  }

  /** Adds vertices to the next draw call, after the {@code staged} longs that it has. */
  void stage(int staged, long[] vertices, int count) {
    ((Buffer) longs).position(staged);
    longs.put(vertices, 0, count);
  }

  /** Binds the textures and their program. This may upload, which disturbs other state. */
  void prepare(Texture[] textures, int count, Filter filter, Affine toClip) {
    Gl gl = graphics.gl;
    SpriteShader shader = shaders[count - 1];
    shader.use(gl, toClip);
    for (int slot = 0; slot < count; slot++) {
      textures[slot].bind(gl, slot, filter);
      shader.describe(gl, slot, textures[slot]);
    }
  }

  void draw(int quads) {
    Gl gl = graphics.gl;
    ensure();
    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(GlEnum.ARRAY_BUFFER, vertexBuffer);
    // New storage each time, so that the driver never waits for the last draw call to finish.
    gl.bufferData(GlEnum.ARRAY_BUFFER, quads * 4 * VERTEX_BYTES, bytes, GlEnum.STREAM_DRAW);
    gl.drawElements(GlEnum.TRIANGLES, quads * 6, GlEnum.UNSIGNED_SHORT, 0);
  }

  @Override
  void create(Gl gl) {
    vertexArray = gl.genVertexArray();
    vertexBuffer = gl.genBuffer();
    indexBuffer = gl.genBuffer();
    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(GlEnum.ARRAY_BUFFER, vertexBuffer);
    gl.vertexAttribPointer(0, 2, GlEnum.FLOAT, false, VERTEX_BYTES, 0);
    gl.vertexAttribIPointer(1, 1, GlEnum.UNSIGNED_INT, VERTEX_BYTES, 8);
    gl.vertexAttribPointer(2, 4, GlEnum.UNSIGNED_BYTE, true, VERTEX_BYTES, 12);
    for (int attribute = 0; attribute < 3; attribute++) {
      gl.enableVertexAttribArray(attribute);
    }
    int[] corners = {0, 1, 2, 2, 3, 0};
    ByteBuffer indices =
        ByteBuffer.allocateDirect(CAPACITY * corners.length * 2).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < CAPACITY * corners.length; i++) {
      indices.putShort(2 * i, (short) (i / corners.length * 4 + corners[i % corners.length]));
    }
    gl.bindBuffer(GlEnum.ELEMENT_ARRAY_BUFFER, indexBuffer);
    gl.bufferData(GlEnum.ELEMENT_ARRAY_BUFFER, indices.capacity(), indices, GlEnum.STATIC_DRAW);
  }

  @Override
  void destroy(Gl gl) {
    gl.deleteVertexArray(vertexArray);
    gl.deleteBuffer(vertexBuffer);
    gl.deleteBuffer(indexBuffer);
  }
}
