package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Pixels on the GPU. They are uploaded on first use, and again after a release or a lost context.
 */
public abstract class Texture extends Resource {
  /** A quad has 14 bits for each texture coordinate. */
  static final int MAX_STEP = (1 << 14) - 1;

  /** The draw call that this texture last had a slot in, and that slot. */
  long drawCall = -1;

  int slot;

  private final int width;
  private final int height;
  private final float stepsX;
  private final float stepsY;
  private int name;
  private @Nullable Filter filter;
  private @Nullable TextureRegion whole;

  Texture(Graphics graphics, int width, int height) {
    super(graphics);
    if (width <= 0 || height <= 0) {
      throw new IllegalArgumentException("a texture cannot be " + width + " by " + height);
    }
    this.width = width;
    this.height = height;
    stepsX = stepsPerPixel(width);
    stepsY = stepsPerPixel(height);
  }

  /**
   * A texture of straight 0xAARRGGBB pixels, top row first. It keeps a copy, to survive a lost
   * context.
   */
  public static Texture of(Graphics graphics, int width, int height, int[] argb) {
    return new PixelTexture(graphics, width, height, argb);
  }

  /** The width in pixels. */
  public final int width() {
    return width;
  }

  /** As {@link #width}, in pixels from top to bottom. */
  public final int height() {
    return height;
  }

  /** All of the texture, to draw. Only the first call allocates. */
  public final TextureRegion region() {
    if (whole == null) {
      whole = TextureRegion.whole(this);
    }
    return whole;
  }

  /** Whether the pixels are on the GPU now. */
  public final boolean isLoaded() {
    return isLive();
  }

  /** Uploads the pixels now, so that no frame has to. */
  public final void load() {
    ensure();
  }

  /** Frees the GPU's memory. */
  public void release() {
    free();
  }

  /** Fills the bound texture. */
  abstract void upload(Gl gl);

  /** GL's name for what lies beyond the edges. */
  int wrap() {
    return GlEnum.CLAMP_TO_EDGE;
  }

  /** The filter to use when the batch asks for this one. */
  Filter filter(Filter wanted) {
    return wanted;
  }

  int mipmaps() {
    return 0;
  }

  /** Whether a colour may have come out above its alpha, which would glow. */
  boolean isLossy() {
    return false;
  }

  /** Whether it holds distances to edges, and no colours. */
  boolean isField() {
    return false;
  }

  /** What the texture is, for errors. */
  String describe() {
    return "a texture";
  }

  /** The exception for a texture that this GPU cannot take. */
  RuntimeException unfit(String message) {
    return new GraphicsException(message);
  }

  @Override
  void create(Gl gl) {
    name = gl.genTexture();
    int limit = graphics.maxTextureSize();
    if (Math.max(width, height) > limit) {
      throw unfit(
          describe() + " is " + width + " by " + height + ", and this GPU's limit is " + limit);
    }
    gl.bindTexture(GlEnum.TEXTURE_2D, name);
    int wrap = wrap();
    gl.texParameteri(GlEnum.TEXTURE_2D, GlEnum.TEXTURE_MAX_LEVEL, mipmaps());
    gl.texParameteri(GlEnum.TEXTURE_2D, GlEnum.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(GlEnum.TEXTURE_2D, GlEnum.TEXTURE_WRAP_T, wrap);
    filter = null;
    upload(gl);
    if (gl.getError() == GlEnum.OUT_OF_MEMORY) {
      throw new GraphicsException("the GPU has no memory left for " + describe());
    }
  }

  @Override
  void destroy(Gl gl) {
    gl.deleteTexture(name);
  }

  final int name() {
    return name;
  }

  final void uploadRgba(Gl gl, @Nullable ByteBuffer pixels) {
    gl.texImage2D(
        GlEnum.TEXTURE_2D,
        0,
        GlEnum.RGBA8,
        width,
        height,
        GlEnum.RGBA,
        GlEnum.UNSIGNED_BYTE,
        pixels);
  }

  final void bind(Gl gl, int unit, Filter wanted) {
    gl.activeTexture(GlEnum.TEXTURE0 + unit);
    ensure();
    gl.bindTexture(GlEnum.TEXTURE_2D, name);
    if (filter != wanted) {
      filter = wanted;
      boolean nearest = filter(wanted) == Filter.NEAREST;
      int mode = nearest ? GlEnum.NEAREST : GlEnum.LINEAR;
      int mipmapped = nearest ? GlEnum.NEAREST_MIPMAP_NEAREST : GlEnum.LINEAR_MIPMAP_LINEAR;
      gl.texParameteri(
          GlEnum.TEXTURE_2D, GlEnum.TEXTURE_MIN_FILTER, mipmaps() > 0 ? mipmapped : mode);
      gl.texParameteri(GlEnum.TEXTURE_2D, GlEnum.TEXTURE_MAG_FILTER, mode);
    }
  }

  /** A point in pixels, as a quad holds it: u in the low 14 bits and v in the next 14. */
  final int coordinates(float x, float y) {
    int u = Math.max(0, Math.min(MAX_STEP, Math.round(x * stepsX)));
    int v = Math.max(0, Math.min(MAX_STEP, Math.round(y * stepsY)));
    return u | (v << 14);
  }

  /** The nearest length in pixels that {@link #coordinates} holds exactly, along either side. */
  final float nearestStep(float pixels) {
    float steps = Math.max(1, Math.min(stepsX, stepsY));
    return (float) Math.rint(pixels * steps) / steps;
  }

  /** The share of the width that one step of u covers. */
  final float stepX() {
    return 1 / (stepsX * width);
  }

  final float stepY() {
    return 1 / (stepsY * height);
  }

  /** A power of two wherever one fits, so that the edges of pixels are exact. */
  private static float stepsPerPixel(int side) {
    return side > MAX_STEP
        ? (float) MAX_STEP / side
        : (float) Integer.highestOneBit(MAX_STEP / side);
  }
}
