package dev.saggar.cli.picture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Pixels to save.
 *
 * @param pixels premultiplied 0xAABBGGRR, top row first
 */
public record Raster(int width, int height, int[] pixels) {
  /** A transparent raster. A PNG needs one pixel at least, so an empty size gives that. */
  public static Raster clear(int width, int height) {
    int columns = Math.max(1, width);
    int rows = Math.max(1, height);
    return new Raster(columns, rows, new int[columns * rows]);
  }

  /** Encodes the pixels with straight alpha. */
  public ByteBuffer toPng() {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    int[] argb = ((java.awt.image.DataBufferInt) image.getRaster().getDataBuffer()).getData();
    for (int i = 0; i < argb.length; i++) {
      int alpha = pixels[i] >>> 24;
      if (alpha != 0) {
        argb[i] =
            (alpha << 24)
                | (straight(pixels[i], alpha) << 16)
                | (straight(pixels[i] >>> 8, alpha) << 8)
                | straight(pixels[i] >>> 16, alpha);
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ByteBuffer.wrap(bytes.toByteArray());
  }

  private static int straight(int channel, int alpha) {
    return Math.min(255, ((channel & 0xff) * 255 + alpha / 2) / alpha);
  }
}
