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
  /** The most quads in a draw call. */
  static final int CAPACITY = 1 << 14;

  /** The most textures in a draw call. */
  static final int SLOTS = 8;

  // A quad is one instance of six longs. Its corners A, B, C and D go clockwise from the top left
  // of its picture, each two floats. Texture coordinates take 28 bits; D's follow from the rest.
  static final int CORNER_A = 0;
  static final int CORNER_C = 1;
  static final int CORNER_B = 2;
  static final int CORNER_D = 3;

  /** A's texture coordinates and the flag {@link #UPRIGHT}; then B's. */
  static final int UV_AB = 4;

  /** C's texture coordinates with the slot above them; then the colour. */
  static final int UV_C_AND_COLOR = 5;

  static final int LONGS_PER_QUAD = 6;
  static final int SLOT_SHIFT = 28;

  /** Says that B and D were not written, and lie level with A and C. Most sprites are so. */
  static final long UPRIGHT = 1 << 28;

  private static final int QUAD_BYTES = LONGS_PER_QUAD * 8;

  /**
   * Counts the draw calls that have been put together, so that a texture knows if its slot is
   * current.
   */
  long serial;

  private final ByteBuffer bytes =
      ByteBuffer.allocateDirect(CAPACITY * QUAD_BYTES).order(ByteOrder.LITTLE_ENDIAN);
  private final java.nio.LongBuffer longs = bytes.asLongBuffer();
  private final SpriteShader[] shaders = new SpriteShader[SLOTS];
  private int vertexArray;
  private int vertexBuffer;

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
    gl.bufferData(GlEnum.ARRAY_BUFFER, quads * QUAD_BYTES, bytes, GlEnum.STREAM_DRAW);
    gl.drawArraysInstanced(GlEnum.TRIANGLE_STRIP, 0, 4, quads);
  }

  @Override
  void create(Gl gl) {
    vertexArray = gl.genVertexArray();
    vertexBuffer = gl.genBuffer();
    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(GlEnum.ARRAY_BUFFER, vertexBuffer);
    gl.vertexAttribPointer(0, 4, GlEnum.FLOAT, false, QUAD_BYTES, CORNER_A * 8);
    gl.vertexAttribPointer(1, 4, GlEnum.FLOAT, false, QUAD_BYTES, CORNER_B * 8);
    gl.vertexAttribIPointer(2, 3, GlEnum.UNSIGNED_INT, QUAD_BYTES, UV_AB * 8);
    gl.vertexAttribPointer(3, 4, GlEnum.UNSIGNED_BYTE, true, QUAD_BYTES, UV_C_AND_COLOR * 8 + 4);
    for (int attribute = 0; attribute < 4; attribute++) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, 1);
    }
  }

  @Override
  void destroy(Gl gl) {
    gl.deleteVertexArray(vertexArray);
    gl.deleteBuffer(vertexBuffer);
  }
}
