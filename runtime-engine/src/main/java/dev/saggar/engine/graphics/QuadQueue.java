package dev.saggar.engine.graphics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The quads of the next draw call, laid out as {@link QuadBuffer} says. */
final class QuadQueue {
  private static final int QUAD = 4 * QuadBuffer.VERTEX_INTS;

  /** Small enough to stay in the CPU's first cache. It is whole quads, and divides the capacity. */
  private static final int CHUNK = 128 * QUAD;

  private static final float PIXELS_WORTH_A_CALL = 500 * 500;

  private static final Object NOTHING = new Object();

  /** Flush before changing it. */
  final DrawState state = new DrawState();

  int drawCalls;
  int drawnQuads;

  /** The cache that takes the draw calls in place of the GPU, if any. */
  @Nullable SpriteCache recording;

  private final Graphics graphics;
  private final Staging staging;
  private final int[] chunk = new int[CHUNK];
  private final DrawCall call = new DrawCall();
  private final Fitting fitting = new Fitting();
  private long serial;

  /** The last quad's texture; null outside a batch, so that a draw there reaches makeRoom. */
  private @Nullable Texture latest;

  /** The same, but only while quads can be added as they are. */
  private Object admitted = NOTHING;

  private boolean transformed;
  private boolean open;
  private int slot;
  private int color = Colors.WHITE;

  // Ints in the chunk, and ints already staged.
  private int filled;
  private int staged;

  /** How many vertices have their colour staged. Those after them have the current one. */
  private int colored;

  // How distance fields are drawn.
  private float spread;
  private float softness;

  // What an effect is told of the quad that was started.
  private float width;
  private float height;

  QuadQueue(Graphics graphics) {
    this.graphics = graphics;
    this.staging = graphics.quads.staging;
  }

  void open() {
    open = true;
    drawCalls = 0;
    drawnQuads = 0;
    transformed = false;
    state.effect = null;
    spread = 0;
    softness = 0;
    restart();
  }

  void close() {
    restart();
    open = false;
  }

  void requireOpen() {
    if (!open) {
      throw new IllegalStateException("call begin before drawing");
    }
  }

  int quads() {
    return drawnQuads + vertices() / 4;
  }

  /** Sets the colour of the vertices to come, as {@link Colors#toVertex} gives it. */
  void setColor(int vertexColor) {
    if (vertexColor != color) {
      stageColors();
      color = vertexColor;
    }
  }

  /** Says whether the batch has a transform. */
  void setTransformed(boolean transformed) {
    this.transformed = transformed;
    admitted = NOTHING;
  }

  /** Says how the distance fields that follow are drawn. */
  void setEdge(float spread, float softness) {
    if (spread != this.spread || softness != this.softness) {
      this.spread = spread;
      this.softness = softness;
      latest = null;
      admitted = NOTHING;
    }
  }

  /** Flushes, and draws what follows through an effect or none. */
  void setEffect(@Nullable Effect effect) {
    flush();
    state.effect = effect;
    admitted = NOTHING;
  }

  /**
   * Makes room for a quad, if the region can be drawn as one with no transform and no effect. Most
   * sprites take only its first test.
   */
  boolean admits(TextureRegion region) {
    if (region.quadTexture == admitted && filled < CHUNK) {
      return true;
    }
    Texture texture = region.quadTexture;
    if (texture == null || transformed || state.effect != null) {
      return false;
    }
    makeRoom(texture);
    admitted = texture;
    return true;
  }

  /** Makes room for a quad of a texture. */
  void reserve(Texture texture) {
    if (texture != latest || filled >= CHUNK) {
      makeRoom(texture);
    }
  }

  /** With room for it and no effect: adds a region by its corners, clockwise from its top left. */
  void add(
      TextureRegion region,
      float ax,
      float ay,
      float bx,
      float by,
      float cx,
      float cy,
      float dx,
      float dy) {
    int at = filled;
    filled = at + QUAD;
    int[] quads = chunk;
    int page = slot;
    quads[at + 11] = page | region.uvD;
    quads[at] = Float.floatToRawIntBits(ax);
    quads[at + 1] = Float.floatToRawIntBits(ay);
    quads[at + 2] = page | region.uvA;
    quads[at + 3] = Float.floatToRawIntBits(bx);
    quads[at + 4] = Float.floatToRawIntBits(by);
    quads[at + 5] = page | region.uvB;
    quads[at + 6] = Float.floatToRawIntBits(cx);
    quads[at + 7] = Float.floatToRawIntBits(cy);
    quads[at + 8] = page | region.uvC;
    quads[at + 9] = Float.floatToRawIntBits(dx);
    quads[at + 10] = Float.floatToRawIntBits(dy);
  }

  /** Starts a quad, which four corners finish. An effect is told this size. */
  void start(Texture texture, TextureRegion region, float width, float height) {
    reserve(texture);
    if (state.effect != null) {
      fitting.set(region, texture);
      this.width = width;
      this.height = height;
    }
  }

  /** Puts the region's point at {@code atX}, {@code atY} at a position. */
  void corner(float x, float y, TextureRegion region, float atX, float atY) {
    put(x);
    put(y);
    if (state.effect == null) {
      chunk[filled++] = slot | region.coordinates(atX, atY);
      return;
    }
    chunk[filled] = fitting.traits;
    filled += 2;
    put(atX / region.width());
    put(atY / region.height());
    put(width);
    put(height);
    for (float edge : fitting.edges) {
      put(edge);
    }
  }

  /** The same in the current colour times a premultiplied 0xAARRGGBB. */
  void corner(float x, float y, TextureRegion region, float atX, float atY, int argb) {
    int outer = color;
    setColor(argb == Colors.WHITE ? outer : Colors.multiply(outer, Colors.toVertex(argb)));
    corner(x, y, region, atX, atY);
    setColor(outer);
  }

  void flush() {
    int vertices = vertices();
    if (vertices == 0) {
      return;
    }
    if (call.tinted || color != Colors.WHITE) {
      stageColors();
    }
    stageChunk();
    call.quads = vertices / 4;
    try {
      if (recording == null) {
        graphics.quads.stream(call, state);
      } else {
        recording.add(graphics, call);
      }
      drawCalls++;
      drawnQuads += call.quads;
    } finally {
      restart();
    }
  }

  private void put(float value) {
    chunk[filled++] = Float.floatToRawIntBits(value);
  }

  private int vertices() {
    int ints = staged + filled;
    return state.effect == null
        ? ints / QuadBuffer.VERTEX_INTS
        : ints / QuadBuffer.WIDE_VERTEX_INTS;
  }

  /**
   * Keep this one method: HotSpot inlines none of over 325 bytes, so that a draw stays small enough
   * to be inlined in the game's loop, which is worth a fifth of its speed.
   */
  private void makeRoom(Texture texture) {
    requireOpen();
    if (filled >= CHUNK) {
      stageChunk();
    }
    if (texture.isField()) {
      findEdge(texture);
    }
    boolean full = staged + CHUNK > Staging.QUADS * QUAD;
    if (texture.drawCall != serial && call.textureCount > 0) {
      // Each page of a call slows all its pixels, so a call that has just taken much fill gets no
      // more.
      float area = 0;
      for (int at = 0; at < filled && recording == null && state.effect == null; at += QUAD) {
        // Half the cross product of the diagonals.
        area += Math.abs(span(at) * span(at + 4) - span(at + 1) * span(at + 3)) / 2;
      }
      Affine toClip = state.toClip;
      float share = area * Math.abs(toClip.xx * toClip.yy - toClip.xy * toClip.yx) / 4;
      full |= share * graphics.width() * graphics.height() > PIXELS_WORTH_A_CALL;
      // An effect samples many times, so it has one page and no choice among them.
      full |= state.effect != null || call.textureCount == DrawCall.SLOTS;
    }
    if (full) {
      flush();
    }
    if (texture.drawCall != serial) {
      graphics.requireNotTarget(texture);
      texture.drawCall = serial;
      texture.slot = call.textureCount << QuadBuffer.SLOT_SHIFT;
      call.edges[2 * call.textureCount] = spread;
      call.edges[2 * call.textureCount + 1] = softness;
      call.textures[call.textureCount++] = texture;
    }
    latest = texture;
    admitted = NOTHING;
    slot = texture.slot;
  }

  /** Gives a field the slot that it has with the present edge, or none. */
  private void findEdge(Texture field) {
    field.drawCall = -1;
    for (int i = 0; i < call.textureCount; i++) {
      if (call.textures[i].equals(field)
          && call.edges[2 * i] == spread
          && call.edges[2 * i + 1] == softness) {
        field.drawCall = serial;
        field.slot = i << QuadBuffer.SLOT_SHIFT;
      }
    }
  }

  /** From a coordinate of one corner to that of the opposite one. */
  private float span(int at) {
    return Float.intBitsToFloat(chunk[at + 2 * QuadBuffer.VERTEX_INTS])
        - Float.intBitsToFloat(chunk[at]);
  }

  private void stageChunk() {
    staging.put(staged, chunk, filled);
    staged += filled;
    filled = 0;
  }

  private void stageColors() {
    int vertices = vertices();
    if (vertices > colored) {
      Arrays.fill(staging.colors, colored, vertices, color);
      colored = vertices;
      call.tinted |= color != Colors.WHITE;
    }
  }

  private void restart() {
    Arrays.fill(call.textures, null);
    call.textureCount = 0;
    call.tinted = false;
    latest = null;
    admitted = NOTHING;
    staged = 0;
    filled = 0;
    colored = 0;
    serial = ++graphics.quads.serial;
  }
}
