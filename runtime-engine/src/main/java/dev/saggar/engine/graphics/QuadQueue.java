package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The quads of the next draw call, their textures, and the GL state that they need. */
final class QuadQueue {
  /** Small enough to stay in the CPU's first cache, and a divisor of the renderer's capacity. */
  private static final int CHUNK_QUADS = 256;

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

  /** The last quad's texture; null outside a batch, so that a draw there reaches makeRoom. */
  private @Nullable Texture latest;

  // Longs in the chunk, and longs already handed to the renderer.
  private int filled;

  private int staged;
  private int drawnQuads;
  private boolean open;
  private long colorAndSlot;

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
  }

  int quads() {
    return drawnQuads + (staged + filled) / QuadRenderer.LONGS_PER_QUAD;
  }

  /** Sets the colour of the quads to come, as {@link Colors#toVertex} gives it. */
  void setColor(int vertexColor) {
    colorAndSlot = pair((int) colorAndSlot, vertexColor);
  }

  /** A corner as a quad holds it. */
  static long point(float x, float y) {
    return pair(Float.floatToRawIntBits(x), Float.floatToRawIntBits(y));
  }

  static long pair(int first, int second) {
    return (first & 0xffffffffL) | ((long) second << 32);
  }

  /** Adds a region whose sides are level, by its top left and bottom right corners. */
  void addUpright(Texture texture, TextureRegion region, long a, long c) {
    int at = reserve(texture);
    long[] quads = chunk;
    quads[at + QuadRenderer.UV_C_AND_COLOR] = colorAndSlot | region.uvC;
    quads[at + QuadRenderer.CORNER_A] = a;
    quads[at + QuadRenderer.CORNER_C] = c;
    quads[at + QuadRenderer.UV_AB] = region.uvAb | QuadRenderer.UPRIGHT;
  }

  /** Adds a region by its corners, clockwise from the top left of its picture. */
  void add(Texture texture, TextureRegion region, long a, long b, long c, long d) {
    add(texture, a, b, c, d, region.uvAb, region.uvC);
  }

  /** {@code uvAb} is as {@link #pair} gives it. */
  void add(Texture texture, long a, long b, long c, long d, long uvAb, long uvC) {
    int at = reserve(texture);
    long[] quads = chunk;
    quads[at + QuadRenderer.UV_C_AND_COLOR] = colorAndSlot | uvC;
    quads[at + QuadRenderer.CORNER_A] = a;
    quads[at + QuadRenderer.CORNER_C] = c;
    quads[at + QuadRenderer.CORNER_B] = b;
    quads[at + QuadRenderer.CORNER_D] = d;
    quads[at + QuadRenderer.UV_AB] = uvAb;
  }

  private int reserve(Texture texture) {
    int at = filled;
    if (texture != latest || at >= CHUNK) {
      makeRoom(texture);
      at = filled;
    }
    filled = at + QuadRenderer.LONGS_PER_QUAD;
    return at;
  }

  void flush() {
    if (staged + filled == 0) {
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
    if (filled >= CHUNK) {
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
    latest = texture;
    colorAndSlot = pair(texture.slot, (int) (colorAndSlot >>> 32));
  }

  private void stageChunk() {
    renderer.stage(staged, chunk, filled);
    staged += filled;
    filled = 0;
  }

  private void restart() {
    Arrays.fill(textures, null);
    textureCount = 0;
    latest = null;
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
