package dev.saggar.cli.internal.picture;

import dev.saggar.codecs.internal.Astc;
import dev.saggar.codecs.internal.CodecException;
import dev.saggar.codecs.internal.Compressed;
import dev.saggar.codecs.internal.Packed;
import dev.saggar.codecs.internal.PixelFormat;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import dev.saggar.pack.Page;
import dev.saggar.pack.Regions;
import java.nio.ByteBuffer;

/** One page's pixels, from which regions are cut with no GPU. Safe for several threads. */
public final class PageImage {
  private final Regions regions;
  private final int[] texels;
  private final int pageWidth;

  /** Page -1 stands for the regions that have no visible pixel. */
  public PageImage(Pack pack, int page) {
    regions = pack.regions();
    texels = page < 0 ? new int[0] : decode(pack, page).pixels();
    pageWidth = page < 0 ? 0 : pack.page(page).width();
  }

  /** A whole page as the renderer sees it, whatever its format. */
  public static Raster decode(Pack pack, int number) {
    Page page = pack.page(number);
    ByteBuffer stored = page.pixels();
    byte[] bytes = new byte[(int) page.byteSize(0)];
    stored.get(bytes);
    int[] pixels;
    try {
      pixels = codec(page).decode(bytes, 0, page.width(), page.height());
    } catch (CodecException e) {
      throw new PackException(
          pack.name() + " is damaged: page " + number + ": " + e.getMessage(), e);
    }
    for (int i = 0; i < pixels.length; i++) {
      int pixel = pixels[i];
      int alpha = pixel >>> 24;
      pixels[i] =
          alpha << 24
              | Math.min(pixel & 0xff, alpha) << 16
              | Math.min(pixel >> 8 & 0xff, alpha) << 8
              | Math.min(pixel >> 16 & 0xff, alpha);
    }
    return new Raster(page.width(), page.height(), pixels);
  }

  private static PixelFormat codec(Page page) {
    return switch (page.format()) {
      case RGBA8 -> Packed.RGBA8888;
      case RGBA4444 -> Packed.RGBA4444;
      case RGB565 -> Packed.RGB565;
      case ETC2 -> page.isOpaque() ? Compressed.ETC2_RGB : Compressed.ETC2_RGBA;
      case ASTC_4X4, ASTC_6X6, ASTC_8X8 ->
          new Astc(page.format().blockSide(), page.format().blockSide());
    };
  }

  /** A region of this page, upright and untrimmed, with the pixels that it has on the page. */
  public Raster cut(int region) {
    float scaleX = regions.scaleX(region);
    float scaleY = regions.scaleY(region);
    Raster raster =
        Raster.clear(
            Math.round(regions.fullWidth(region) * scaleX),
            Math.round(regions.fullHeight(region) * scaleY));
    if (pageWidth == 0) {
      return raster;
    }
    // Halves round down, as they do when the GPU samples the nearest texel.
    long left = (long) Math.ceil(regions.left(region) * scaleX - 0.5);
    long top = (long) Math.ceil(regions.top(region) * scaleY - 0.5);
    int width = regions.width(region);
    int height = regions.height(region);
    int[] pixels = trimmed(region);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        long column = left + x;
        long row = top + y;
        if (column >= 0 && row >= 0 && column < raster.width() && row < raster.height()) {
          raster.pixels()[(int) (row * raster.width() + column)] = pixels[y * width + x];
        }
      }
    }
    return raster;
  }

  /** The pixels that a region has on this page, upright, row by row. */
  private int[] trimmed(int region) {
    int width = regions.width(region);
    int height = regions.height(region);
    boolean rotated = regions.isRotated(region);
    int origin = regions.y(region) * pageWidth + regions.x(region) + (rotated ? height - 1 : 0);
    int[] pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        pixels[y * width + x] = texels[origin + (rotated ? x * pageWidth - y : y * pageWidth + x)];
      }
    }
    return pixels;
  }
}
