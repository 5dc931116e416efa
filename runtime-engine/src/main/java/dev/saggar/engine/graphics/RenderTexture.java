package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A texture that is drawn to. It starts transparent, and keeps a copy of its picture in memory,
 * from which it comes back after a lost context.
 */
public final class RenderTexture extends Texture {
  /** A texture is at rest once it has not been painted for this many frames. */
  static final int REST_FRAMES = 30;

  /**
   * Copying stalls the GPU, so it stops after this many frames of painting with no rest between.
   */
  private static final int BUSY_FRAMES = 3;

  private @Nullable ByteBuffer copy;

  /** The latest painting, if the copy is from before it. */
  private @Nullable Runnable painter;

  private long lastFrame = -REST_FRAMES;
  private int busyFrames;
  private int framebuffer;

  /** The texture that holds its depth, or 0 until a model is drawn to it. */
  private int depth;

  /**
   * A texture of this many pixels. It takes the GPU's memory when it is first used.
   *
   * @throws IllegalArgumentException unless both sides are above 0
   */
  public RenderTexture(Graphics graphics, int width, int height) {
    super(graphics, width, height);
  }

  /**
   * Runs {@code drawing} with this texture in place of the screen, and copies the result. A texture
   * that is painted frame after frame is copied only when that stops or the game pauses; if the
   * context is lost before then, the latest drawing is run again on the last copy. Call it outside
   * any batch.
   */
  public void paint(Runnable drawing) {
    graphics.drawTo(this, drawing);
    painter = drawing;
    graphics.painted.remove(this);
    graphics.painted.add(this);
    if (graphics.frame != lastFrame) {
      busyFrames = isAtRest() ? 1 : Math.min(busyFrames, BUSY_FRAMES) + 1;
      lastFrame = graphics.frame;
    }
    if (busyFrames <= BUSY_FRAMES) {
      copy();
    }
  }

  /** What the texture holds, as {@link Graphics#readPixels} gives it. */
  public int[] readPixels() {
    int[][] pixels = new int[1][];
    graphics.drawTo(this, () -> pixels[0] = graphics.readPixels());
    return pixels[0];
  }

  /** Frees the GPU's memory, and forgets the picture. */
  @Override
  public void release() {
    super.release();
    copy = null;
    lastFrame = -REST_FRAMES;
    painter = null;
    graphics.painted.remove(this);
  }

  void repaint() {
    if (painter != null) {
      graphics.drawTo(this, painter);
    }
  }

  void copyIfAtRest() {
    if (painter != null && isAtRest()) {
      copy();
    }
  }

  /** It may change the bound texture and framebuffer. */
  void needDepth(Gl gl) {
    ensure();
    if (depth == 0) {
      depth = gl.genTexture();
      gl.bindTexture(GlEnum.TEXTURE_2D, depth);
      gl.texImage2D(
          GlEnum.TEXTURE_2D,
          0,
          GlEnum.DEPTH_COMPONENT16,
          width(),
          height(),
          GlEnum.DEPTH_COMPONENT,
          GlEnum.UNSIGNED_SHORT,
          null);
      gl.bindFramebuffer(GlEnum.FRAMEBUFFER, framebuffer);
      gl.framebufferTexture2D(
          GlEnum.FRAMEBUFFER, GlEnum.DEPTH_ATTACHMENT, GlEnum.TEXTURE_2D, depth, 0);
    }
  }

  int framebuffer() {
    ensure();
    return framebuffer;
  }

  @Override
  void upload(Gl gl) {
    uploadRgba(gl, copy);
  }

  @Override
  void create(Gl gl) {
    framebuffer = gl.genFramebuffer();
    depth = 0;
    super.create(gl);
    gl.bindFramebuffer(GlEnum.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(
        GlEnum.FRAMEBUFFER, GlEnum.COLOR_ATTACHMENT0, GlEnum.TEXTURE_2D, name(), 0);
    int status = gl.checkFramebufferStatus(GlEnum.FRAMEBUFFER);
    // A context that was just lost answers 0, which the host is about to deal with.
    if (status != GlEnum.FRAMEBUFFER_COMPLETE && status != 0) {
      throw new GraphicsException(
          "cannot draw to a texture of " + width() + " by " + height() + ": status " + status);
    }
    if (copy == null) {
      gl.disable(GlEnum.SCISSOR_TEST);
      gl.clearColor(0, 0, 0, 0);
      gl.clear(GlEnum.COLOR_BUFFER_BIT);
    }
  }

  @Override
  void destroy(Gl gl) {
    gl.deleteFramebuffer(framebuffer);
    if (depth != 0) {
      gl.deleteTexture(depth);
    }
    super.destroy(gl);
  }

  private boolean isAtRest() {
    return graphics.frame - lastFrame >= REST_FRAMES;
  }

  private void copy() {
    if (copy == null) {
      copy = ByteBuffer.allocateDirect(width() * height() * 4);
    }
    Gl gl = graphics.gl;
    gl.bindFramebuffer(GlEnum.FRAMEBUFFER, framebuffer());
    gl.readPixels(0, 0, width(), height(), GlEnum.RGBA, GlEnum.UNSIGNED_BYTE, copy);
    if (gl.getError() != GlEnum.CONTEXT_LOST) {
      painter = null;
    }
  }
}
