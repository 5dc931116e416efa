package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.Page;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/** A page of a pack, uploaded straight from the mapping. */
final class PageTexture extends Texture {
  private final Page page;

  PageTexture(Graphics graphics, Page page) {
    super(graphics, Math.max(1, page.width()), Math.max(1, page.height()));
    this.page = page;
  }

  @Override
  void upload(Gl gl) {
    ByteBuffer pixels = page.pixels();
    if (!pixels.isDirect()) {
      pixels = ByteBuffer.allocateDirect(pixels.remaining()).put(pixels);
      ((Buffer) pixels).flip();
    }
    uploadRgba(gl, pixels);
  }

  @Override
  boolean wraps() {
    return page.wraps();
  }

  @Override
  String describe() {
    return "a page of the atlas \"" + page.atlas() + '"';
  }
}
