package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import java.util.Arrays;

/** The quads of the next draw call, their textures, and the GL state that they need. */
final class QuadQueue {
  /** Small enough to stay in the CPU's first cache, and a divisor of the renderer's capacity. */
  private static final int CHUNK_QUADS = 127;

  private static final int CHUNK = CHUNK_QUADS * QuadRenderer.LONGS_PER_QUAD;

  final Affine toClip = new Affine();

  /** In the target's pixels, from the top left. */
  final Bounds clip = new Bounds();

  Blend blend = Blend.NORMAL;
  Filter filter = Filter.LINEAR;
  int drawCalls;

  private final Graphics graphics;
  private final QuadRenderer renderer;
  private final long[] chunk = new long[CHUNK];
  private final Texture[] textures = new Texture[QuadRenderer.SLOTS];
  private int textureCount;
  private long serial;

  /**
   * Longs in the chunk. It starts full, so that a draw outside a batch meets the check in makeRoom.
   */
  private int filled = CHUNK;

  private int staged;
  private int drawnQuads;
  private boolean open;
  private long color;

  QuadQueue(Graphics graphics) {
    this.graphics = graphics;
    this.renderer = graphics.quads;
  }

  void open() {
    open = true;
    drawCalls = 0;
    drawnQuads = 0;
    restart();
  }

  void close() {
    restart();
    open = false;
    filled = CHUNK;
  }

  int quads() {
    return drawnQuads + (open ? (staged + filled) / QuadRenderer.LONGS_PER_QUAD : 0);
  }

  /** Sets the colour of the quads to come, as {@link Colors#toVertex} gives it. */
  void setColor(int vertexColor) {
    color = (long) vertexColor << 32;
  }

  /** Two floats as a vertex holds them. */
  static long point(float x, float y) {
    return (Float.floatToRawIntBits(x) & 0xffffffffL) | ((long) Float.floatToRawIntBits(y) << 32);
  }

  /**
   * Adds a quad with a region's own texture coordinates. The corners go clockwise from the top
   * left.
   */
  void add(Texture texture, TextureRegion region, long a, long b, long c, long d) {
    add(
        texture,
        a,
        region.topLeft,
        b,
        region.topRight,
        c,
        region.bottomRight,
        d,
        region.bottomLeft);
  }

  void add(Texture texture, long a, int uvA, long b, int uvB, long c, int uvC, long d, int uvD) {
    if (texture.drawCall != serial || filled >= CHUNK) {
      makeRoom(texture);
    }
    long shared = color | texture.slot;
    long[] vertices = chunk;
    int at = filled;
    vertices[at + 7] = shared | uvD;
    vertices[at] = a;
    vertices[at + 1] = shared | uvA;
    vertices[at + 2] = b;
    vertices[at + 3] = shared | uvB;
    vertices[at + 4] = c;
    vertices[at + 5] = shared | uvC;
    vertices[at + 6] = d;
    filled = at + QuadRenderer.LONGS_PER_QUAD;
  }

  void flush() {
    if (!open || staged + filled == 0) {
      return;
    }
    stageChunk();
    int quads = staged / QuadRenderer.LONGS_PER_QUAD;
    try {
      renderer.prepare(textures, textureCount, filter, toClip);
      applyState();
      renderer.draw(quads);
      drawCalls++;
      drawnQuads += quads;
    } finally {
      restart();
    }
  }

  private void makeRoom(Texture texture) {
    if (!open) {
      throw new IllegalStateException("call begin before drawing");
    }
    if (filled == CHUNK) {
      stageChunk();
    }
    boolean isNew = texture.drawCall != serial;
    if (staged + CHUNK > QuadRenderer.CAPACITY * QuadRenderer.LONGS_PER_QUAD
        || (isNew && textureCount == textures.length)) {
      flush();
    }
    if (texture.drawCall != serial) {
      if (graphics.isTarget(texture)) {
        throw new IllegalStateException("a render texture cannot be drawn to itself");
      }
      texture.drawCall = serial;
      texture.slot = textureCount << QuadRenderer.SLOT_SHIFT;
      textures[textureCount++] = texture;
    }
  }

  private void stageChunk() {
    renderer.stage(staged, chunk, filled);
    staged += filled;
    filled = 0;
  }

  private void restart() {
    Arrays.fill(textures, null);
    textureCount = 0;
    staged = 0;
    filled = 0;
    serial = ++renderer.serial;
  }

  private void applyState() {
    Gl gl = graphics.gl;
    graphics.bindTarget();
    gl.viewport(0, 0, graphics.width(), graphics.height());
    int left = Math.round(clip.left());
    int top = Math.round(clip.top());
    int bottom = Math.round(clip.bottom());
    gl.enable(GlEnum.SCISSOR_TEST);
    gl.scissor(
        left,
        graphics.isTopDown() ? top : graphics.height() - bottom,
        Math.round(clip.right()) - left,
        bottom - top);
    gl.enable(GlEnum.BLEND);
    gl.blendFunc(blend.source, blend.destination);
  }
}
