package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A texture that the game made from its own pixels. */
final class PixelTexture extends Texture {
  private final ByteBuffer pixels;

  PixelTexture(Graphics graphics, int width, int height, int[] argb) {
    super(graphics, width, height);
    if (argb.length != (long) width * height) {
      throw new IllegalArgumentException(argb.length + " pixels for " + width + " by " + height);
    }
    pixels = ByteBuffer.allocateDirect(argb.length * 4).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < argb.length; i++) {
      pixels.putInt(i * 4, Colors.toVertex(Colors.premultiply(argb[i])));
    }
  }

  @Override
  void upload(Gl gl) {
    uploadRgba(gl, pixels);
  }
}
