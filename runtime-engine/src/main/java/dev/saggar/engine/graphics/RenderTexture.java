package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A texture that is drawn to. It starts transparent. */
public final class RenderTexture extends Texture {
  private @Nullable Runnable painter;
  private int framebuffer;

  /**
   * A texture of this many pixels. It takes the GPU's memory when it is first used.
   *
   * @throws IllegalArgumentException unless both sides are above 0
   */
  public RenderTexture(Graphics graphics, int width, int height) {
    super(graphics, width, height);
  }

  /**
   * Runs {@code drawing} with this texture in place of the screen. After a lost context the latest
   * drawing is run again on a transparent texture, so one that paints the whole picture is never
   * lost. Call it outside any batch.
   */
  public void paint(Runnable drawing) {
    graphics.drawTo(this, drawing);
    painter = drawing;
    graphics.painted.remove(this);
    graphics.painted.add(this);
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
    painter = null;
    graphics.painted.remove(this);
  }

  void repaint() {
    if (painter != null) {
      graphics.drawTo(this, painter);
    }
  }

  int framebuffer() {
    ensure();
    return framebuffer;
  }

  @Override
  void upload(Gl gl) {
    uploadRgba(gl, null);
  }

  @Override
  void create(Gl gl) {
    framebuffer = gl.genFramebuffer();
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
    gl.disable(GlEnum.SCISSOR_TEST);
    gl.clearColor(0, 0, 0, 0);
    gl.clear(GlEnum.COLOR_BUFFER_BIT);
  }

  @Override
  void destroy(Gl gl) {
    gl.deleteFramebuffer(framebuffer);
    super.destroy(gl);
  }
}
