package dev.saggar.cli.picture;

import dev.saggar.pack.Pack;
import dev.saggar.pack.Regions;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** One page's pixels, from which regions are cut with no GPU. Safe for several threads. */
public final class PageImage {
  private final Regions regions;
  private final IntBuffer texels;
  private final int pageWidth;

  /** Page -1 stands for the regions that have no visible pixel. */
  public PageImage(Pack pack, int page) {
    regions = pack.regions();
    texels =
        page < 0
            ? IntBuffer.allocate(0)
            : pack.page(page).pixels().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
    pageWidth = page < 0 ? 0 : pack.page(page).width();
  }

  /** A region of this page, upright and at its untrimmed size. */
  public Raster cut(int region) {
    Raster raster = Raster.clear(regions.fullWidth(region), regions.fullHeight(region));
    if (pageWidth == 0) {
      return raster;
    }
    // Halves round down, as they do when the GPU samples the nearest texel.
    long left = (long) Math.ceil(regions.left(region) - 0.5);
    long top = (long) Math.ceil(regions.top(region) - 0.5);
    int width = regions.width(region);
    int height = regions.height(region);
    boolean rotated = regions.isRotated(region);
    int origin = regions.y(region) * pageWidth + regions.x(region) + (rotated ? height - 1 : 0);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        long column = left + x;
        long row = top + y;
        if (column >= 0 && row >= 0 && column < raster.width() && row < raster.height()) {
          raster.pixels()[(int) (row * raster.width() + column)] =
              Integer.rotateRight(
                  texels.get(origin + (rotated ? x * pageWidth - y : y * pageWidth + x)), 8);
        }
      }
    }
    return raster;
  }
}
